// Building the page. Text only ever becomes text nodes, so none of it can be taken for markup.

/** @param {Child[]} children */
function present(children) {
  return /** @type {(Node | string)[]} */ (children.filter(Boolean));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Record<string, any>} traits A class, or properties and ARIA attributes.
 * @param {Child[]} children
 */
function el(tag, traits, ...children) {
  const node = document.createElement(tag);
  const named = typeof traits === "string" ? { className: traits } : traits;
  for (const [name, value] of Object.entries(named)) {
    if (name === "role" || name.startsWith("aria-")) node.setAttribute(name, String(value));
    else Object.assign(node, { [name]: value });
  }
  node.append(...present(children));
  return node;
}

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Replaces a node's children. The focus stays with the control that has the same id.
 * @param {HTMLElement} node
 * @param {Child[]} children
 */
function fill(node, ...children) {
  const focused = node.contains(document.activeElement) && document.activeElement;
  node.replaceChildren(...present(children));
  const again = focused && focused.id && byId(focused.id);
  if (again) again.focus({ preventScroll: true });
}

/** Says whether its argument differs from the last, so that a poll redraws only what changed. */
function changeDetector() {
  let last = "";
  return (/** @type {unknown} */ value) => last !== (last = JSON.stringify([value]));
}

/**
 * @param {string} id
 * @param {string} label
 * @param {() => unknown} action
 * @param {Record<string, any>} traits
 */
function button(id, label, action, traits = {}) {
  return el("button", { id, type: "button", onclick: () => attempt(action), ...traits }, label);
}

/**
 * @param {string} id
 * @param {string} name
 * @param {Choice[]} choices
 * @param {string} value
 * @param {(value: string) => unknown} choose
 */
function chooser(id, name, choices, value, choose) {
  const options = choices.map((each) => el("option", { value: each.value }, each.label));
  const select = el("select", { id, "aria-label": name }, ...options);
  select.value = value;
  select.onchange = () => attempt(() => choose(select.value));
  return select;
}

/**
 * @param {string} id
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} change
 */
function checkbox(id, label, checked, change) {
  const box = el("input", { id, type: "checkbox", checked });
  box.onchange = () => attempt(() => change(box.checked));
  return el("label", "check", box, label);
}

/**
 * One of several panes, each made when it is first shown.
 * @param {string} id
 * @param {([string, () => HTMLElement] | false | undefined)[]} offered
 * @param {number} first
 */
function tabs(id, offered, first = 0) {
  const panes = /** @type {[string, () => HTMLElement][]} */ (offered.filter(Boolean));
  const bar = el("div", "tabs");
  const body = el("div", "");
  /** @type {HTMLElement[]} */
  const made = [];
  const show = (/** @type {number} */ chosen) => {
    const tab = (/** @type {string} */ label, /** @type {number} */ i) =>
      button(`${id}-${i}`, label, () => show(i), { "aria-pressed": i === chosen });
    fill(bar, ...panes.map(([label], i) => tab(label, i)));
    fill(body, (made[chosen] = made[chosen] || panes[chosen][1]()));
  };
  if (panes.length > 0) show(Math.min(first, panes.length - 1));
  return el("div", { id, hidden: panes.length === 0 }, bar, body);
}

/**
 * @param {Prose} prose
 * @param {string} className
 * @param {string} lead Bold words before the first paragraph.
 */
function proseView(prose, className = "", lead = "") {
  const styled = (/** @type {Run} */ run) => {
    /** @type {Node | string} */
    let node = run.code ? el("code", "", run.text) : run.text;
    if (run.bold) node = el("b", "", node);
    return run.italic ? el("i", "", node) : node;
  };
  const blocks = prose.map((block) =>
    el(block.isListing ? "pre" : "p", "", ...block.runs.map(styled)),
  );
  if (lead && blocks.length > 0) blocks[0].prepend(el("b", "", lead), " ");
  return el("div", { className: `prose ${className}`, hidden: prose.length === 0 }, ...blocks);
}

/**
 * @param {Code} code
 * @param {"java" | "lua" | "sql"} language
 */
function codeView(code, language) {
  const comment = language === "java" ? "//.*" : "--.*";
  const words =
    "if|else|elseif|then|end|for|while|do|try|catch|finally|return|throw|new|local|function|not|and|or";
  const token = new RegExp(`("(?:[^"\\\\]|\\\\.)*")|(${comment})|\\b(${words})\\b`);
  const styles = ["", "string", "comment", "keyword"];
  const signs = { kept: " ", removed: "−", added: "+", gap: "…" };
  const isChange = code.some((line) => line.kind !== "kept");
  const lines = code.map((line) => {
    const parts = line.text.split(token).map((part, i) => part && el("span", styles[i % 4], part));
    // A story counts each handler's lines from its own first.
    const kind = /^-- (service|consumer)$/.test(line.text) ? "heading" : line.kind;
    return el("span", `line ${kind}`, isChange && `${signs[line.kind]} `, ...parts, "\n");
  });
  return el(
    "pre",
    {
      className: language === "lua" && !isChange ? "code numbered" : "code",
      tabIndex: 0,
      "aria-label": t("Code"),
    },
    el("code", "", ...lines),
  );
}

/**
 * @param {string} name
 * @param {BlobPart} bytes
 */
function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
