// Where documents come from: the instructor's program, or this file itself.

class Refusal extends Error {
  /**
   * @param {number} status 0 if there was no answer at all.
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/**
 * @param {unknown} error
 * @param {number} status
 */
function hasStatus(error, status) {
  return error instanceof Refusal && error.status === status;
}

/**
 * @param {string} secret
 * @returns {Source}
 */
function classSource(secret) {
  /**
   * @param {string} name
   * @param {Query} query
   * @param {object} [body]
   */
  async function ask(name, query, body) {
    const address = `api/${name}?${new URLSearchParams({ ...query, language: language() })}`;
    // A network that drops a request may never say so.
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), body || name === "state" ? 6000 : 45000);
    let status = 0;
    let bytes;
    try {
      const response = await fetch(address, {
        method: body ? "POST" : "GET",
        headers: { Authorization: `Bearer ${secret}`, "Content-Type": "application/json" },
        body: body && JSON.stringify(body),
        signal: patience.signal,
      });
      bytes = await response.blob();
      status = response.status;
    } catch (lost) {
      throw new Refusal(0, t("The instructor's program cannot be reached. Trying again…"));
    } finally {
      clearTimeout(timer);
    }
    if (status === 200) return name === "marks" ? bytes : JSON.parse(await bytes.text());
    if (status === 413 && bytes.size === 0) throw new Refusal(status, t("This is too long."));
    if (bytes.type === "application/json" && bytes.size > 0)
      throw new Refusal(status, JSON.parse(await bytes.text()).error);
    throw new Refusal(0, t("The instructor's program cannot be reached. Trying again…"));
  }
  return {
    get: (name, query = {}) => ask(name, query),
    post: (name, query = {}, body = {}) => ask(name, query, body),
  };
}

/**
 * @param {Record<string, string>} documents
 * @returns {Source}
 */
function fileSource(documents) {
  async function unpack(/** @type {string} */ name) {
    const bytes = Uint8Array.from(atob(documents[`${language()} ${name}`]), (each) =>
      each.charCodeAt(0),
    );
    const Inflater = /** @type {any} */ (window).DecompressionStream;
    if (!Inflater) throw new Error(t("This file needs a browser from 2023 or later."));
    return new Response(new Blob([bytes]).stream().pipeThrough(new Inflater("deflate"))).json();
  }
  /** @returns {Promise<State>} */
  async function stateOf(/** @type {string} */ page) {
    const hints = `${language()} ${page} hints` in documents ? await unpack(`${page} hints`) : [];
    return {
      name: "",
      isInstructor: false,
      lead: null,
      path: "",
      isSelfPaced: true,
      mayReveal: true,
      page,
      polls: [0, 1].map((half) => recall(`poll ${page} ${half}`, { isRevealed: false })),
      work: { hints: hints.slice(0, recall(`hints ${page}`, 0)), answers: {} },
    };
  }
  return {
    get(name, { page, phase } = {}) {
      if (name === "state") return stateOf(String(page));
      return unpack(name === "page" ? `${page} ${phase}` : name);
    },
    async post(name, { page, half, option, count } = {}) {
      const poll = `poll ${page} ${half}`;
      if (name === "hint") remember(`hints ${page}`, count);
      if (name === "vote") remember(poll, { isRevealed: false, vote: option });
      if (name === "reveal") remember(poll, { ...recall(poll, {}), isRevealed: true });
      if (name === "reset")
        [0, 1].forEach((each) => remember(`poll ${page} ${each}`, { isRevealed: false }));
    },
  };
}
