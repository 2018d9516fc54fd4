// Who this browser is.

/** The instructor's secret leaves the address bar at once, since that may be on the projector. */
function takeInstructorSecret() {
  const given = /^#teach=(\w+)$/.exec(location.hash);
  if (given) history.replaceState({ teach: given[1] }, "", location.pathname);
  return history.state ? String(history.state.teach || "") : "";
}

function attendeeSecret() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const secret = recall(
    "secret",
    Array.from(bytes, (each) => each.toString(16).padStart(2, "0")).join(""),
  );
  remember("secret", secret);
  return secret;
}

/**
 * @param {string} name
 * @param {string} code
 */
function showJoin(name = recall("name", ""), code = location.hash.slice(1, 20)) {
  const nameField = el("input", { id: "name", value: name, required: true, autocomplete: "name" });
  const codeField = el("input", {
    id: "code",
    value: code,
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: false,
  });
  const problem = el("p", { id: "problem", className: "problem", role: "alert" });
  const form = el(
    "form",
    "join panel",
    el("h1", "", t("Join the class")),
    el("label", "", t("Your name"), nameField),
    el("label", "", t("Join code"), codeField),
    el("button", { id: "join", className: "primary" }, t("Join")),
    problem,
    el(
      "p",
      "status",
      t("The instructor sees your name and your answers. The traffic is not encrypted."),
    ),
  );
  form.onsubmit = async (event) => {
    event.preventDefault();
    try {
      app.source = classSource(attendeeSecret());
      await app.source.post("join", {}, { name: nameField.value, code: codeField.value });
    } catch (error) {
      problem.textContent = hasStatus(error, 0)
        ? t("The instructor's program cannot be reached.")
        : /** @type {Error} */ (error).message;
      return;
    }
    remember("name", nameField.value);
    remember("place", null);
    history.replaceState(null, "", location.pathname);
    enter();
  };
  fill(
    byId("header"),
    el("b", "brand", "idemsim"),
    ...preferenceButtons(() => showJoin(nameField.value, codeField.value)),
  );
  fill(byId("main"), form);
  fill(byId("footer"));
  if (document.activeElement === document.body) (name && !code ? codeField : nameField).focus();
}
