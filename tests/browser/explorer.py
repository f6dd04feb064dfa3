"""A monkey with a list: from a given position it presses every button that it comes upon."""

import random
import re
from collections.abc import Callable
from itertools import count, filterfalse
from typing import NamedTuple

from tests.browser.player import assert_shows, go_to, stored_session

KEYS = {"draw": "d", "send-up": "s", "read-table": "t"}
"""The commands that have no button."""

WATCH_THE_WORKER = """window.questions = new Map();
    window.Worker = class extends Worker {
        constructor(...given) {
            super(...given);
            this.addEventListener("message", ({ data }) => {
                const { topic, id, progress } = JSON.parse(data);
                if (!progress && questions.get(topic) === id) questions.delete(topic);
            });
        }
        postMessage(text) {
            const { topic, id, can_wait } = JSON.parse(text);
            if (id && !can_wait) questions.set(topic, id);
            else questions.delete(topic);
            super.postMessage(text);
        }
    };"""
# Buttons of one list are of one kind. A kind is named by where it is and what it is.
# Of the games under New, it takes the one on the table.
NAME_THE_BUTTONS = """window.buttonsOnOffer = () => {
    const found = new Map();
    for (const fold of document.querySelectorAll("details.fold")) fold.open = true;
    // The top dialog's backdrop covers the whole window.
    const inReach = document.elementFromPoint(0, 0).closest(":modal") ?? document;
    for (const button of inReach.querySelectorAll("button:enabled:not([aria-disabled=true])")) {
        if (!button.checkVisibility({ visibilityProperty: true })) continue;
        const tile = button.closest(".game-tile")?.querySelector("b").textContent;
        if (tile && !window["game-title"].textContent.startsWith(tile)) continue;
        const { command, part } = button.dataset;
        const isListed = button.closest("li, .card-keys, #daily-calendar, #stats-games");
        const label = button.ariaLabel ?? button.innerText;
        const what = part ?? (isListed ? button.classList[0] : label);
        const list = button.parentElement.closest("[id]").id;
        const place = button.closest("dialog, #notice, #result, #toolbar")?.id ?? "page";
        let name = /\\d/.test(button.id) ? "" : button.id;
        if (place === "question") name = `question ${window["question-title"].innerText} ${label}`;
        const kind = command ? `${place} ${command}` : name || `${list} ${what ?? "button"}`;
        if (!found.has(kind)) found.set(kind, button);
    }
    return found;
};"""
AT_REST = """async () => {
    const pause = () => new Promise((done) => setTimeout(done, 50));
    await pause();
    for (let waits = 0; questions.size; waits++) {
        if (waits > 2400) throw new Error("The worker does not answer.");
        await pause();
    }
    const open = document.querySelector(":modal") ? "dialog" : root.dataset.side ?? "";
    const place = [location.hash, document.getElementById("moves").textContent];
    return [[...buttonsOnOffer().keys()], open, place];
}"""
PRESS = """(kind) => {
    const button = buttonsOnOffer().get(kind);
    if (!button) return false;
    button.scrollIntoView({ block: "center" });
    const { x, y, width, height } = button.getBoundingClientRect();
    const uppermost = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!button.contains(uppermost)) throw new Error(`${kind} lies under ${uppermost?.outerHTML}`);
    button.click();
    return true;
}"""
# As if another tab had done it.
PUT_BACK = """(items) => {
    const all = Object.keys({ ...localStorage, ...items });
    const keys = all.filter((key) => localStorage[key] !== items[key]);
    localStorage.clear();
    Object.assign(localStorage, items);
    for (const key of keys) dispatchEvent(new StorageEvent("storage", { key }));
}"""
INIT_SCRIPT = WATCH_THE_WORKER + NAME_THE_BUTTONS

_elsewhere = count(900)


def begin_at(page, link, storage):
    """As in a new page with that storage, at a fraction of the cost."""
    go_to(page, f"golf-nowrap/{next(_elsewhere)}")
    page.evaluate(PUT_BACK, storage)
    go_to(page, link)


class Start(NamedTuple):
    link: str
    storage: dict
    again: str = "none"
    """A pattern for the kinds to press here too, though they have been pressed before."""
    on_arrival: Callable = lambda _: None
    typed: str = ""
    """What to put into Paste cards."""
    later: str = "none"
    """A pattern for the kinds that a later start has closer at hand."""


class Route(NamedTuple):
    """How a button came up."""

    direct: tuple
    """Each press brought up the next."""
    whole: tuple
    """Every press since the start."""


class Explorer:
    def __init__(self, page, seed, passes_over="none"):
        """`passes_over` is a pattern for the kinds that it never presses."""
        self.page, self.chance = page, random.Random(seed)
        self.passes_over = re.compile(passes_over).fullmatch
        self.pressed, self.missed = set(), set()

    def explore(self, start):
        self._start, self._routes = start, {}
        self._done = {kind for kind in self.pressed if not re.match(start.again, kind)}
        self._go_to_the_start()
        while waiting := [kind for kind in self._routes if kind not in self._done]:
            at_hand = (kind for kind in waiting if kind in self._on_offer)
            just_come_up = [kind for kind in at_hand if self._routes[kind].whole == self._trail]
            if just_come_up:
                self._press(self.chance.choice(just_come_up))
            else:
                self._seek(waiting[-1])
        self._check_the_table()

    def _seek(self, wanted):
        direct, whole = self._routes[wanted]
        while self._open and not {*direct[1:], wanted} & {*self._on_offer}:
            self.page.keyboard.press("Escape")
            self._look(())
        if self._place == self._first_place and self._follow((*direct, wanted)):
            return
        for presses in dict.fromkeys((direct, whole)):
            self._check_the_table()
            self._go_to_the_start()
            if self._follow((*presses, wanted)):
                return
        self._done.add(wanted)
        self.missed.add(wanted)

    def _follow(self, presses):
        """From the last of them that is on offer. False if one does not come up."""
        at_hand = [index for index, kind in enumerate(presses) if kind in self._on_offer]
        is_fresh = not self._trail
        for kind in presses[max(at_hand) if at_hand and not is_fresh else 0 :]:
            if kind not in self._on_offer:
                return False
            self._press(kind)
        return True

    def _press(self, kind):
        if kind.startswith("key "):
            self.page.keyboard.press(KEYS[kind.split()[-1]])
        elif not self.page.evaluate(PRESS, kind):
            # Work in the background has changed the screen. The button is still to be pressed.
            self._look(self._routes[kind].direct)
            return
        if kind == "new-paste":
            self.page.locator("#own-text").fill(self._start.typed)
        if kind == "companion-type":  # The pad would keep its keys hidden from now on.
            self.page.keyboard.type("no card\n")
            self.page.evaluate(PRESS, kind)
        self._trail += (kind,)
        self._done.add(kind)
        self.pressed.add(kind)
        self._look((*self._routes[kind].direct, kind))

    def _look(self, direct):
        self._on_offer, self._open, place = self.page.evaluate(AT_REST)
        if not self._open:
            self._place = place
        if self._open in ("", "try"):
            self._on_offer += [f"key in the {self._open or 'game'} {command}" for command in KEYS]
        for kind in filterfalse(self.passes_over, self._on_offer):
            if not re.match(self._start.later, kind):
                self._routes.setdefault(kind, Route(direct, self._trail))

    def _check_the_table(self):
        for _ in range(4):
            self.page.keyboard.press("Escape")
        if "/companion" not in self.page.url:
            assert_shows(self.page, stored_session(self.page))

    def _go_to_the_start(self):
        begin_at(self.page, self._start.link, self._start.storage)
        self._start.on_arrival(self.page)
        self._trail = ()
        self._look(())
        self._first_place = self._place
