"""Spider in the page."""

from playwright.sync_api import expect

from game.moves import DRAW
from game.session import Session
from game.text.links import Link
from tests.browser.player import (
    PHONE,
    assert_shows,
    button,
    card,
    click,
    drag,
    expect_moves,
    expect_notice,
    expect_outcome,
    fingers,
    go_to,
    grip,
    pile,
    touch,
    type_moves,
)
from tests.games import deal, moves, proof_of, random_session
from tests.storage import stored
from tests.tables import scene_at, with_hidden_cards_shuffled
from web.table import intents

WATCH_NAME = """(card) => {
    window.names = [];
    new MutationObserver(() => names.push(card.ariaLabel))
        .observe(card, { attributeFilter: ["aria-label"] });
}"""
# A node that has been through other games has its attributes in another order.
TABLE_AND_WORDS = """() => [...document.querySelectorAll("#header *, #table *, #notice *")].map(
    (node) => [...node.attributes].map(({ name, value }) => `${name}=${value}`).sort()
).concat(["table", "notice", "announcer"].map((id) => document.getElementById(id).textContent))"""


def play_by_touch(page, session, line):
    """With a tap where that makes the move, and else with a drag."""
    for move in line:
        scene = scene_at(session)
        named = session.game.name_card(session.position, move)
        if move == DRAW or intents.tap(session, scene, scene.spot_of(named.card)) == move:
            touch(page, named)
        else:
            start, end = grip(card(page, named.card)), grip(pile(page, move.to))
            fingers(page, ("touchStart", start), ("touchMove", end), ("touchEnd",))
        session.play(move)
        expect_moves(page, session.cursor)


def test_a_mixed_sequence_goes_over_step_by_step_and_comes_back_at_one_undo(open_page, reload, axe):
    name, opening = "spider-2suit/29", moves("1>4 1>9 7>4 7>10")
    session = Session(deal(name), [*opening, *moves("4>8 4>10 8>10")])
    waiting, head, _ = session.line[4:]
    page = open_page(f"#{name}", storage=stored(name, opening), reduced_motion=False)
    card(page, waiting.card).evaluate(WATCH_NAME)
    click(page, head)
    expect_moves(page, 7)
    page.wait_for_function("() => names.length > 1")
    assert [said.partition(", ")[2] for said in page.evaluate("names")] == ["column 8", "column 10"]
    assert_shows(page, session)

    page.emulate_media(reduced_motion="reduce")
    reload(page)
    for again in (lambda: button(page, "Redo").click(), lambda: drag(page, head)):
        button(page, "Undo").click()
        expect_moves(page, 4)
        again()
        assert_shows(page, session)
    button(page, "Undo").click()
    pile(page, "stock").focus()
    type_moves(page, head)
    assert_shows(page, session)
    assert axe(page) == []


def test_a_win_by_touch_with_a_refused_draw_and_a_finished_suit(open_page):
    name = "spider-1suit/4"
    whole = Session(deal(name), proof_of(deal(name)))
    positions = [stage.position for stage in whole.stages]
    held_up = max(at for at, one in enumerate(positions) if one.stock and not one.can_draw)
    last_feat = next(at for at, one in enumerate(positions) if len(one.finished) == 7)
    session = Session(whole.deal, whole.moves[:held_up])
    page = open_page(f"#{name}", storage=stored(name, session.moves), **PHONE)
    touch(page, DRAW)
    expect_notice(page, "You cannot draw while a column is empty.")
    play_by_touch(page, session, whole.moves[held_up:last_feat])
    expect(page.locator("#announcer")).to_contain_text("That makes 7 of 8.")
    assert_shows(page, session)
    play_by_touch(page, session, whole.moves[last_feat:])
    expect_outcome(page, "won")


def test_the_page_is_the_same_wherever_the_hidden_twins_lie(open_page):
    played = random_session(deal("spider-2suit/1").game, 3, 12)
    first = Session(played.deal._replace(number=None), played.moves)
    page, pictures = open_page("#spider-2suit/1"), []
    for session in (first, with_hidden_cards_shuffled(first)):
        go_to(page, str(Link(session.deal)))
        drag(page, *session.moves)
        assert_shows(page, session)
        pictures.append(page.evaluate(TABLE_AND_WORDS))
    assert pictures[0] == pictures[1]
