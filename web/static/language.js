// Chooses the language before anything is painted, and has the page translated unless it is English.
// The player's choice comes first, and then the browser's.
window.language = {
  KEY: "fairdeal.language",
  TAGS: "{{languages}}".split(" "),
  tag: "en",
  /** As tools/site/languages.py makes it. Python reads the same text. */
  catalog: { texts: {} },
  catalogText: "",

  /** Empty if the player has chosen none. */
  chosen: "",

  tagFor(chosen) {
    const offer = (wish) => (this.TAGS.includes(wish) ? wish : this.TAGS.find(this.isLike(wish)));
    return [chosen, ...navigator.languages].map(offer).find(Boolean) ?? "en";
  },

  isLike: (tag) => (other) => other.split("-")[0] === tag.split("-")[0],

  /** For dates and numbers: the browser's own form of the language, such as `es-MX`. */
  locale() {
    return navigator.languages.find(this.isLike(this.tag)) ?? this.tag;
  },

  async download(tag) {
    if (tag === "en") return "";
    const response = await fetch(`{{app}}/language-${tag}.json`);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return response.text();
  },

  /** A translation's first line. The others are forms for Python's sentences. */
  find(key) {
    return this.catalog.texts[key]?.[0].split("\n@")[0];
  },
};

/** A script's own words, once `language.ready` has settled. */
window.say = (text, blanks = {}) =>
  (language.find(text) ?? text).replace(/\{(\w+)\}/g, (_, name) => blanks[name]);

language.ready = (async () => {
  const root = document.documentElement;
  let chosen = history.state?.handedOver?.language; // It is there even if nothing can be stored.
  try {
    chosen ??= localStorage.getItem(language.KEY);
  } catch {
    // Site data is blocked.
  }
  if (language.TAGS.includes(chosen)) language.chosen = chosen;
  const tag = language.tagFor(language.chosen);
  if (tag === "en") return;
  root.lang = tag;
  root.dataset.translating = "";
  const parsed = new Promise((done) => document.addEventListener("readystatechange", done));
  try {
    const needs = [language.download(tag), import("./translate.js"), parsed];
    const [catalogText, { translate }] = await Promise.all(needs);
    Object.assign(language, { catalog: JSON.parse(catalogText), catalogText, tag });
    translate(root, language);
    document.querySelector("link[rel=manifest]")?.setAttribute("href", `language-${tag}.webmanifest`);
  } catch (error) {
    console.warn("The translation is left out.", error);
    root.lang = language.tag;
  }
  delete root.dataset.translating;
})();
