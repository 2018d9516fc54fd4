// What this browser remembers, and the language and colours that follow from it.

/** @type {Boot} */
const boot = JSON.parse(byId("boot").textContent || "");

/** @type {Map<string, any>} */
const remembered = new Map();

/**
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @returns {T}
 */
function recall(name, otherwise) {
  if (remembered.has(name)) return remembered.get(name);
  try {
    const text = localStorage.getItem(storageKey(name));
    return text === null ? otherwise : JSON.parse(text);
  } catch (forbidden) {
    return otherwise;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function remember(name, value) {
  remembered.set(name, value);
  try {
    localStorage.setItem(storageKey(name), JSON.stringify(value));
  } catch (forbidden) {
    // A locked-down browser may keep nothing. The page then remembers until it is closed.
  }
}

/** @param {string} key Of a draft that another tab has changed. */
function forgetOwnCopy(key) {
  if (key.startsWith(storageKey("draft"))) remembered.delete(key.slice(storageKey("").length));
}

/** @param {string} name */
function storageKey(name) {
  // Some browsers give all local files one store.
  return `idemsim ${location.pathname} ${name}`;
}

function language() {
  return recall("language", navigator.language.startsWith("zh") ? "zh" : "en");
}

/**
 * @param {string} english
 * @param {(string | number)[]} values For %1, %2 and so on.
 */
function t(english, ...values) {
  const pattern = language() === "zh" ? boot.chinese[english] : english;
  return pattern.replace(/%([1-9])/g, (_, place) => String(values[place - 1]));
}

function isDark() {
  return recall("dark", matchMedia("(prefers-color-scheme: dark)").matches);
}

function palette() {
  return isDark() ? boot.palettes.dark : boot.palettes.light;
}

/** @param {number} wash A tone's place in the palette times 1000, plus its strength in percent. */
function colourOf(wash) {
  const channel = (/** @type {number} */ tone, /** @type {number} */ i) =>
    parseInt(palette()[tone].colour.slice(1 + 2 * i, 3 + 2 * i), 16);
  const strength = (wash % 1000) / 100;
  const mixed = [0, 1, 2].map((i) =>
    Math.round(channel(0, i) * (1 - strength) + channel(Math.floor(wash / 1000), i) * strength),
  );
  return `rgb(${mixed.join(",")})`;
}

function applyPreferences() {
  const root = document.documentElement;
  root.lang = language() === "zh" ? "zh-CN" : "en";
  root.style.colorScheme = isDark() ? "dark" : "light";
  palette().forEach(({ name, colour }, tone) => {
    root.style.setProperty(`--${name}`, colour);
    root.style.setProperty(`--${name}-wash`, colourOf(tone * 1000 + 12));
  });
}

/** @param {() => unknown} redraw */
function preferenceButtons(redraw) {
  const change = (/** @type {string} */ name, /** @type {unknown} */ value) => {
    remember(name, value);
    applyPreferences();
    return redraw();
  };
  const other =
    language() === "zh" ? { code: "en", name: "English" } : { code: "zh", name: "中文" };
  return [
    button("language", other.name, () => change("language", other.code), { lang: other.code }),
    button("shade", isDark() ? t("Light") : t("Dark"), () => change("dark", !isDark())),
  ];
}
