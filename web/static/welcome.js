// Runs before anything is painted, and decides how the visit begins. It sets `html[data-welcome]`:
//   choose   A newcomer picks a game, and guide.js teaches it.
//   wait     Python is on its way for the first time, and the loading screen fills the wait.

/** How far a newcomer has got. It is stored only until their first deal. */
window.newcomer = {
  KEY: "fairdeal.welcome",

  /** Null for anyone who has been here before. */
  place() {
    try {
      if (!Object.keys(localStorage).some((key) => key.startsWith("fairdeal."))) {
        localStorage[this.KEY] = "{}";
      }
      return JSON.parse(localStorage.getItem(this.KEY));
    } catch (error) {
      return error instanceof SyntaxError ? null : {}; // Where nothing can be stored, all are new.
    }
  },

  keep(place) {
    try {
      // Not if another tab has ended the welcome.
      if (this.KEY in localStorage) localStorage[this.KEY] = JSON.stringify(place);
    } catch {
      // A reload will begin again.
    }
  },

  forget() {
    try {
      localStorage.removeItem(this.KEY);
    } catch {
      // Nothing was stored.
    }
  },
};

{
  const root = document.documentElement;
  const CLAIM = /([1-3])-(\d{1,5})-([1-9]\d{0,3})-([1-4]?\d)/; // as in game/text/claims.py
  const TO_BEAT = new RegExp(`/beat/${CLAIM.source}(?:/|[.,;!?)]*$)`);

  const isStored = () => {
    try {
      return navigator.serviceWorker.controller !== null;
    } catch {
      return false; // There are no service workers, or site data is blocked.
    }
  };

  const preload = (href) =>
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));

  const tell = (part, text) => {
    const element = document.getElementById(`beat-${part}`);
    element.lastElementChild.textContent = text;
    element.hidden = !text;
  };

  const clock = (seconds) => {
    const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
    const pad = (number) => String(number).padStart(2, "0");
    return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
  };

  // The link is anybody's text, and only gives figures.
  const tellWinToBeat = (link) => {
    const claim = link.match(TO_BEAT);
    if (!claim) return;
    const [stars, seconds, moves, streak] = claim.slice(1).map(Number);
    tell("stars", link.includes("/daily/") ? say("{stars} of 3", { stars }) : "");
    tell("time", seconds ? clock(seconds) : "");
    tell("moves", String(moves));
    tell("streak", streak ? String(streak) : "");
    document.getElementById("beat").hidden = false;
  };

  if (!location.hash && newcomer.place()) {
    root.dataset.welcome = "choose";
    preload("{{app}}/guide.js"); // On a slow line, Python's files would hold the guide up.
  } else {
    newcomer.forget();
    preload("{{vendor}}/pyodide.mjs");
    preload("{{vendor}}/pyodide.asm.mjs");
    // By then first-frame.js has had its turn, and start.js has not.
    const fillTheWait = () => {
      if ("restored" in root.dataset || isStored()) return;
      root.dataset.welcome = "wait";
      language.ready.then(() => tellWinToBeat(location.hash));
    };
    document.addEventListener("readystatechange", fillTheWait, { once: true });
  }
}
