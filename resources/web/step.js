// A step: predict, reveal, change one thing, compare. Those are its phases, from 0.

/**
 * @param {Question} question
 * @param {Poll} poll
 * @param {Reveal | undefined} reveal
 * @param {number | undefined} chosen
 * @param {((option: number) => void) | null} vote Null if there is no voting.
 */
function optionsView(question, poll, reveal, chosen, vote) {
  const tally = reveal && poll.voters ? poll.tally : undefined;
  const options = question.options.map((words, i) => {
    const isRight = reveal && reveal.right.includes(i);
    const standing = !reveal ? "" : isRight ? "right" : i === chosen ? "wrong" : "passed-over";
    const badge =
      standing === "right" ? "✓" : standing === "wrong" ? "✗" : String.fromCharCode(65 + i);
    const node = button(`option-${i}`, "", () => vote && vote(i), {
      className: `option ${standing}`,
      "aria-pressed": i === chosen,
      "aria-disabled": !vote,
    });
    fill(
      node,
      el(
        "span",
        {
          className: "badge",
          role: "img",
          "aria-label": isRight ? t("Right") : standing === "wrong" ? t("Wrong") : badge,
        },
        badge,
      ),
      el("span", "words", words),
      tally && el("span", "votes", t("Votes: %1", tally[i])),
      tally && bar(tally[i] / (poll.voters || 1)),
    );
    return node;
  });
  return el(
    "div",
    { className: "options", role: "group", "aria-labelledby": "question" },
    ...options,
  );
}

/**
 * @param {State} state
 * @param {Poll} poll
 * @param {Reveal | undefined} reveal
 * @param {boolean} isUnsaved
 */
function voteStatus(state, poll, reveal, isUnsaved) {
  if (reveal) {
    const yours =
      poll.vote === undefined
        ? ""
        : reveal.right.includes(poll.vote)
          ? t("You were right.")
          : t("Not what you predicted.");
    return `${yours} ${t("The run says: %1", reveal.answer)}`;
  }
  if (state.desk) return t("%1 of %2 voted", poll.voters || 0, state.desk.attendees);
  if (isUnsaved) return t("Your vote is not saved yet.");
  if (poll.isRevealed) return t("The answer is out, so the vote is closed.");
  return poll.vote === undefined
    ? t("Choose one.")
    : t("Your vote is saved. You can change it until the reveal.");
}

/**
 * @param {Page} page
 * @returns {View}
 */
function stepView(page) {
  const card = el("section", "card");
  const exhibit = el("section", "exhibit");
  const status = el("p", { id: "vote-status", className: "status", role: "status" });
  const [cardChanged, phaseChanged] = [changeDetector(), changeDetector()];
  /** @type {[Question?, Reveal?, Change?, Reveal?]} */
  const documents = [];

  function vote(/** @type {number} */ option) {
    const node = byId(`option-${option}`);
    if (!node || node.getAttribute("aria-disabled") === "true") return;
    app.unsentVote = { page: page.id, half: app.place.phase >> 1, option };
    attempt(() => update(app.state).then(refresh));
  }

  function showExhibit(/** @type {Question} */ question, /** @type {number} */ phase) {
    const [, before, change, after] = documents;
    const code = el(
      "div",
      "panel",
      listingsView(phase >= 2 && change ? change.listings : question.listings),
    );
    const picture = el(
      "div",
      "panel",
      phase === 2 && el("p", "caption", t("Before the change")),
      phase === 3 && before && after
        ? tabs(
            "half",
            [
              [t("Before"), () => exhibitView(before, [before, after])],
              [t("After"), () => exhibitView(after, [before, after])],
            ],
            1,
          )
        : exhibitView(phase > 0 && before ? before : question),
    );
    const hasPicture = phase > 0 || question.episode || question.system || question.table;
    const codeFirst = phase === 2 && change && change.listings.some(isChanged);
    fill(exhibit, ...(codeFirst ? [code, picture] : [hasPicture && picture, code]));
  }

  async function update(/** @type {State} */ state) {
    const phase = app.place.phase;
    for (let i = 0; i <= phase; ++i)
      documents[i] = documents[i] || (await app.source.get("page", { page: page.id, phase: i }));
    if (phase !== app.place.phase || state.page !== page.id) return;
    const question = /** @type {Question} */ (documents[0]);
    const reveal = phase === 1 ? documents[1] : phase === 3 ? documents[3] : undefined;
    const change = phase >= 2 && documents[2];
    const poll = state.polls[phase >> 1];
    const sending = app.unsentVote;
    const unsent =
      sending && sending.page === page.id && sending.half === phase >> 1
        ? sending.option
        : undefined;
    const chosen = unsent === undefined || reveal ? poll.vote : unsent;
    const words = voteStatus(state, poll, reveal, unsent !== undefined).trim();
    if (status.textContent !== words) status.textContent = words;
    if (phaseChanged(phase)) {
      showExhibit(question, phase);
      scrollTo(0, 0);
    }
    if (!cardChanged([phase, poll.isRevealed, poll.tally, chosen])) return;
    fill(
      card,
      el("p", "chapter", page.chapter),
      el("h1", "", page.title),
      proseView(question.setup),
      !change && question.snippet && el("pre", "code", question.snippet),
      change && proseView(change.change, "callout caution", t("Change:")),
      Object.assign(proseView(question.question, "question"), { id: "question" }),
      optionsView(
        question,
        poll,
        reveal,
        chosen,
        poll.isRevealed || state.isInstructor ? null : vote,
      ),
      status,
      reveal && Object.assign(proseView(reveal.reveal, "callout accent"), { id: "reveal" }),
    );
  }

  return { node: el("div", "halves", card, exhibit), update, vote };
}

/** @param {NamedText[]} files */
function filesView(files) {
  function pane(/** @type {NamedText} */ { name, text }) {
    /** @type {Code} */
    const lines = text.split("\n").map((line) => ({ kind: "kept", text: line }));
    const save = button("save-file", t("Save %1", name), () => download(name, text));
    return el("div", "", save, codeView(lines, name.endsWith(".sql") ? "sql" : "java"));
  }
  const short = files.map(({ name, text }) => ({ name: name.replace(/.*\//, ""), text }));
  return el(
    "div",
    "panel",
    tabs(
      "files",
      short.map((each) => [each.name, () => pane(each)]),
    ),
  );
}

/** @param {State} state */
function agendaView({ path }) {
  const pages = app.contents.pages.filter(
    (each) => each.chapter && (!path || each.paths.includes(path)),
  );
  const chapters = [...new Set(pages.map((each) => each.chapter))];
  return el(
    "div",
    "panel",
    el("h2", "", t("Agenda")),
    el("ul", "agenda", ...chapters.map((each) => el("li", "", each))),
  );
}

/**
 * The opening, or a lesson's takeaway.
 * @param {Page} page
 * @returns {View}
 */
function plainView(page) {
  const node = el("div", "halves");
  const changed = changeDetector();
  async function update(/** @type {State} */ state) {
    const isOpening = page.kind === "opening";
    if (!isOpening && state.mayReveal && !state.polls[0].isRevealed)
      await app.source.post("reveal", { page: page.id, half: 0 });
    const isOpen = isOpening || state.isInstructor || state.mayReveal || state.polls[0].isRevealed;
    /** @type {PlainPage | false} */
    const shown =
      isOpen && !node.dataset.shown && (await app.source.get("page", { page: page.id, phase: 0 }));
    if (node.dataset.shown || !changed(isOpen)) return;
    if (shown) node.dataset.shown = "yes";
    fill(
      node,
      el(
        "section",
        "card",
        el("p", "chapter", page.chapter),
        el("h1", "", isOpening ? app.contents.title : page.title),
        shown
          ? proseView(shown.words, isOpening ? "" : "callout good large")
          : el("p", "status", t("The instructor has not revealed this yet.")),
      ),
      shown &&
        el(
          "section",
          "exhibit",
          shown.system && el("div", "panel", filmView(shown.system, t("Map")).node),
          isOpening && agendaView(state),
          shown.files && filesView(shown.files),
          shown.java.length > 0 && el("div", "panel", codeView(shown.java, "java")),
        ),
    );
  }
  return { node, update };
}
