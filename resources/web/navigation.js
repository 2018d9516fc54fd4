// Moving through the course: the header, the footer and the keys.

function currentPage() {
  return app.contents.pages.find((each) => each.id === app.place.page) || app.contents.pages[0];
}

/** @param {number} direction */
function neighbour(direction) {
  const pages = direction > 0 ? app.contents.pages : [...app.contents.pages].reverse();
  const path = app.state.path;
  return pages
    .slice(pages.indexOf(currentPage()) + 1)
    .find((each) => !path || each.paths.includes(path));
}

/**
 * The instructor takes the class along. An attendee goes alone.
 * @param {Place} place
 */
async function goTo(place) {
  app.isInviting = false;
  if (app.state.isInstructor) await app.source.post("lead", place);
  else remember("place", place);
  await refresh();
}

/** @returns {[string, (() => Promise<void>) | null]} */
function nextMove() {
  const { id: page, phases } = currentPage();
  const { phase } = app.place;
  const { isInstructor, mayReveal, polls } = app.state;
  if (app.isInviting) return [t("Continue"), async () => ((app.isInviting = false), refresh())];
  const isOpen = phase === 1 || isInstructor || polls[phase >> 1].isRevealed;
  if (phase + 1 < phases && (isOpen || mayReveal)) {
    return [
      [t("Reveal"), t("Change one thing"), t("Make the change")][phase],
      async () => {
        if (!isOpen) await app.source.post("reveal", { page, half: phase >> 1 });
        await goTo({ page, phase: phase + 1 });
      },
    ];
  }
  const next = neighbour(1);
  return [
    phase + 1 < phases ? t("Skip") : t("Continue"),
    next ? () => goTo({ page: next.id, phase: 0 }) : null,
  ];
}

function backMove() {
  const { page, phase } = app.place;
  const previous = neighbour(-1);
  if (phase > 0) return () => goTo({ page, phase: phase - 1 });
  return previous ? () => goTo({ page: previous.id, phase: 0 }) : null;
}

function pageChooser() {
  const select = chooser("pages", t("Lesson or exercise"), [], "", (page) =>
    goTo({ page, phase: 0 }),
  );
  /** @type {HTMLOptGroupElement | undefined} */
  let group;
  for (const { id, kind, chapter, title } of app.contents.pages) {
    const standsAlone = kind === "opening" || kind === "exercise";
    if (!standsAlone && (!group || group.label !== chapter))
      group = select.appendChild(el("optgroup", { label: chapter }));
    (standsAlone || !group ? select : group).append(
      el("option", { value: id }, kind === "exercise" ? chapter : title),
    );
  }
  select.value = app.place.page;
  return select;
}

function showHeader() {
  const { name, desk } = app.state;
  const invite = () => ((app.isInviting = !app.isInviting), refresh());
  fill(
    byId("header"),
    el("b", "brand", "idemsim"),
    pageChooser(),
    name && el("bdi", { id: "me" }, name),
    desk &&
      button("invite", `${desk.code} · ${t("Joined: %1", desk.attendees)}`, invite, {
        "aria-pressed": app.isInviting,
      }),
    ...preferenceButtons(refresh),
  );
}

/** @param {() => Promise<void>} move A run may take seconds, and a second press would skip it. */
async function whileBusy(move) {
  const pressed = byId("next");
  if (pressed.ariaBusy) return;
  const label = pressed.textContent;
  pressed.ariaBusy = "true";
  const slow = setTimeout(() => (pressed.textContent = t("Running")), 300);
  try {
    await move();
  } finally {
    clearTimeout(slow);
    Object.assign(pressed, { ariaBusy: null, textContent: label });
  }
}

function showFooter() {
  const { lead, isInstructor, polls } = app.state;
  const isFollowing = Boolean(lead) && !isInstructor && !recall("place", null);
  const follow = (/** @type {boolean} */ on) => (
    remember("place", on ? null : app.place),
    refresh()
  );
  const [label, next] = nextMove();
  const back = backMove();
  const reset = () =>
    app.source.post("reset", app.place).then(() => goTo({ page: app.place.page, phase: 0 }));
  fill(
    byId("footer"),
    isInstructor
      ? deskView(app.state)
      : lead && checkbox("follow", t("Follow the instructor"), isFollowing, follow),
    !lead &&
      currentPage().kind === "step" &&
      polls[0].isRevealed &&
      button("reset", t("Vote again"), reset),
    !isFollowing &&
      el(
        "div",
        "row moves",
        button("back", t("Back"), () => back && back(), { disabled: !back }),
        button("next", label, () => next && whileBusy(next), {
          className: "primary",
          disabled: !next,
        }),
      ),
  );
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const press = (/** @type {string} */ id) => {
    if (!byId(id)) return;
    event.preventDefault();
    byId(id).click();
  };
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && byId("check")) {
    byId("check").focus(); // A field hands over its value as it is left.
    press("check");
    return target.focus();
  }
  const isTyping = target.matches("textarea, select, input:not([type=checkbox]):not([type=range])");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "PageDown") press("next");
  if (event.key === "PageUp") press("back");
  if (/^[a-i]$/i.test(event.key) && app.view && app.view.vote)
    app.view.vote(parseInt(event.key, 36) - 10);
  if (target.matches("input[type=range], pre, .scroller")) return;
  if (event.key === "ArrowRight") press("later");
  if (event.key === "ArrowLeft") press("earlier");
}
