// The first minute, which cannot wait for Python: the games as pictures, and each one's guide.
// It knows no rules. tools/site/guides.py has recorded every word, and where every card lies.
const { games: GUIDES, words: ENGLISH } = JSON.parse({{guides}}); // As text, it is read sooner than as code.
const [FIRST_GAME] = Object.keys(GUIDES);

const DRAG_FROM_PIXELS = 8;
const DOUBLE_TAP_MILLISECONDS = 350;

const root = document.documentElement;
const element = (id) => document.getElementById(id);
const part = (owner, name) => owner.querySelector(`[data-part=${name}]`);
const stamp = (template) => element(template).content.firstElementChild.cloneNode(true);
const wordsOf = (number) => (language.catalog.guideWords ?? ENGLISH)[number];
const textOf = (number) => wordsOf(number).pieces.map(([text]) => text).join("");
const isReady = () => "ready" in root.dataset;
const isChoosing = () => root.dataset.welcome === "choose";
const tellPython = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));

const dialog = element("guide");
const table = element("guide-table");
const board = element("guide-board");
const end = part(dialog, "end");
const pointers = [...board.querySelectorAll(".pointer")];
const [dashedRing, ring] = pointers;

// The welcome

export function welcome() {
  const linked = location.hash.match(/[a-z]+/)?.[0];
  if (!isChoosing()) return offerWhileWaiting(Object.hasOwn(GUIDES, linked) ? linked : FIRST_GAME);
  const { game, step, isOver } = newcomer.place() ?? {};
  if (!Object.hasOwn(GUIDES, game)) return offerTheGames();
  if (isOver) return dealFirst(game);
  offerTheGames();
  teach(game, step);
}

function offerTheGames() {
  const pictures = Object.keys(GUIDES).map((game, order) => {
    const button = pictureOf(game);
    button.dataset.choose = game;
    button.style.setProperty("--order", order);
    button.onclick = () => teach(game);
    return button;
  });
  element("choose-games").replaceChildren(...pictures);
}

function offerWhileWaiting(game) {
  if (isReady()) return;
  const button = pictureOf(game);
  button.dataset.learn = game;
  button.querySelector("small").replaceWith(stamp("learn-meanwhile"));
  element("welcome-picture").replaceChildren(button);
}

function pictureOf(game) {
  const { title, about, picture } = GUIDES[game];
  const button = stamp("game-picture");
  const cards = button.querySelector(".miniature > *");
  cards.style.cssText = picture.style;
  cards.append(...picture.cards.map((looks) => dress(stamp("card"), looks)));
  button.querySelector("b").textContent = textOf(title);
  button.querySelector("small").textContent = textOf(about);
  return button;
}

function dealFirst(game) {
  const deal = () => {
    newcomer.forget();
    if (!hasLeft) tellPython("first-deal", game);
  };
  endTheChoice();
  if (isReady()) return deal();
  newcomer.keep({ game, isOver: true });
  document.addEventListener("python-ready", deal);
  offerWhileWaiting(game);
  element("loading-next").hidden = false;
  element("loading-progress").focus();
}

function endTheChoice() {
  root.dataset.welcome = "wait";
  element("choose-games").replaceChildren();
  dialog.close();
}

/** A link, or a script's command or file, is meant for the table behind the welcome. */
let hasLeft = false;
function leave() {
  hasLeft = true;
  element("loading-next").hidden = true;
  newcomer.forget();
  if (isChoosing()) endTheChoice();
}

addEventListener("hashchange", () => location.hash && leave());
addEventListener("change", () => isChoosing() && leave(), true);
addEventListener("click", ({ target }) => isChoosing() && target.closest("[data-command]") && leave(), true);
// Nor may a key play there. With the guide open, Python leaves the table alone by itself.
addEventListener("keydown", (event) => isChoosing() && !dialog.open && event.stopPropagation(), true);
part(element("choose"), "skip").onclick = () => dealFirst(FIRST_GAME);

// The guide

/** The game, the pace of animation, the step, the taps that the step still needs, and when it came up. */
let lesson = null;
let laidOut = null;
const nodes = new Map();

export function teach(game, step = 0) {
  const { title, steps } = GUIDES[game];
  element("guide-title").textContent = textOf(title);
  element("guide-dots").replaceChildren(...steps.slice(1).map(() => document.createElement("i")));
  dialog.toggleAttribute("data-first", isChoosing());
  open();
  clear();
  lesson = { game, pace: Number(getComputedStyle(root).getPropertyValue("--pace")) };
  goTo(Object.hasOwn(steps, step) && Number.isInteger(step) ? step : 0);
  dealOut();
}

function open() {
  if (isReady()) return tellPython("show-guide");
  dialog.showModal();
  if (history.state?.depth) return;
  // Entries as web/browser/location.py makes them, so that Python can take them over.
  const visit = history.state?.visit ?? performance.timeOrigin;
  history.replaceState({ visit, depth: 0 }, "");
  history.pushState({ visit, depth: 1 }, "");
}

function clear() {
  for (const node of nodes.values()) node.remove();
  for (const button of [ring, end]) delete button.dataset.guide;
  nodes.clear();
  lesson = laidOut = null;
}

function goTo(step) {
  const { told, rule, asks } = GUIDES[lesson.game].steps[step];
  Object.assign(lesson, { step, taps: [...asks.keys()], since: performance.now() });
  if (isChoosing()) newcomer.keep({ game: lesson.game, step });
  [...element("guide-dots").children].forEach((dot, at) => dot.toggleAttribute("data-done", at < step));
  write(element("guide-rule"), wordsOf(rule));
  paint();
  ask(`${wordsOf(told).spoken} ${wordsOf(rule).spoken}`);
  for (const pointer of pointers) animate(pointer, { opacity: [0, 0, 1] }, 600);
}

function ask(spokenFirst) {
  const words = wordsOf(GUIDES[lesson.game].steps[lesson.step].asks[lesson.taps[0]]);
  dialog.dataset.state = words ? "asking" : "done";
  write(element("guide-ask"), words);
  ring.setAttribute("aria-label", words?.spoken ?? "");
  ring.toggleAttribute("data-guide", Boolean(words));
  end.toggleAttribute("data-guide", !words);
  speak(`${spokenFirst} ${words?.spoken ?? ""}`);
  point();
  (words ? ring : end).focus({ preventScroll: true });
}

/** The cards of a pair may be tapped in either order. */
function tapped(tap) {
  const { taps, target } = frame();
  lesson.taps = lesson.taps.filter((other) => other !== tap);
  if (lesson.taps.length) {
    mark(taps[tap], "selected");
    return ask("");
  }
  goTo(lesson.step + 1);
  for (const one of taps) mark(one, "in-flight");
  if (!lesson.taps.length) sparkle(target ?? taps[tap].place);
}

/** What a tap takes hold of: a slot, or a card and those that lie on it. */
const heldBy = (tap) => tap.nodes.flatMap((name) => nodes.get(name) ?? []);

function mark(tap, state) {
  for (const node of heldBy(tap)) node.setAttribute(`data-${state}`, "");
}

function nudge() {
  dialog.dataset.state = "astray";
  speak(`${element("guide-nudge").textContent} ${ring.getAttribute("aria-label")}`);
  animate(ring, { scale: [1, 1.18, 1, 1.1, 1] }, 700);
  ring.focus({ preventScroll: true });
}

function speak(text) {
  // A fresh node is announced even when its words are the same as the last.
  element("guide-speech").replaceChildren(new Text(text.trim()));
}

function write(paragraph, words) {
  const pieces = (words?.pieces ?? []).map(([text, suit]) => {
    if (!suit) return text;
    const label = Object.assign(document.createElement("span"), { textContent: text });
    label.dataset.cardSuit = suit;
    return label;
  });
  paragraph.replaceChildren(...pieces);
}

end.onclick = part(dialog, "skip").onclick = () => (isChoosing() ? dealFirst(lesson.game) : dialog.close());

dialog.addEventListener("close", () => {
  if (dialog.open) return; // The event comes late, and another guide has begun.
  clear();
  if (isChoosing() && root.dataset.start !== "failed") newcomer.keep({});
});

addEventListener("popstate", () => isReady() || dialog.close());

// Its table

const frame = () => laidOut.frames[lesson.step];

/** Of the rooms that the build has laid the cards out for, the one most like ours. */
function nearestTable() {
  const unlikeness = ({ room: [width, height] }) => {
    const [across, down] = [table.clientWidth / width, table.clientHeight / height].map(Math.log);
    return Math.abs(across) + Math.abs(down) + 2 * Math.abs(across - down);
  };
  return GUIDES[lesson.game].tables.reduce((one, other) => (unlikeness(other) < unlikeness(one) ? other : one));
}

function paint() {
  laidOut ??= nearestTable();
  const changes = laidOut.frames.slice(0, lesson.step + 1).map((one) => one.nodes);
  const { board: size, ...wanted } = Object.assign({}, ...changes);
  board.style.cssText = size[1];
  for (const name of nodes.keys()) {
    if (wanted[name]) continue;
    nodes.get(name).remove();
    nodes.delete(name);
  }
  for (const [name, looks] of Object.entries(wanted)) {
    if (!looks) continue;
    if (!nodes.has(name)) nodes.set(name, board.appendChild(stamp(name.split("-")[0])));
    dress(nodes.get(name), looks);
  }
}

function dress(node, [attributes, style, text]) {
  for (const name of node.getAttributeNames()) {
    if (name.startsWith("data-") && !(name in attributes)) node.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.style.cssText = style;
  if (text !== undefined) node.textContent = textOf(text);
  return node;
}

function point() {
  const { taps = [], target } = frame();
  const [next, partner] = lesson.taps.map((tap) => taps[tap].place);
  const places = [partner ?? target, next, next];
  pointers.forEach((pointer, at) => (pointer.style.cssText = places[at] ?? ""));
}

function animate(node, keyframes, milliseconds, delay = 0) {
  const { pace } = lesson;
  const timing = { duration: milliseconds * pace, delay: delay * pace };
  if (pace) node.animate(keyframes, { ...timing, easing: "ease-out", fill: "backwards" });
}

function dealOut() {
  const cards = [...board.querySelectorAll(".card:not([data-stock])")];
  const fromAbove = { transform: ["translateY(-12%)", "none"], opacity: [0, 1] };
  cards.forEach((card, order) => animate(card, fromAbove, 200, order * 8));
}

function sparkle(place) {
  const burst = board.appendChild(stamp("burst"));
  burst.style.cssText = place;
  const sparks = burst.getAnimations({ subtree: true });
  Promise.allSettled(sparks.map((spark) => spark.finished)).then(() => burst.remove());
}

new ResizeObserver(() => {
  if (!lesson || !dialog.open) return;
  board.dataset.still = "";
  laidOut = null;
  paint();
  point();
  board.getBoundingClientRect(); // makes the browser apply it before motion returns
  delete board.dataset.still;
}).observe(table);

// Taps and drags

let drag = null;
let isAfterDrag = false;

table.addEventListener("click", ({ target }) => {
  if (isAfterDrag || !lesson?.taps.length) return;
  const [next, partner] = lesson.taps;
  if (target === ring) tapped(next);
  else if (target === dashedRing && partner !== undefined) tapped(partner);
  else if (performance.now() - lesson.since > DOUBLE_TAP_MILLISECONDS) nudge();
});

// A key that is held down would run through the whole guide.
dialog.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());

ring.addEventListener("pointerdown", ({ x, y, pointerId, button }) => {
  const cards = heldBy(frame().taps[lesson.taps[0]]);
  if (button || !cards[0].matches(".card")) return;
  drag = { x, y, cards, isHeld: false };
  ring.setPointerCapture(pointerId);
});

ring.addEventListener("pointermove", ({ x, y }) => {
  if (!drag) return;
  const [across, down] = [x - drag.x, y - drag.y];
  drag.isHeld ||= Math.hypot(across, down) > DRAG_FROM_PIXELS;
  if (!drag.isHeld) return;
  for (const card of drag.cards) {
    card.dataset.held = "";
    card.style.transform = `translate(${across}px, ${down}px)`;
  }
});

ring.addEventListener("lostpointercapture", letGo);

ring.addEventListener("pointerup", ({ x, y }) => {
  if (!drag?.isHeld) return;
  const [held, target] = [drag.cards[0], dashedRing].map((node) => node.getBoundingClientRect());
  const hasArrived = Math.abs(held.x - target.x) < held.width && Math.abs(held.y - target.y) < held.height;
  const hasOnlySlipped = Math.hypot(x - drag.x, y - drag.y) < held.width / 2;
  letGo();
  isAfterDrag = true; // A click may follow, in the same task.
  setTimeout(() => (isAfterDrag = false));
  if (hasOnlySlipped) tapped(lesson.taps[0]);
  else if (hasArrived) lesson.taps.forEach(tapped);
  else nudge();
});

function letGo() {
  for (const card of drag?.cards ?? []) {
    card.removeAttribute("data-held");
    card.style.removeProperty("transform");
  }
  drag = null;
}
