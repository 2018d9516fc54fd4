// The three ways to give an answer. Each changes `form`, and then calls `edited`.

/**
 * @param {Exercise} exercise
 * @param {Form} form
 * @param {() => void} edited
 */
function scriptForm(exercise, form, edited) {
  if (form.script === undefined) form.script = exercise.script || "";
  const numbers = el("pre", { "aria-hidden": true });
  const editor = el("textarea", {
    id: "script",
    value: form.script,
    wrap: "off",
    spellcheck: false,
    autocapitalize: "off",
    autocomplete: "off",
    "aria-label": t("Your handler"),
  });
  editor.setAttribute("autocorrect", "off");
  function fitLines() {
    editor.rows = Math.max(12, editor.value.split("\n").length + 1);
    numbers.textContent = Array.from({ length: editor.rows }, (_, i) => i + 1).join("\n");
  }
  editor.oninput = () => {
    form.script = editor.value;
    fitLines();
    edited();
  };
  editor.onkeydown = (event) => {
    if (event.key !== "Enter" || event.ctrlKey || event.metaKey || event.isComposing) return;
    const line = editor.value.slice(0, editor.selectionStart).split("\n").pop() || "";
    // This way, unlike setting the value, can be undone.
    if (document.execCommand("insertText", false, "\n" + line.replace(/\S.*/, "")))
      event.preventDefault();
  };
  fitLines();
  return el("div", "editor", numbers, editor);
}

/**
 * @param {Exercise} exercise
 * @param {Form} form
 * @param {() => void} edited
 */
function ticketForm(exercise, form, edited) {
  const given = form.tickets || [];
  const answers = (form.tickets = exercise.tickets.map(
    (_, i) => given[i] || { cause: "", order: "" },
  ));
  const causes = [{ value: "", label: t("Cause") }, ...exercise.causes];
  const orders = [
    { value: "", label: t("Is there an order?") },
    { value: "false", label: t("No order") },
    { value: "true", label: t("An order exists") },
  ];
  return el(
    "div",
    "",
    ...exercise.tickets.map((words, i) => {
      const name = t("Ticket %1", i + 1);
      const box = (/** @type {"cause" | "order"} */ key, /** @type {Choice[]} */ choices) =>
        chooser(
          `${key}-${i}`,
          t("%1: %2", name, choices[0].label),
          choices,
          answers[i][key],
          (value) => {
            answers[i][key] = value;
            edited();
          },
        );
      return el(
        "div",
        "ticket",
        proseView(words, "", name),
        el("div", "row", box("cause", causes), box("order", orders)),
      );
    }),
  );
}

/**
 * @param {Field} field
 * @param {(value: string) => Promise<void>} set
 */
function fieldView(field, set) {
  const { key, label, value = "", choices = [] } = field;
  if (field.type === "heading") return el("h3", "", label);
  if (field.type === "add") return button(`add-${key}`, label, () => set(""));
  if (field.type === "remove")
    return el(
      "div",
      "row spread",
      el("h3", "", label),
      button(`remove-${key}`, t("Remove"), () => set("")),
    );
  if (field.type === "flag") return checkbox(key, label, value === "true", (on) => set(String(on)));
  if (field.type === "choices") {
    /** @type {string[]} */
    const members = value.match(/\w+/g) || [];
    const boxes = choices.map((each) =>
      checkbox(`${key}-${each.value}`, each.label, members.includes(each.value), (on) =>
        set(`[${[...members.filter((name) => name !== each.value), ...(on ? [each.value] : [])]}]`),
      ),
    );
    return el(
      "div",
      { className: "field", role: "group", "aria-label": label },
      el("span", "", label),
      el("div", "", ...boxes),
    );
  }
  const typed = el("input", {
    id: key,
    value,
    type: "text",
    autocapitalize: "off",
    spellcheck: false,
  });
  typed.onchange = () => attempt(() => set(typed.value));
  return el(
    "label",
    "field",
    el("span", "", label),
    field.type === "choice" ? chooser(key, label, choices, value, set) : typed,
  );
}

/**
 * The program checks each edit, and says which fields there are after it.
 * @param {Page} page
 * @param {Form} form
 * @param {() => void} edited
 */
function settingsForm(page, form, edited) {
  const node = el("div", "settings");
  /** @type {Map<string, HTMLElement>} */
  let rows = new Map();
  let refused = "";

  async function edit(/** @type {Field} */ field, /** @type {string} */ value) {
    const earlier = form.edits || [];
    const isRepeat =
      earlier.length > 0 &&
      earlier[earlier.length - 1].key === field.key &&
      field.value !== undefined;
    const edits = [...earlier.slice(0, isRepeat ? -1 : undefined), { key: field.key, value }];
    const problem = byId(`${field.key}-problem`);
    try {
      const fields = await app.source.post("form", { page: page.id }, { ...form, edits });
      form.edits = edits;
      problem.textContent = refused = "";
      edited();
      show(fields);
    } catch (error) {
      problem.textContent = refused = /** @type {Error} */ (error).message;
    }
  }

  // A row that has not changed is left alone, since it may be being typed in.
  function show(/** @type {Field[]} */ fields) {
    const focused = document.activeElement;
    const kept = rows;
    rows = new Map(
      fields.map((field) => {
        const name = JSON.stringify(field);
        const set = (/** @type {string} */ value) =>
          (settled = settled.then(() => edit(field, value)));
        return [
          name,
          kept.get(name) ||
            el(
              "div",
              { className: field.isNested ? "nested" : "", title: field.help || "" },
              fieldView(field, set),
              el("p", { id: `${field.key}-problem`, className: "problem", role: "alert" }),
            ),
        ];
      }),
    );
    kept.forEach((row, name) => rows.has(name) || row.remove());
    [...rows.values()].forEach(
      (row, i) => node.children[i] === row || node.insertBefore(row, node.children[i] || null),
    );
    if (focused && !focused.isConnected && byId(focused.id)) byId(focused.id).focus();
  }

  let settled = attempt(async () => show(await app.source.post("form", { page: page.id }, form)));
  /** Waits for the edits under way, and throws if the last was refused. */
  async function ready() {
    await settled;
    if (refused) throw new Error(refused);
  }
  return { node, ready };
}
