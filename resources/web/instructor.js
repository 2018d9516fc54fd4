// What the instructor's link adds: how to join, the board, the pace and the marks.

/** @param {string[]} rows */
function qrView(rows) {
  const side = rows.length + 8;
  const squares = rows.flatMap((row, y) =>
    [...row].map((each, x) => (each === "1" ? `M${x + 4} ${y + 4}h1v1h-1z` : "")),
  );
  const node = svg("svg", {
    id: "qr",
    viewBox: `0 0 ${side} ${side}`,
    role: "img",
    "aria-label": t("QR code"),
    "shape-rendering": "crispEdges",
  });
  node.append(
    svg("rect", { width: side, height: side, fill: "white" }),
    svg("path", { d: squares.join(""), fill: "black" }),
  );
  return node;
}

/** @returns {View} */
function invitationView() {
  const node = el("div", "invitation");
  const count = el("p", { id: "joined" });
  async function update(/** @type {State} */ state) {
    if (state.desk) count.textContent = t("Joined: %1", state.desk.attendees);
    if (node.hasChildNodes()) return;
    /** @type {Invitation} */
    const invitation = await app.source.get("invitation");
    fill(
      node,
      qrView(invitation.qr),
      el(
        "div",
        "",
        el("p", "", t("Scan, or open")),
        el("h1", "", invitation.address),
        el("p", "", t("Join code")),
        el("p", { id: "join-code" }, invitation.code),
        count,
        el(
          "p",
          "status",
          invitation.isLoopback
            ? t(
                "Only this computer can join. For the room, add --listen and this computer's address.",
              )
            : t("The traffic is not encrypted."),
        ),
      ),
    );
  }
  return { node, update };
}

/**
 * @param {Page} page
 * @param {Exercise} exercise
 */
function boardView(page, exercise) {
  const table = el("div", "panel");
  const opened = el("div", { className: "panel judgement", hidden: true });
  const changed = changeDetector();

  async function open(/** @type {number} */ id) {
    /** @type {Answer} */
    const answer = await app.source.get("answer", { answer: id });
    fill(
      opened,
      el("pre", { id: "opened-answer", className: "code", tabIndex: 0 }, answer.text),
      judgementView(exercise, answer),
    );
    opened.hidden = false;
    opened.scrollIntoView({ block: "nearest" });
  }

  async function update() {
    /** @type {Board} */
    const board = await app.source.get("board", { page: page.id });
    const isNameless = recall("nameless", false);
    if (!changed([board, isNameless])) return;
    const rows = board.rows.map(({ name, standing, stuckOn, tries, hints, answer }, i) => {
      const result = answer ? answer.result : "";
      return el(
        "tr",
        "",
        el("th", { scope: "row" }, el("bdi", "", isNameless ? t("An attendee") : name)),
        el("td", result === "passed" ? "good" : result ? "bad" : "faint", standing),
        el("td", "", stuckOn),
        el("td", "", String(tries)),
        el("td", "", String(hints)),
        el("td", "", answer && result && button(`open-${i}`, t("Open"), () => open(answer.id))),
      );
    });
    const columns = [t("Name"), t("Result"), t("Stuck on"), t("Tries"), t("Hints"), t("Answer")];
    fill(
      table,
      el(
        "div",
        "row spread",
        el("h2", { id: "board-summary" }, board.summary),
        checkbox(
          "nameless",
          t("Hide names"),
          isNameless,
          (on) => (remember("nameless", on), update()),
        ),
      ),
      el(
        "div",
        { className: "scroller", tabIndex: 0 },
        el(
          "table",
          { id: "board" },
          el("thead", "", el("tr", "", ...columns.map((each) => el("th", { scope: "col" }, each)))),
          el("tbody", "", ...rows),
        ),
      ),
    );
  }

  return { table, opened, update };
}

/** @param {State} state */
function deskView(state) {
  const pace = (/** @type {Query} */ change) =>
    app.source
      .post("pace", { path: state.path, alone: Number(state.isSelfPaced), ...change })
      .then(refresh);
  const paths = [{ value: "", label: t("The whole course") }, ...app.contents.paths];
  const saveMarks = (/** @type {string} */ format) => async () =>
    download(`marks.${format}`, await app.source.get("marks", { format }));
  const desk = el(
    "details",
    { id: "desk", open: app.isDeskOpen },
    el("summary", { id: "desk-summary" }, t("Notes, pace and marks")),
    el(
      "div",
      "panel",
      state.desk && proseView(state.desk.notes, "callout accent", t("Speaker notes")),
      paths.length > 1 &&
        chooser("path", t("Path through the course"), paths, state.path, (path) => pace({ path })),
      checkbox("self-paced", t("Those who go alone can reveal"), state.isSelfPaced, (on) =>
        pace({ alone: Number(on) }),
      ),
      el(
        "div",
        "row",
        el("span", "", t("Export the marks")),
        button("marks-xlsx", "Excel", saveMarks("xlsx")),
        button("marks-csv", "CSV", saveMarks("csv")),
        button("marks-json", "JSON", saveMarks("json")),
      ),
    ),
  );
  desk.ontoggle = () => (app.isDeskOpen = desk.open);
  return desk;
}
