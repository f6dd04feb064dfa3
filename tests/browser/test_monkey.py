"""Seeded nonsense from the middle of every game. The page must still equal the engine after it.

What is the same in every game is explored in one of them, and only that one has the worker do its
chores meanwhile. The other games take turns in one page.
"""

import random
from contextlib import suppress
from datetime import date
from functools import cache
from itertools import filterfalse

import pytest

from game.advice import autoplay
from game.cards import spell
from game.catalog import FAMILIES
from game.coach.books import rate_ended_game
from game.companion import blank_deal, forget_card
from game.daily import daily_deal, daily_series
from game.jobs import complete
from game.moves import DRAW
from game.session import Session
from game.text.claims import Claim, encode_line
from game.text.links import Link, link_to
from tests.browser.conftest import NO_PIXELS, PLAIN
from tests.browser.explorer import INIT_SCRIPT, Explorer, Start, begin_at
from tests.browser.player import SIZES, assert_shows, at, click, go_to, stored_session
from tests.companion import begun, followed, taken_up
from tests.games import deal, proof_of
from tests.storage import FakeStorage, stored, tab
from tools.site.chromium import find_lightest_chromium
from web.features import COMMANDS
from web.features.review.unrated_games import keep_rating, next_unrated
from web.play.daily_record import choose_my_day

DEALS = {
    "tripeaks": "tripeaks/1",
    "klondike": "klondike-draw3/9",
    "golf": "golf/1",
    "pyramid": "pyramid/1",
    "freecell": "freecell/1",
    "spider": "spider-1suit/1",
}
"""Each can be won, and the simple player loses it by a mistake."""
IN_FULL = "golf"
GROUPS = [
    [name for name in FAMILIES if name != IN_FULL],
    pytest.param([IN_FULL], marks=pytest.mark.chores),
]
THE_SAME_IN_EVERY_GAME = (
    r"\S+ (Close|Cancel|Resume|Done)|question .* (Not now|Keep it)|import|new-back|reset-stats"
    r"|daily-(calendar day|earlier|later|share)|nickname-.*|(continue|recent|stats-costs)-list .*"
    r"|notice review|retry-anyway|help Show me how to play|companion-(type|back|cancel)"
)
TODAY = date(2026, 6, 10)
MIDDLE = 15
ABOUT_THE_POSITION = (
    "notice|key|question Show the solution"
    "|(more|toolbar|new) (more|hint|undo|redo|restart|stuck|review|share)"
)
OUT_OF_A_REVIEW = "lesson-show|review-(watch|retry)"
NOT_IN_THE_GAME = {
    "tripeaks": {"finish", "companion-other-rank"},
    "klondike": {"name-gone"},
    "golf": {"finish", "companion-other-rank"},
    "pyramid": {"finish", "companion-other-rank"},
    "freecell": {"name-gone", "own-turn", "show-stock"},
    "spider": {"name-gone", "companion-other-rank"},
}
BUTTONS_WITH_A_NAME = """() => [...document.querySelectorAll("button[id]:not([data-command])")]
    .map((button) => button.id).filter((name) => !/\\d|^question-/.test(name))"""
NEED_AN_OCCASION = {
    *("loading-retry", "update-reload"),  # test_start.py, test_offline.py
    "data-unreadable",  # test_nothing_lost.py
    "play-again",  # test_daily.py
    "review-cancel",  # test_advisers.py
}
ROMPS, ACTIONS_IN_A_ROMP = 5, 100
KEYS = [*"dddduurrh1234567890fcstn", "Enter", "Enter", "Space", "Escape", "Tab"]
ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]
PLACES = """() => [...document.querySelectorAll("[data-free], [data-pile], #toolbar button")]
    .map((element) => element.getBoundingClientRect())
    .filter(({ width }) => width).map(({ x, y, width }) => [x + width / 2, y + 8])"""
ALL_IN_PLACE = """() => [...document.querySelectorAll("#board > .card")].filter((card) => {
    if (!card.style.getPropertyValue("--x")) return false; // It is left over from a larger deck.
    const board = card.parentNode, frame = board.getBoundingClientRect();
    const box = card.getBoundingClientRect();
    const unit = frame.width / board.style.getPropertyValue("--across");
    const off = (actual, name) => Math.abs(actual - unit * card.style.getPropertyValue(name));
    // A card that lies askew on the waste has turned about its middle.
    const x = box.x + (box.width - card.offsetWidth) / 2;
    const y = box.y + (box.height - card.offsetHeight) / 2;
    return off(x - frame.x, "--x") > 1 || off(y - frame.y, "--y") > 1;
}).length === 0"""


@pytest.fixture(scope="module")
def browser(browser):
    """These pages live for minutes, so here it pays to have their code optimised."""
    launch = browser.browser_type.launch
    with launch(executable_path=find_lightest_chromium(), args=[*PLAIN, NO_PIXELS]) as optimising:
        yield optimising


def assert_comes_to_show(page, session):
    """A move of several legs is still being shown when the game is past it."""
    for _ in range(20):
        with suppress(AssertionError):
            return assert_shows(page, session)
        page.wait_for_timeout(500)
    return assert_shows(page, session)


class Monkey:
    def __init__(self, page, seed, reload):
        self.page, self.chance, self._reload = page, random.Random(seed), reload
        self.places = page.evaluate(PLACES)

    def romp(self, link):
        """Checks the page afterwards, and gives the position. It ends in the game of the link."""
        page = self.page
        for _ in range(ACTIONS_IN_A_ROMP):
            self.act()
        for _ in range(4):
            self.escape()
        page.wait_for_function(
            "() => !/Finding|Looking/.test(document.getElementById('notice').innerText)"
        )
        self.escape()
        if "/companion" in page.url:  # Its cards go unnamed, and it has tests of its own.
            go_to(page, link)
        session = stored_session(page)
        assert_comes_to_show(page, session)
        page.wait_for_function(ALL_IN_PLACE)
        if session.game.family != deal(link).game.family:
            go_to(page, link)
        return session.position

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


@pytest.mark.parametrize("families", GROUPS, ids=" ".join)
def test_the_page_equals_the_engine_after_any_input(open_page, reload, families):
    # The one link on the page leads away from it.
    stay = "onclick = (event) => { if (event.target.closest('a[href]')) event.preventDefault() }"
    page = open_page("#golf/2", reduced_motion=False, init_script=stay)
    for family in families:
        link = DEALS[family]
        middle = Session(deal(link), winning(deal(link))[:MIDDLE])
        begin_at(page, link, stored(link, middle.moves))
        monkey = Monkey(page, family, reload)
        positions = {middle.position, *(monkey.romp(link) for _ in range(ROMPS))}
        assert len(positions) > 2, link


winning = cache(proof_of)


def daily_about_to_be_won(family, *, is_the_last):
    """It is the last of a day that has no other daily, or in one game, of a day that has all."""
    game = FAMILIES[family].dailies[-1].game
    storage, daily = FakeStorage(), daily_deal(game, TODAY)
    day = list(daily_series()) if family == IN_FULL or not is_the_last else [game]
    for other in day if is_the_last else ():
        if other is not game:
            tab(storage, daily_deal(other, TODAY), winning(daily_deal(other, TODAY)))
    choose_my_day(tab(storage, daily, winning(daily)[:-1]).saved, day)

    def win_it(page):
        click(page, winning(daily)[-1])

    session = Session(daily, winning(daily))
    friends = Claim(2, 90, session.cursor, session.tally.longest, encode_line(session))
    again = "toolbar (daily|more)|more stats"  # Stats has more buttons once a game has counted.
    return Start(f"{game.name}/daily/beat/{friends}", storage.items, again, win_it)


def go_to_the_last_move(page):
    page.locator("#review-busy").wait_for(state="hidden")
    page.get_by_role("slider").press("End")
    page.get_by_role("slider").press("ArrowLeft")


def given_up_and_rated(name, moves):
    """Stats then says what the game cost, with no wait for the worker."""
    storage = FakeStorage()
    runner = tab(storage, name, moves)
    runner.give_up()
    game = next_unrated(runner.saved, set())
    rating = rate_ended_game(game.session, game.dealt, game.session.moves)
    keep_rating(runner.saved, game, complete(rating))
    return storage.items


def starts_in(name):
    dealt = deal(name)
    family, face_up = dealt.game.family, f"{dealt.game.dealt_open().name}/{dealt.number}"
    line, typed = winning(dealt), spell(dealt.layout)
    complete(autoplay(lost := Session(dealt), "simple"))
    mid_game = ABOUT_THE_POSITION + (f"|{OUT_OF_A_REVIEW}" if family == IN_FULL else "")
    another_game = stored("golf/3", [DRAW])
    yield Start(name, stored(name, lost.line) | another_game, typed=typed, later="companion-pencil")
    yield Start(name, stored(name, line[:MIDDLE]), mid_game)
    yield Start(name, stored(name, line[:-3]), later="result (share|next-deal)")
    with_settings = stored(face_up, line[:5], nudge="on", light="on")
    yield Start(face_up, with_settings, "toolbar (hint|more)")
    yield Start(str(Link(dealt, lost.moves)), {}, "review-retry", go_to_the_last_move)
    if family == IN_FULL:
        yield Start(name, given_up_and_rated(name, lost.line), "toolbar more|more stats")
    yield daily_about_to_be_won(family, is_the_last=False)

    yield Start(str(link_to(followed(dealt, line[:12]))), {}, mid_game)
    yield Start(str(link_to(followed(dealt, line[:-1]))), {})
    yield Start(str(link_to(taken_up(Session(dealt, line[:12])))), {})
    one_to_name = forget_card(begun(dealt), Session(blank_deal(dealt.game)).unnamed[0])
    again = "companion-(ranks|suits)|toolbar new|new-games options|new-paste"
    yield Start(str(link_to(one_to_name)), {}, again, typed="?? ?? " + typed[6:])
    yield daily_about_to_be_won(family, is_the_last=True)


@pytest.mark.parametrize("families", GROUPS, ids=" ".join)
def test_every_command_and_every_button_works_from_mid_game(open_page, monkeypatch, families):
    monkeypatch.setattr("web.play.first_game.today", lambda: TODAY)
    script = f"{at(f'{TODAY}T12:00:00Z')};{INIT_SCRIPT}"
    page = open_page("#golf/2", init_script=script)
    never_pressed = {family: explore(page, family) - NEED_AN_OCCASION for family in families}
    assert never_pressed == {family: NOT_IN_THE_GAME[family] for family in families}


def explore(page, family):
    """The commands and buttons that it never came to press."""
    explorer = Explorer(page, family, "none" if family == IN_FULL else THE_SAME_IN_EVERY_GAME)
    for start in starts_in(DEALS[family]):
        explorer.explore(start)
    commands = {one.name for one in COMMANDS} - {kind.split()[-1] for kind in explorer.pressed}
    named = filterfalse(explorer.passes_over, page.evaluate(BUTTONS_WITH_A_NAME))
    return commands | ({*named, *explorer.missed} - explorer.pressed)
