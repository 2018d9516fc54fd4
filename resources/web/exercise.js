// An exercise: its task, the answer, and what the instructor's program made of that.

/**
 * The first case that fails is open, with its timeline and story.
 * @param {Exercise} exercise
 * @param {Answer} answer
 */
function judgementView(exercise, answer) {
  const passes = answer.cases.filter((each) => each.passed).length;
  const verdict =
    answer.result === "passed"
      ? t("Passed")
      : answer.result === "error"
        ? t("Cannot be judged")
        : answer.cases.length > 1
          ? t("%1 of %2 passed.", passes, answer.cases.length)
          : t("Not passed");
  const cases = el("div", "cases");
  const detail = el("div", "");
  async function open(/** @type {number} */ chosen) {
    fill(
      cases,
      ...answer.cases.map(({ passed }, i) => {
        const node = button(`case-${i}`, "", () => open(i), {
          className: `option ${passed ? "right" : "wrong"}`,
          "aria-pressed": i === chosen,
        });
        fill(
          node,
          el(
            "span",
            {
              className: "badge",
              role: "img",
              "aria-label": passed ? t("Passed") : t("Not passed"),
            },
            passed ? "✓" : "✗",
          ),
          el("span", "words", exercise.cases[i]),
        );
        return node;
      }),
    );
    const { passed, words, hasTimeline, scenario } = answer.cases[chosen];
    const picture = el("div", "");
    fill(
      detail,
      el("p", { id: "misses" }, `${words} ${answer.notes}`),
      picture,
      scenario &&
        button("save-case", t("Save as a scenario, for Explore"), () =>
          download("case.toml", scenario),
        ),
    );
    if (hasTimeline)
      fill(
        picture,
        episodeView(await app.source.get("case", { answer: answer.id, case: chosen }), !passed),
      );
  }
  if (answer.cases.length > 0)
    attempt(() =>
      open(
        Math.max(
          0,
          answer.cases.findIndex((each) => !each.passed),
        ),
      ),
    );
  return el(
    "div",
    "judgement",
    el("h2", { id: "verdict", className: answer.result === "passed" ? "good" : "bad" }, verdict),
    answer.error && el("p", { id: "misses" }, answer.error),
    Object.assign(proseView(answer.debrief, "callout good"), { id: "debrief" }),
    cases,
    detail,
  );
}

/**
 * @param {Exercise} exercise
 * @param {string} variant
 */
function referenceView(exercise, variant) {
  const calls = exercise.api;
  const terms = (calls || []).flatMap(({ name, help }) => [
    el("dt", "", el("code", "", name)),
    el("dd", "", help),
  ]);
  return el(
    "div",
    "panel",
    tabs("reference", [
      exercise.java.length > 0 && [
        t("As it was written in Java"),
        () => codeView(exercise.java, "java"),
      ],
      calls && [
        t("What a handler can call"),
        () => el("dl", { className: "api", tabIndex: 0 }, ...terms),
      ],
      [t("Starting point"), () => filmView(exercise.systems[variant], t("Map")).node],
    ]),
  );
}

/**
 * The form for one variant, its buttons, and the judgement of what was last sent.
 * @param {Page} page
 * @param {Exercise} exercise
 * @param {Form} form
 * @param {() => unknown} startAgain
 */
function workView(page, exercise, form, startAgain) {
  const status = el("p", { id: "answer-status", className: "status", role: "status" });
  const judgement = el("div", { className: "panel", hidden: true });
  /** @type {Answer | undefined} */
  let judged;
  /** @type {SentAnswer | undefined} */
  let sent;
  const edited = () => {
    remember(`draft ${page.id} ${form.variant}`, form);
    showStatus();
  };
  const editor =
    exercise.kind === "code" || exercise.kind === "diagnose"
      ? {
          node: (exercise.kind === "code" ? scriptForm : ticketForm)(exercise, form, edited),
          ready: async () => {},
          catchUp() {},
        }
      : settingsForm(page, form, edited);
  const save = button(
    "save-answer",
    t("Save my answer"),
    () => judged && download(judged.file.name, judged.file.text),
    { disabled: true },
  );

  function showStatus() {
    const isOutdated = judged && judged.form !== JSON.stringify(form);
    let words = isOutdated
      ? t("Edited since it was checked")
      : judged
        ? t("Your answer is saved.")
        : "";
    if (sent && !sent.result) {
      words =
        sent.ahead === undefined
          ? t("Its judgement could not be saved. Check it again.")
          : sent.ahead > 0
            ? t("Saved. Answers ahead of yours: %1.", sent.ahead)
            : t("Saved, and being judged…");
    }
    if (status.textContent !== words) status.textContent = words;
    judgement.classList.toggle("outdated", Boolean(isOutdated || (sent && !sent.result)));
    save.disabled = !judged || Boolean(isOutdated);
  }

  let wasSent = false;
  async function check() {
    await editor.ready();
    const { id } = await app.source.post("answer", { page: page.id }, form).catch((error) => {
      throw hasStatus(error, 0)
        ? new Error(t("Your answer was not sent. Check it again once the connection is back."))
        : error;
    });
    if (judged && judged.id === id) judged.form = JSON.stringify(form);
    wasSent = true;
    await refresh();
  }

  async function update(/** @type {SentAnswer | undefined} */ latest) {
    sent = latest;
    editor.catchUp();
    if (sent && sent.result && (!judged || judged.id !== sent.id)) {
      const answer = /** @type {Answer} */ (await app.source.get("answer", { answer: sent.id }));
      if (!judged || judged.id < answer.id)
        fill(judgement, judgementView(exercise, (judged = answer)));
      judgement.hidden = false;
      if (wasSent) byId("verdict").scrollIntoView({ block: "center" });
    }
    showStatus();
  }

  const buttons = el(
    "div",
    "row",
    button("check", t("Check my answer"), check, { className: "primary", title: "Ctrl+Enter" }),
    save,
    button(
      "start-again",
      t("Start again"),
      () => confirm(t("Discard your answer, and start again?")) && startAgain(),
    ),
  );
  return { node: el("div", "work", editor.node, buttons, status), judgement, update };
}

/**
 * @param {Page} page
 * @returns {View}
 */
function exerciseView(page) {
  const node = el("div", "halves exercise");
  const hints = el("div", { id: "hints" });
  const [answerPart, judgementPart, referencePart] = [1, 2, 3].map(() => el("div", "contents"));
  const hintsChanged = changeDetector();
  /** @type {Exercise | undefined} */
  let loaded;
  /** @type {{update(latest: SentAnswer | undefined): Promise<void>} | undefined} */
  let work;
  let variant = "";

  function openForm(/** @type {Exercise} */ exercise, /** @type {Form} */ form) {
    remember(`variant ${page.id}`, (variant = form.variant));

    const made = workView(page, exercise, form, () => {
      remember(`draft ${page.id} ${variant}`, { variant });
      remember(`typed ${page.id} ${variant}`, {});
      openForm(exercise, draftOf(variant));
      return refresh();
    });
    const choose = (/** @type {string} */ other) => (openForm(exercise, draftOf(other)), refresh());
    fill(
      answerPart,
      exercise.variants.length > 1 &&
        chooser("variant", t("Starting point"), exercise.variants, variant, choose),
      made.node,
    );
    fill(judgementPart, made.judgement);
    fill(referencePart, referenceView(exercise, variant));
    work = made;
  }

  /** @returns {Form} */
  function draftOf(/** @type {string} */ name) {
    return recall(`draft ${page.id} ${name}`, { variant: name });
  }

  function build(/** @type {Exercise} */ exercise, /** @type {State} */ state) {
    const isJudged = Boolean(state.lead);
    fill(referencePart, referenceView(exercise, exercise.variants[0].value));
    if (state.isInstructor) {
      const board = boardView(page, exercise);
      fill(answerPart, board.table);
      fill(judgementPart, board.opened);
      work = board;
    } else if (isJudged) {
      const last = recall(`variant ${page.id}`, "");
      openForm(exercise, draftOf(last in exercise.systems ? last : exercise.variants[0].value));
    } else {
      fill(
        answerPart,
        ...exercise.tickets.map((words, i) => proseView(words, "ticket", t("Ticket %1", i + 1))),
        exercise.script && el("pre", { className: "code", tabIndex: 0 }, exercise.script),
        el(
          "p",
          "status",
          t("To have an answer judged, join a class or open the exercise in idemsim."),
        ),
      );
    }
    fill(
      node,
      el(
        "section",
        "card",
        el("h1", "", page.chapter),
        proseView(exercise.task),
        hints,
        answerPart,
      ),
      el("section", "exhibit", judgementPart, referencePart),
    );
  }

  async function update(/** @type {State} */ state) {
    if (!loaded) {
      const fetched = await app.source.get("page", { page: page.id, phase: 0 });
      if (!loaded) build((loaded = fetched), state);
    }
    const left =
      /** @type {Exercise} */ (loaded).hintCount - (state.work ? state.work.hints.length : 0);
    if (state.work && hintsChanged(left)) {
      const count = state.work.hints.length + 1;
      fill(
        hints,
        ...state.work.hints.map((words, i) =>
          proseView(words, "callout caution", t("Hint %1:", i + 1)),
        ),
        left > 0 &&
          button("hint", t("Hint (%1 left)", left), () =>
            app.source.post("hint", { page: page.id, count }).then(refresh),
          ),
      );
    }
    if (work) await work.update(state.work && state.work.answers[variant]);
  }

  return { node, update };
}
