// What stands beside a step's words.

/** @param {Table} table */
function tableView(table) {
  const note = el("p", { className: "status", role: "status" }, table.note);
  const cell = (/** @type {Cell} */ { text, tone, account }) => {
    const node = el(
      "td",
      "",
      account ? button("", text, () => fill(note, el("b", "", account), " ", table.note)) : text,
    );
    if (tone > 0)
      Object.assign(node.style, {
        color: colourOf(tone * 1000 + 100),
        background: colourOf(tone * 1000 + 12),
      });
    return node;
  };
  const head = el(
    "tr",
    "",
    ...[t("Design"), ...table.columns].map((each) => el("th", { scope: "col" }, each)),
  );
  const rows = table.rows.map((row) =>
    el("tr", "", el("th", { scope: "row" }, row.label), ...row.cells.map(cell)),
  );
  const scroller = el(
    "div",
    { className: "scroller", tabIndex: 0 },
    el("table", "designs", el("thead", "", head), el("tbody", "", ...rows)),
  );
  return el("div", "", scroller, note);
}

/**
 * @param {number} share
 * @param {string} colour
 */
function bar(share, colour = "") {
  const node = el("span", "bar");
  Object.assign(node.style, { width: `${100 * share}%`, background: colour });
  return node;
}

/**
 * @param {Chart} chart
 * @param {number} longest
 */
function chartView(chart, longest) {
  const rows = chart.bars.flatMap(({ label, count, tone }) => [
    el("span", "", label),
    el("span", "", bar(count / longest, colourOf(tone * 1000 + 100))),
    el("b", "", count.toLocaleString("en")),
  ]);
  return el("div", "chart", el("h3", "", chart.title), el("div", "bars", ...rows));
}

/**
 * @param {Exhibit} exhibit
 * @param {Exhibit[]} peers Those whose charts share its scale.
 */
function exhibitView(exhibit, peers = [exhibit]) {
  if (exhibit.episode) return episodeView(exhibit.episode);
  const counts = peers.flatMap((each) =>
    each.chart ? each.chart.bars.map(({ count }) => count) : [],
  );
  return el(
    "div",
    "",
    exhibit.table && tableView(exhibit.table),
    exhibit.chart && chartView(exhibit.chart, Math.max(1, ...counts)),
    exhibit.system && filmView(exhibit.system, t("Map")).node,
  );
}

/** @param {Listing} listing */
function isChanged(listing) {
  return [...listing.java, ...listing.lua].some((line) => line.kind !== "kept");
}

/** @param {Listing[]} listings */
function listingsView(listings) {
  const one = (/** @type {Listing} */ listing) =>
    tabs("code", [
      listing.java.length > 0 && ["Java", () => codeView(listing.java, "java")],
      [t("Lua, as simulated"), () => codeView(listing.lua, "lua")],
    ]);
  if (listings.length === 1) return one(listings[0]);
  return tabs(
    "design",
    listings.map((each) => [each.design, () => one(each)]),
  );
}
