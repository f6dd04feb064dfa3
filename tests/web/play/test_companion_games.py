"""A companion game in the player's hand: what is asked, what is stored, and what never is."""

import json

import pytest

from game.cards import UNSEEN
from game.catalog import CATALOG, FAMILIES
from game.companion import blank_deal, play_on
from game.errors import InputError
from game.moves import DRAW, Move
from game.phrase import CardsAs, Voice, paragraph, say
from game.session import Session
from game.text.links import link_to
from tests.companion import begun, followed, same_move
from tests.games import cards, deal, random_session, winning_line
from tests.storage import FakeStorage, export, read_backup, saved_in, tab, take_in, visit
from web.features.companion.dealt_places import place_groups, place_name, where_it_shows
from web.features.companion.entry import CardEntry, held_up, link_to_share, wound_back
from web.names import capitalised
from web.scene import Room
from web.table import speech
from web.table.dress import card_on_table
from web.table.scene_builder import scene_on_table

PEAKS, LINE = deal("tripeaks/1"), winning_line("tripeaks/1")


def answer(runner, real=PEAKS):
    entry = CardEntry(runner)
    while entry.wanted:
        entry.enter(real.layout[entry.wanted[0]])


def accompanied(storage, moves=(), this_tab=None):
    runner = visit(storage, "#tripeaks/companion", this_tab=this_tab)
    answer(runner)
    for move in moves:
        runner.make([same_move(move, Session(PEAKS), runner.session)])
        answer(runner)
    return runner


def state_of(runner):
    return runner.session.deal, runner.session.line, runner.session.cursor


def test_it_is_saved_after_every_entry_and_resumes_by_any_way_in(storage):
    this_tab = FakeStorage()
    runner = visit(storage, "#tripeaks/companion", this_tab=this_tab)
    entry = CardEntry(runner)
    while entry.wanted:
        stale = f"#{link_to(runner.session)}"
        entry.enter(PEAKS.layout[entry.wanted[0]])
        for other in (
            visit(storage, stale, this_tab=this_tab, reloaded=True),
            visit(storage, f"#{link_to(runner.session)}"),
            visit(storage),
        ):
            assert (other.in_hand.id, state_of(other)) == (runner.in_hand.id, state_of(runner))


def test_another_game_leaves_it_under_continue_with_its_undone_moves(storage):
    runner = accompanied(storage, LINE[:5])
    runner.undo()
    before, game_id = state_of(runner), runner.in_hand.id
    runner.deal(deal("klondike-draw1/2"), give_up=True)
    runner.resume(game_id)
    assert state_of(runner) == before


def test_a_shared_link_opens_the_same_game_for_a_friend(storage):
    runner = accompanied(storage, LINE[:5])
    link = link_to_share(runner.session.deal, runner.session)
    assert state_of(visit(FakeStorage(), f"#{link}")) == state_of(runner)


def test_a_link_whose_moves_are_illegal_is_refused(storage):
    assert not visit(storage, f"#tripeaks/companion/{'0' * 52}/moves/9").in_hand.is_companion


def test_a_win_with_hints_and_a_winning_line_leaves_no_trace(storage):
    runner = accompanied(storage, LINE[:-1])
    dealt = runner.session.deal
    assert not runner.saved.histories.line_would_cost_a_win(dealt)
    runner.note_help(dealt)
    runner.note_line_shown(dealt)
    runner.give_up()
    runner.make([same_move(LINE[-1], Session(PEAKS), runner.session)])
    assert runner.in_hand.is_won
    assert {key.split(".")[1] for key in storage.items} == {"table", "closing"}
    assert tab(storage, "tripeaks/1").in_hand.counts


def test_safe_cards_stay_where_the_real_ones_lie(storage):
    real = deal("klondike-draw1/1")
    real = real._replace(layout=tuple(sorted(real.layout)))
    runner = visit(storage, "#klondike-draw1/companion")
    runner.saved.settings.update({"send-safe": "on"})
    answer(runner, real)
    assert real.game.safe_move(runner.session.position)
    runner.make([DRAW])
    assert runner.session.line == [DRAW]


def test_a_tab_takes_over_the_entries_of_another(storage):
    first = accompanied(storage)
    second = visit(storage)
    second.make([DRAW])
    answer(second)
    first.make([DRAW])
    assert state_of(first) == state_of(second)


def test_the_31st_drops_none(storage):
    ids = [accompanied(storage, LINE[:1]).in_hand.id for _ in range(31)]
    assert [one.id for one in saved_in(storage).games.companions.records()] == ids[::-1]


def test_a_backup_holds_it_and_never_undoes_later_entries(storage):
    runner = accompanied(storage, LINE[:3])
    early, elsewhere = export(storage), FakeStorage()
    runner.make([DRAW])
    assert take_in(storage, early).companions == 0
    assert [take_in(elsewhere, file).companions for file in (early, export(storage))] == [1, 1]
    assert (
        saved_in(elsewhere).games.companions.open(runner.in_hand.id).session.line
        == runner.session.line
    )


def test_both_copies_are_kept_of_one_that_went_two_ways(storage):
    here, elsewhere = accompanied(storage, LINE[:1]), FakeStorage()
    take_in(elsewhere, export(storage))
    there = visit(elsewhere, f"#{link_to(here.session)}")
    for runner, move in ((here, LINE[1]), (there, DRAW)):
        runner.make([same_move(move, Session(PEAKS), runner.session)])
        answer(runner)
    both = {tuple(runner.session.line) for runner in (here, there)}
    assert len(both) == 2
    take_in(storage, export(elsewhere))
    here.refresh()
    first = tuple(here.session.line)
    (other,) = here.saved.games.set_aside.records()
    here.take_up(other)
    assert {first, tuple(here.session.line)} == both
    assert take_in(FakeStorage(), export(storage))[2:4] == (1, 1)


def test_an_old_backup_does_not_bring_back_one_that_was_won(storage):
    runner = accompanied(storage, LINE[:-1])
    file = export(storage)
    runner.make([same_move(LINE[-1], Session(PEAKS), runner.session)])
    assert not take_in(storage, file).changed_anything
    assert runner.saved.games.companions.records() == []


def test_a_backup_that_would_count_a_companion_game_is_refused(storage):
    accompanied(storage)
    backup = json.loads(export(storage))
    backup["games"], backup["companions"] = backup["companions"], []
    with pytest.raises(InputError, match="companions"):
        read_backup(json.dumps(backup))


def test_typed_cards_are_taken_all_or_none(storage):
    runner = visit(storage, "#klondike-draw1/companion")
    entry = CardEntry(runner)
    for typed, cause in (("AS 2S AS", "A♠ is in the game"), ("AS " * 8, "only 7 are asked")):
        with pytest.raises(InputError, match=cause):
            entry.enter_all(cards(typed))
    assert len(entry.wanted) == 7
    entry.enter_all(cards("AS 2S 3S"))
    entry.take_back()
    assert runner.session.deal.layout[:6] == (*cards("AS"), UNSEEN, *cards("2S"), *[UNSEEN] * 3)


def test_a_correction_that_holds_up_the_moves_says_which(storage):
    runner = accompanied(storage, LINE[:4])
    entry, first = CardEntry(runner), next(at for at, move in enumerate(LINE) if move.card)
    assert held_up(runner.session) is None
    entry.correcting = PEAKS.layout.index(LINE[first].card)
    entry.enter(LINE[first].card._replace(rank=(LINE[first].card.rank + 5) % 13 + 1))
    assert str(held_up(runner.session)[0]) == f"Move {first + 1} no longer fits"


def test_choosing_an_earlier_card_as_the_wrong_one_says_that_the_table_went_back(storage):
    runner = visit(storage, "#pyramid/companion")
    real, entry = deal("pyramid/1"), CardEntry(runner)
    for _ in range(5):
        answer(runner, real)
        runner.make([DRAW])
    assert str(wound_back(runner.session)) == ""
    entry.enter(real.layout[30], instead_of=30)
    assert (runner.session.cursor, entry.wanted) == (2, (30,))
    assert (
        str(wound_back(runner.session)) == "The table is back at move 2 for now. No move is lost."
    )
    entry.enter(real.layout[33])
    assert (runner.session.cursor, str(wound_back(runner.session))) == (5, "")


@pytest.mark.parametrize("game", CATALOG.values(), ids=str)
def test_the_table_shows_each_card_asked_for_and_no_suit_that_was_not_given(game):
    real = random_session(game, 2, 12)
    session = followed(real.deal, real.moves)
    session.restart()
    blank = visit(FakeStorage(), f"#{game.name}/companion").session
    sprites = scene_on_table(blank, Room(390, 500)).sprites
    asked = {spot.number for spot, one in sprites.items() if one.look}
    assert asked <= set(blank.unnamed)
    assert game.is_open or asked == set(blank.unnamed)
    assert {one.face for one in sprites.values()} == {"?"}

    session.seek(len(session.line))
    scene = scene_on_table(session, Room(390, 500))
    shown = [card_on_table(one, "", has_focus=False)[0] for one in scene.sprites.values()]
    names = " ".join(str(one.name) for one in (*scene.sprites.values(), *scene.slots.values()))
    assert {len(one["data-face"]) for one in shown if "data-face" in one} == {1 + game.suits_matter}
    assert any(suit in names for suit in ("clubs", "hearts", "spades")) == game.suits_matter


def test_words_lose_their_suits():
    king, ten, jack, seven = cards("KH TS JD 7C")
    put = say("Put the {card} on the {target}.", card=ten, target=jack)
    words = paragraph([capitalised(king.name), put, seven.name])
    assert Voice(CardsAs.RANKS).render(words) == "King Put the 10 on the jack. 7"


def test_so_does_the_reason_why_a_move_is_refused():
    session = Session(PEAKS)
    with pytest.raises(InputError) as refusal:
        session.play(Move(PEAKS.layout[0]))
    rank = say("{card:rank}", card=PEAKS.layout[0])
    assert Voice(CardsAs.RANKS).render(refusal.value.words) == f"The {rank} is still covered."


@pytest.mark.parametrize("game", [family.default for family in FAMILIES.values()], ids=str)
def test_every_dealt_place_has_a_name_of_its_own(game):
    deal, size = blank_deal(game), len(game.deck)
    assert len({str(place_name(deal, place)) for place in range(size)}) == size
    assert len(place_groups(deal)) <= len(game.shape.table.sizes) + 5


def test_places_are_named_as_the_cards_lie():
    names = [str(place_name(PEAKS, place)) for place in (2, 18, 28, 29)]
    assert names == ["Row 1, card 3", "Row 4, card 1", "Waste", "Stock, card 1"]


def test_two_cards_of_one_rank_are_told_apart():
    first, second, three = cards("2H 2D 3S")
    words = say(
        "Put the {a} on the {c}. You could play the {b}, but the {a} frees more.",
        a=first,
        b=second,
        c=three,
    )
    text = Voice(CardsAs.RANKS).render(words)
    assert text == "Put the 2 on the 3. You could play the other 2, but the 2 frees more."


@pytest.mark.parametrize(
    ("name", "places", "told"),
    [
        ("tripeaks/1", ["Top of the waste"], "a new card"),
        ("spider-2suit/1", [f"Drawn onto column {at}" for at in range(1, 11)], "new card"),
        ("pyramid/1", ["Top of the stock"], "a new card"),
        (
            "klondike-draw3/1",
            ["Waste, card 3 from the top", "Waste, card 2 from the top", "Top of the waste"],
            "3 new cards",
        ),
    ],
)
def test_a_turned_card_is_asked_for_by_where_it_lies(name, places, told):
    session = begun(deal(name))
    play_on(session, [DRAW])
    assert [str(where_it_shows(session, place)) for place in session.unnamed] == places
    assert told in str(speech.moves_made(session, 0))
    last = where_it_shows(session, len(session.game.deck) - 1)
    assert str(last).startswith(("Stock, card", "Draw 5, column 10"))
