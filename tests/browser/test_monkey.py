"""Seeded nonsense, after which the page must still equal the engine."""

import random

import pytest

from tests.browser.player import SIZES, assert_shows, go_to, stored_session

ACTIONS, CHECK_EVERY = 1000, 100
KEYS = [*"dddduurrh1234567ftn", "Enter", "Enter", "Space", "Escape", "Tab"]
ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]
PLACES = """() => [...document.querySelectorAll("[data-free], [data-pile], #toolbar button")]
    .map((element) => element.getBoundingClientRect())
    .filter(({ width }) => width).map(({ x, y, width }) => [x + width / 2, y + 8])"""
ALL_IN_PLACE = """() => [...document.querySelectorAll("#board > .card")].filter((card) => {
    const board = card.parentNode, frame = board.getBoundingClientRect();
    const box = card.getBoundingClientRect();
    const unit = frame.width / board.style.getPropertyValue("--across");
    const off = (actual, name) => Math.abs(actual - unit * card.style.getPropertyValue(name));
    // A card that lies askew on the waste has turned about its middle.
    const x = box.x + (box.width - card.offsetWidth) / 2;
    const y = box.y + (box.height - card.offsetHeight) / 2;
    return off(x - frame.x, "--x") > 1 || off(y - frame.y, "--y") > 1;
}).length === 0"""


class Monkey:
    def __init__(self, page, seed, reload):
        self.page, self.chance, self._reload = page, random.Random(seed), reload
        self.places = page.evaluate(PLACES)

    def act(self):
        weights = {
            self.tap: 300,
            self.drag: 150,
            self.key: 400,
            self.escape: 130,
            self.resize: 15,
            self.reload: 2,
        }
        self.chance.choices(list(weights), weights.values())[0]()

    def somewhere(self):
        if self.chance.random() < 0.1:
            self.places = self.page.evaluate(PLACES)
        if self.chance.random() < 0.8:
            return self.chance.choice(self.places)
        return [self.chance.uniform(0, side) for side in self.page.viewport_size.values()]

    def tap(self):
        self.page.mouse.click(*self.somewhere())

    def drag(self):
        mouse = self.page.mouse
        mouse.move(*self.somewhere())
        mouse.down()
        mouse.move(*self.somewhere())
        if self.chance.random() < 0.2:
            self.key()
        mouse.up()

    def key(self):
        self.page.keyboard.press(self.chance.choice(KEYS + ARROWS))

    def escape(self):
        self.page.keyboard.press("Escape")

    def resize(self):
        width, height = self.chance.choice(SIZES)
        self.page.set_viewport_size({"width": width, "height": height})

    def reload(self):
        self._reload(self.page)


@pytest.mark.parametrize(("link", "seed"), [("#klondike-draw3/24", 1), ("#tripeaks/1", 2)])
def test_the_page_equals_the_engine_after_any_input(open_page, reload, link, seed):
    # The one link on the page leads away from it.
    stay = "onclick = (event) => { if (event.target.closest('a[href]')) event.preventDefault() }"
    page = open_page(link, reduced_motion=False, init_script=stay)
    monkey, most_moves = Monkey(page, seed, reload), 0
    for _ in range(ACTIONS // CHECK_EVERY):
        for _ in range(CHECK_EVERY):
            monkey.act()
        for _ in range(4):
            monkey.escape()
        page.wait_for_function(
            "() => !/Finding|Looking/.test(document.getElementById('notice').innerText)"
        )
        monkey.escape()
        if "/companion" in page.url:  # Its cards go unnamed, and it has tests of its own.
            go_to(page, link)
        session = stored_session(page)
        assert_shows(page, session)
        page.wait_for_function(ALL_IN_PLACE)
        most_moves = max(most_moves, session.cursor)
    assert most_moves > 5
