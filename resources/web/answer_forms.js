// A script, or a choice for each ticket. Each changes `form`, and then calls `edited`.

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
