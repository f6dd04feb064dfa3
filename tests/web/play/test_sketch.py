"""Entering a game from where it stands: the sketch, the cards after it, and slips in either."""

import pytest

from game.cards import UNSEEN
from game.catalog import CATALOG
from game.companion import companion_from
from game.deal import numbered
from game.diagram import Location, Part, PositionError
from game.moves import DRAW
from game.positions import diagram_of
from game.rules import Shape
from game.session import Session
from tests import pairs
from tests.games import cards, deal
from tests.storage import FakeStorage, export, saved_in, take_in, visit
from tools.benchmarks.taps import card_at, half_way, sketched
from web.features.companion.dealt_places import place_groups
from web.features.companion.entry import CardEntry, gone_so_far, slip_in
from web.features.companion.sketch import Sketch, sketch_from_text, sketch_of
from web.play.game_in_hand import GameInHand
from web.scene import Room
from web.table.scene_builder import scene_on_table

KLONDIKE, PEAKS, PYRAMID = map(half_way, map(deal, ["klondike-draw3/9", "tripeaks/1", "pyramid/1"]))


def outline(diagram):
    return diagram.relabel(lambda _: UNSEEN)._replace(gone=(), knows_stock=False, unread=0)


def begun(storage, table):
    runner = visit(storage, "#golf/1")
    runner.begin(GameInHand(Session(sketched(table).deal())))
    return runner, CardEntry(runner)


def entered(storage, table):
    runner, entry = begun(storage, table)
    while entry.wanted:
        entry.enter(card_at(table, runner.session.deal, entry.wanted[0]))
    return runner, entry


def faces(session):
    sprites = scene_on_table(session, Room(390, 600)).sprites.values()
    return {(one.pile, one.box): one.card.rank for one in sprites if one.is_free}


@pytest.mark.parametrize("game", CATALOG.values(), ids=str)
def test_the_answers_and_the_cards_that_show_give_the_same_table(storage, game):
    for number in (1, 2):
        table = half_way(numbered(game, number))
        runner, _ = entered(storage, table)
        assert outline(diagram_of(runner.session)) == outline(diagram_of(table))._replace(
            pass_number=table.tally.turnovers + 1 if game.passes else 1
        )
        assert faces(runner.session) == faces(table)
        assert not slip_in(runner.session.deal)


def test_it_is_kept_before_any_card_is_named_and_never_counts(storage):
    runner, _ = begun(storage, KLONDIKE)
    take_in(other := FakeStorage(), export(storage))
    (record,) = saved_in(other).games.going_on()
    assert (record.to_deal(), record.counts) == (runner.session.deal, False)


def test_a_card_goes_with_those_on_it_and_comes_back_with_those_under_it():
    sketch = Sketch(PEAKS.game)
    sketch.toggle(3)
    assert sketch.gaps == {3, 9, 10, 18, 19, 20}
    sketch.toggle(20)
    assert sketch.gaps == {9, 18, 19}


def test_only_what_does_not_follow_is_asked():
    def parts(game):
        return {one.location.part for one in Sketch(game).questions} - {Part.TABLE}

    assert parts(CATALOG["golf"]) == parts(CATALOG["tripeaks"]) == {Part.STOCK}
    assert parts(CATALOG["pyramid"]) == {Part.STOCK, Part.WASTE, Part.PASS}
    assert parts(CATALOG["klondike-draw1"]) == {Part.STOCK, Part.FOUNDATIONS}
    assert parts(CATALOG["klondike-draw3-3pass"]) == {Part.STOCK, Part.FOUNDATIONS, Part.PASS}


def test_a_game_that_no_shared_code_knows_is_asked_about_by_its_shape():
    (game,) = pairs.RULE_SETS
    sketch = Sketch(game)
    for answer in (0, 3, *[8] * 11, 2):
        sketch.answer(answer)
    diagram = companion_from(game, sketch.diagram).diagram
    assert (list(map(len, diagram.table[:3])), diagram.face_down[:3]) == ([0, 3, 8], (0, 2, 7))
    assert (diagram.cells, len(diagram.gone)) == ((UNSEEN, UNSEEN, None, None), 11)


def test_with_foundations_and_no_stock_the_cells_hold_the_rest():
    class WithFoundations(pairs.Pairs):
        shape = Shape(pairs.Pairs.shape.table, foundations=8, cells=4)

    sketch = Sketch(WithFoundations())
    for answer in (*(7, 1) * 12, 0, 0, 1, 0, 0, 0, 4, 0, 0, 0):
        sketch.answer(answer)
    assert sketch.is_whole
    assert [pile[-1] for pile in sketch.diagram.foundations] == list(cards("AC 4C"))
    assert sketch.diagram.cells == (UNSEEN, UNSEEN, UNSEEN, None)


def test_a_miscount_is_pointed_at_and_can_be_put_right():
    sketch = sketched(KLONDIKE)
    right = sketch.diagram
    sketch.turn_to(Location(Part.TABLE, 3))
    sketch.answer(2)
    sketch.answer(0)
    with pytest.raises(PositionError, match="Column 4: Its last card must be face up") as fault:
        sketch.deal()
    assert fault.value.locations == (Location(Part.TABLE, 3),)
    sketch.answer(4)
    assert sketch.diagram == right


@pytest.mark.parametrize(("spades", "found"), [(0, 50), (13, 55)])
def test_the_waste_does_not_hide_too_few_cards_or_too_many(spades, found):
    sketch = sketched(KLONDIKE)
    for location, answer in (
        (Location(Part.FOUNDATIONS, 3), spades),
        (Location(Part.STOCK), 16),
    ):
        sketch.turn_to(location)
        sketch.answer(answer)
    with pytest.raises(PositionError, match=f"There are {found} cards here"):
        sketch.deal()


def test_a_table_that_is_cleared_is_refused():
    sketch = sketched(PYRAMID)
    sketch.toggle(0)
    with pytest.raises(PositionError, match="no card to clear"):
        sketch.deal()


def test_a_sketch_comes_back_from_its_text_and_a_damaged_one_does_not():
    sketch = Sketch(PYRAMID.game)
    sketch.toggle(15)
    sketch.answer(0)
    sketch.answer(12)
    again = sketch_from_text(text := sketch.to_text(), PEAKS)
    assert (again.diagram, again.answers, again.asked) == (sketch.diagram, [0, 12, None, None], 2)
    for damaged in ("", "7", text.replace("12", "99"), text.replace("pyramid", "golf")):
        assert sketch_from_text(damaged, PEAKS) is None


def test_a_count_is_corrected_on_the_table_as_it_lies_now_and_the_cards_stay(storage):
    runner, entry = entered(storage, PEAKS)
    runner.make([DRAW])
    entry.enter(PEAKS.position.stock[0])
    sketch = sketch_of(runner.session)
    assert sketch.answers == [0, 13]
    sketch.turn_to(Location(Part.STOCK))
    sketch.answer(11)
    corrected = Session(sketch.deal())
    assert (len(corrected.position.stock), corrected.awaits_cards) == (11, False)
    assert faces(corrected) == faces(runner.session)
    assert corrected.position.waste == runner.session.position.waste


def test_in_a_run_only_the_suit_is_left_to_ask_and_a_wrong_base_can_be_corrected(storage):
    runner, entry = begun(storage, KLONDIKE)
    king, queen, jack = cards("KH QS JS")
    entry.enter(king)
    assert entry.fitting() == cards("QC QS")
    entry.enter(queen)
    entry.correcting = 0
    with pytest.raises(PositionError, match="The Q♠ does not go on the J♠"):
        entry.enter(jack)
    assert runner.session.deal.layout[:2] == (king, queen)
    entry.insist(jack)
    assert (runner.session.deal.layout[:2], entry.fitting()) == ((jack, UNSEEN), cards("TD TH"))


def test_the_cards_that_have_gone_are_named_one_after_another(storage):
    runner, entry = entered(storage, PEAKS)
    gone = runner.session.deal.unnamed_gone
    assert place_groups(runner.session.deal)[-1].places == gone[:1]
    entry.goes_on.connect(lambda place: setattr(entry, "correcting", place))
    entry.correcting = gone[0]
    first, second, *rest = PEAKS.position.waste[:-1]
    assert not entry.can_take_back
    entry.enter(first)
    entry.enter(first)
    entry.take_back()
    assert entry.wanted == gone[1:]
    assert str(gone_so_far(runner.session.deal)) == f"So far: {first.label[:-1]}"
    entry.enter_all((second, *rest))
    assert (entry.wanted, runner.session.view().unnamed_gone) == ((), 0)


def test_a_miscount_that_only_the_cards_bring_out_is_told_once_they_are_named(storage):
    sketch = Sketch(PYRAMID.game)
    for answer in (0, 23, 0, 1):
        sketch.answer(answer)
    runner = visit(storage, "#golf/1")
    runner.begin(GameInHand(Session(sketch.deal())))
    assert not slip_in(runner.session.deal)
    CardEntry(runner).enter_all(cards("KC KD KH KS"))
    assert "One card has gone, which cannot be a king" in str(slip_in(runner.session.deal))
