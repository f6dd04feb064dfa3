// Fills the wait of a first visit: picks the linked game's rule, and tells the result to beat.
// The link is anybody's text. It only chooses among our own words, and gives figures.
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

  const welcome = (link) => {
    const rules = [...document.querySelectorAll("#welcome [data-game]")];
    const linked = rules.find((rule) => rule.dataset.game === link.match(/[a-z]+/)?.[0]);
    (linked ?? rules[0]).hidden = false;
    const claim = linked && link.match(TO_BEAT);
    if (claim) {
      const [stars, seconds, moves, streak] = claim.slice(1).map(Number);
      tell("stars", link.includes("/daily/") ? `${stars} of 3` : "");
      tell("time", seconds ? clock(seconds) : "");
      tell("moves", String(moves));
      tell("streak", streak ? String(streak) : "");
      document.getElementById("beat").hidden = false;
    }
    root.dataset.welcome = "";
  };

  const hasTable = "restored" in root.dataset;
  if (root.dataset.start !== "too-old" && !hasTable && !isStored()) welcome(location.hash);
}
