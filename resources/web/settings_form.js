// An answer made of settings. The program checks each edit, and says which fields follow it.

/**
 * @param {Field} field
 * @param {(value: string) => Promise<void>} set
 * @param {(value: string) => void} note For each letter that is typed.
 */
function fieldView(field, set, note) {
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
  typed.oninput = () => note(typed.value);
  typed.onchange = () => attempt(() => set(typed.value));
  return el(
    "label",
    "field",
    el("span", "", label),
    field.type === "choice" ? chooser(key, label, choices, value, set) : typed,
  );
}

/**
 * @param {Page} page
 * @param {Form} form
 * @param {() => void} edited
 */
function settingsForm(page, form, edited) {
  const node = el("div", "settings");
  const typedName = `typed ${page.id} ${form.variant}`;
  /** @type {Record<string, string>} What is on screen, and the program has not yet taken. */
  const typed = recall(typedName, {});
  /** @type {Map<string, HTMLElement>} */
  let rows = new Map();
  let isBehind = true;
  let turn = Promise.resolve();

  function note(/** @type {string} */ key, /** @type {string | null} */ value) {
    if (value === null) delete typed[key];
    else typed[key] = value;
    remember(typedName, typed);
  }

  /** @param {() => Promise<void>} action */
  function inTurn(action) {
    const done = turn.then(action);
    turn = done.catch((error) => {
      isBehind = isBehind || !hasStatus(error, 400);
    });
    return done;
  }

  /**
   * @param {string} key
   * @param {string} value
   * @param {boolean} isSetting As against the press of a button, each of which counts.
   */
  async function edit(key, value, isSetting) {
    const earlier = form.edits || [];
    const isRepeat = isSetting && earlier.length > 0 && earlier[earlier.length - 1].key === key;
    const edits = [...earlier.slice(0, isRepeat ? -1 : undefined), { key, value }];
    const say = (/** @type {string} */ words) =>
      byId(`${key}-problem`) && fill(byId(`${key}-problem`), words);
    const fields = await app.source
      .post("form", { page: page.id }, { ...form, edits })
      .catch((error) => {
        if (hasStatus(error, 400)) say(error.message);
        throw error;
      });
    form.edits = edits;
    if (typed[key] === value) note(key, null);
    edited();
    say("");
    show(fields);
  }

  /** @param {Field} field */
  function rowOf(field) {
    const { key } = field;
    const isSetting = field.value !== undefined;
    const set = (/** @type {string} */ value) => {
      if (isSetting) note(key, value);
      return inTurn(() => edit(key, value, isSetting)).catch((error) => {
        if (!hasStatus(error, 400)) throw error;
      });
    };
    return el(
      "div",
      { className: field.isNested ? "nested" : "", title: field.help || "" },
      fieldView(key in typed ? { ...field, value: typed[key] } : field, set, (value) =>
        note(key, value),
      ),
      el("p", { id: `${key}-problem`, className: "problem", role: "alert" }),
    );
  }

  // A row that has not changed is left alone, since it may be being typed in.
  function show(/** @type {Field[]} */ fields) {
    for (const key of Object.keys(typed)) {
      if (!fields.some((each) => each.key === key)) note(key, null);
    }
    const focused = document.activeElement;
    const kept = rows;
    rows = new Map(
      fields.map((field) => [
        JSON.stringify(field),
        kept.get(JSON.stringify(field)) || rowOf(field),
      ]),
    );
    kept.forEach((row, name) => rows.has(name) || row.remove());
    [...rows.values()].forEach(
      (row, i) => node.children[i] === row || node.insertBefore(row, node.children[i] || null),
    );
    if (focused && !focused.isConnected && byId(focused.id)) byId(focused.id).focus();
  }

  /** Settles once the program has taken all that is on screen, and else throws. */
  function ready() {
    return inTurn(async () => {
      if (rows.size === 0) show(await app.source.post("form", { page: page.id }, form));
      for (const key of Object.keys(typed)) {
        if (key in typed) await edit(key, typed[key], true);
      }
    });
  }

  // At first, and after the network has failed.
  function catchUp() {
    if (!isBehind) return;
    isBehind = false;
    ready().catch(() => {});
  }

  return { node, ready, catchUp };
}
