// The page asks how things stand every second, and shows that. It holds no truth of its own.

const app = {
  source: /** @type {Source} */ ({}),
  contents: /** @type {Contents} */ ({}),
  state: /** @type {State} */ ({}),
  /** @type {Place} */
  place: { page: "", phase: 0 },
  /** @type {View | null} */
  view: null,
  /** @type {{page: string, half: number, option: number} | null} */
  unsentVote: null,
  isInside: false,
  isInviting: false,
  isDeskOpen: false,
  contentsLanguage: "",
  // What an action came to stays until the next action; a lost connection, until it is back.
  problems: { ofAction: "", ofConnection: "" },
  refreshing: Promise.resolve(),
  viewChanged: changeDetector(),
  headerChanged: changeDetector(),
  footerChanged: changeDetector(),
};

function showProblems() {
  const { desk } = app.state;
  const words = app.problems.ofAction || app.problems.ofConnection || (desk ? desk.trouble : "");
  if (byId("notice").textContent !== words) byId("notice").textContent = words;
}

/** @param {() => unknown} action */
async function attempt(action) {
  app.problems.ofAction = "";
  try {
    await action();
  } catch (error) {
    app.problems[hasStatus(error, 0) ? "ofConnection" : "ofAction"] = /** @type {Error} */ (
      error
    ).message;
  }
  showProblems();
}

// It is sent until it is confirmed or refused for good.
async function sendVote() {
  const vote = app.unsentVote;
  if (!vote) return;
  try {
    await app.source.post("vote", vote);
  } catch (error) {
    if ([0, 429, 507].some((status) => hasStatus(error, status))) throw error;
    app.problems.ofAction = /** @type {Error} */ (error).message;
  }
  if (app.unsentVote === vote) app.unsentVote = null;
}

/** @param {Page} page */
function viewOf(page) {
  if (app.isInviting) return invitationView();
  return page.kind === "step"
    ? stepView(page)
    : page.kind === "exercise"
      ? exerciseView(page)
      : plainView(page);
}

async function showState() {
  if (app.contentsLanguage !== language()) {
    const wanted = language();
    app.contents = await app.source.get("contents");
    app.contentsLanguage = wanted;
    document.title = app.contents.title;
  }
  const ids = app.contents.pages.map((each) => each.id);
  const kept = takeInstructorSecret() ? null : recall("place", /** @type {Place | null} */ (null));
  const own = kept && ids.includes(kept.page) ? kept : boot.documents && { page: ids[0], phase: 0 };
  /** @type {State} */
  const state = await app.source.get("state", { page: own ? own.page : "" });
  if (state.desk && !app.view) app.isInviting = state.desk.attendees === 0;
  app.state = state;
  app.place = own || /** @type {Place} */ (state.lead);
  const looks = [language(), isDark(), app.isInviting, app.place.page];
  if (app.viewChanged(looks) || !app.view) {
    app.view = viewOf(currentPage());
    fill(byId("main"), app.view.node);
    scrollTo(0, 0);
  }
  if (app.headerChanged([looks, state.name, state.desk && state.desk.attendees])) showHeader();
  try {
    await app.view.update(state);
  } finally {
    const reveals = state.polls.map((each) => each.isRevealed);
    if (
      app.footerChanged([
        looks,
        app.place,
        !own,
        reveals,
        state.mayReveal,
        state.path,
        state.isSelfPaced,
      ])
    )
      showFooter();
  }
}

/** One at a time, so that an old answer never lands on a newer one. */
function refresh() {
  return (app.refreshing = app.refreshing.then(async () => {
    if (!app.isInside) return;
    let problem = "";
    for (const part of [sendVote, showState]) {
      try {
        await part();
      } catch (error) {
        if (hasStatus(error, 401)) return leave();
        problem = /** @type {Error} */ (error).message;
      }
    }
    app.problems.ofConnection = problem;
    showProblems();
  }));
}

function enter() {
  Object.assign(app, {
    isInside: true,
    contentsLanguage: "",
    view: null,
    headerChanged: changeDetector(),
    footerChanged: changeDetector(),
  });
  refresh();
}

// The instructor has started another class.
function leave() {
  Object.assign(app, { isInside: false, view: null, unsentVote: null });
  byId("notice").textContent = "";
  showJoin();
}

async function start() {
  applyPreferences();
  addEventListener("keydown", onKey);
  addEventListener("storage", (event) => forgetOwnCopy(event.key || ""));
  addEventListener("hashchange", () => location.reload());
  const secret = takeInstructorSecret() || recall("secret", "");
  app.source = boot.documents ? fileSource(boot.documents) : classSource(secret);
  if (boot.documents || secret) enter();
  else showJoin();
  while (!boot.documents) {
    await new Promise((done) => setTimeout(done, 1000));
    await refresh();
  }
}
