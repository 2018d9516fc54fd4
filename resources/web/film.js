// Pictures: the paths and texts that the window paints, as SVG.

/**
 * @param {string} tag
 * @param {Record<string, string | number | false | undefined>} attributes
 */
function svg(tag, attributes) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) node.setAttribute(name, String(value));
  }
  return node;
}

/** @param {PathShape | TextShape} shape */
function shapeNode(shape) {
  const fillColour = shape.fill === undefined ? "none" : colourOf(shape.fill);
  if ("path" in shape) {
    const weight = shape.weight || 1;
    return svg("path", {
      d: shape.path,
      opacity: shape.opacity,
      fill: fillColour,
      "fill-rule": "evenodd",
      stroke: shape.stroke !== undefined && colourOf(shape.stroke),
      "stroke-width": weight,
      "stroke-linejoin": "round",
      "stroke-linecap": shape.round && "round",
      "stroke-dasharray": shape.dashed && `${4 * weight} ${2 * weight}`,
    });
  }
  // This browser may lack the font that it was measured in, so it is fitted to that width.
  const node = svg("text", {
    x: shape.x,
    y: shape.y,
    fill: fillColour,
    "font-size": shape.size,
    "font-weight": shape.bold && "bold",
    class: shape.code && "mono",
    textLength: shape.width,
    lengthAdjust: "spacingAndGlyphs",
  });
  node.textContent = shape.text;
  return node;
}

/**
 * On a narrow screen it scrolls sideways, with the lanes' names kept in sight.
 * @param {Film} film
 * @param {string} name
 */
function filmView(film, name) {
  const whole = svg("svg", {
    viewBox: `0 0 ${film.width} ${film.height}`,
    class: "whole",
    role: "img",
    "aria-label": name,
  });
  const gutter = svg("svg", {
    viewBox: `0 0 ${film.gutter.width} ${film.gutter.height}`,
    class: "gutter",
    "aria-hidden": "true",
  });
  const scroller = el("div", "scroller", whole);
  const node = el("div", "film", scroller, gutter);
  const toggleFit = () => {
    fit.textContent = node.classList.toggle("fitted") ? t("Enlarge") : t("Fit all");
    follow();
  };
  const fit = button("", t("Fit all"), toggleFit, { className: "fit" });
  node.append(fit);
  let focus = 0;
  function follow() {
    const scale = whole.clientWidth / film.width;
    const hidden = film.gutter.width * scale;
    gutter.style.width = `${hidden}px`;
    if (focus > 0)
      scroller.scrollLeft = focus * scale - hidden - (scroller.clientWidth - hidden) / 2;
  }
  new ResizeObserver(follow).observe(scroller);
  function showFrame(/** @type {number} */ place) {
    const frame = film.frames[place];
    const nodes = frame.shapes.map((shape) => shapeNode(film.shapes[shape]));
    whole.replaceChildren(...nodes);
    if (film.gutter.width > 0) gutter.replaceChildren(...nodes.map((each) => each.cloneNode(true)));
    focus = frame.focus;
    follow();
  }
  showFrame(0);
  return { node, showFrame };
}

/**
 * The timeline and the map of one intent, with a cursor on its key moments.
 * @param {Episode} episode
 * @param {boolean} isMuted Its case has failed, so a right outcome is no good news.
 */
function episodeView(episode, isMuted = false) {
  const films = [filmView(episode.timeline, t("Timeline")), filmView(episode.map, t("Map"))];
  const last = episode.moments.length - 1;
  const slider = el("input", {
    id: "moment",
    type: "range",
    min: 0,
    max: last,
    "aria-label": t("Key moment"),
  });
  const words = el("p", { className: "moment", "aria-live": "polite" });
  const move = (/** @type {number} */ by) => moveTo(slider.valueAsNumber + by);
  const earlier = button("earlier", "‹", () => move(-1), { "aria-label": t("Step back") });
  const later = button("later", "›", () => move(1), { "aria-label": t("Step forward") });
  function moveTo(/** @type {number} */ wanted) {
    const place = Math.max(0, Math.min(wanted, last));
    slider.value = String(place);
    films.forEach((film) => film.showFrame(place));
    fill(words, el("b", "", episode.moments[place].time), " ", episode.moments[place].words);
    earlier.setAttribute("aria-disabled", String(place === 0));
    later.setAttribute("aria-disabled", String(place === last));
  }
  slider.oninput = () => move(0);
  moveTo(episode.start);
  const story = episode.story;
  const tone = story && story.isHarm ? "bad" : isMuted ? "faint" : "good";
  return el(
    "div",
    "episode",
    story &&
      el(
        "div",
        "story",
        el("p", "", el("b", tone, story.outcome), " · ", story.facts),
        el("p", { id: "why" }, story.why),
      ),
    el("div", "transport", earlier, slider, later),
    words,
    tabs("pictures", [
      [t("Timeline"), () => films[0].node],
      [t("Map"), () => films[1].node],
    ]),
  );
}
