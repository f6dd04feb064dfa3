"""Naming and correcting cards, and the text that holds it all."""

import datetime

import pytest

from game.cards import DECK, SPADES, UNSEEN, Card, parse_card
from game.catalog import CATALOG, find_game
from game.companion import (
    blank_deal,
    clashing_places,
    companion_from,
    forget_card,
    known_at,
    name_card,
    play_on,
    remembered_places,
)
from game.diagram import Diagram, foundation
from game.errors import InputError
from game.moves import DRAW
from game.session import Session
from game.text.links import decode_deal, encode_deal, link_to, parse_link
from tests.companion import begun, dealt_places, followed
from tests.games import deal, proof_of, random_session, spider_win, winning_line
from tools.benchmarks.companion import name_what_shows

TODAY = datetime.date(2026, 12, 25)
PEAKS, PEAKS_LINE = deal("tripeaks/1"), winning_line("tripeaks/1")
KLONDIKE = deal("klondike-draw3/24")
KLONDIKE_LINE = proof_of(KLONDIKE)


def by_place(session):
    return [dealt_places(session.deal, move) for move in session.line]


def reloaded(session):
    link = parse_link(str(link_to(session)), TODAY)
    return Session(link.deal, link.played)


@pytest.mark.parametrize("game", CATALOG.values(), ids=str)
def test_it_knows_just_the_cards_that_have_shown_and_a_link_holds_them(game):
    real = random_session(game, 3, 40)
    session = followed(real.deal, real.moves)
    entered, seen = session.deal.companion.entered, real.stages[-1].seen
    for given, card in zip(entered, real.deal.layout, strict=True):
        if given != UNSEEN:
            assert card in seen
            assert given == card.face if game.suits_matter else given.rank == card.rank
    assert len(seen) == len(session.stages[-1].seen)
    assert by_place(session) == by_place(real)
    assert (reloaded(session).deal, reloaded(session).moves) == (session.deal, session.moves)


def test_a_draw_of_three_asks_for_three_and_takes_no_move_meanwhile():
    session = begun(KLONDIKE)
    play_on(session, [DRAW, DRAW])
    assert (session.cursor, session.unnamed) == (1, (28, 29, 30))


def test_the_last_card_fills_itself_in():
    session = followed(KLONDIKE, KLONDIKE_LINE)
    assert session.deal.layout == KLONDIKE.layout
    assert session.deal.companion.entered.count(UNSEEN) == 1


def test_without_suits_so_do_the_last_cards_of_one_rank():
    session = Session(blank_deal(find_game("tripeaks-open")))
    for place, card in enumerate(sorted(DECK)[:47]):
        session = name_card(session, place, card)
    assert len(session.unnamed) == 5
    session = name_card(session, 47, parse_card("QS"))
    assert [card.rank for card in session.deal.layout[47:]] == [12, 13, 13, 13, 13]


def test_a_card_is_used_up_by_its_one_copy_or_its_rank_by_all_four():
    klondike = begun(KLONDIKE).deal
    assert clashing_places(klondike, 1, klondike.layout[0]) == (0,)
    assert clashing_places(klondike, 0, klondike.layout[0]) == ()
    session, seven = Session(blank_deal(PEAKS.game)), parse_card("7H")
    for place in (18, 19, 20, 21):
        assert clashing_places(session.deal, place, seven) == ()
        session = name_card(session, place, seven)
    assert clashing_places(session.deal, 22, seven) == (18, 19, 20, 21)
    with pytest.raises(InputError, match="more than once"):
        name_card(session, 22, seven)


def test_a_correction_that_the_moves_allow_keeps_them_and_the_cursor():
    session = begun(KLONDIKE)
    for _ in range(2):
        play_on(session, [DRAW])
        session = name_what_shows(session, KLONDIKE)
    session.undo()
    corrected = name_card(session, 28, KLONDIKE.layout[1])
    assert (corrected.line, corrected.cursor) == ([DRAW, DRAW], 1)
    assert corrected.position.waste[0] == KLONDIKE.layout[1]


def spoilt_peaks():
    """After twelve moves, the card of the last one played is said to be of another rank."""
    session = followed(PEAKS, PEAKS_LINE[:12])
    cursor = max(at for at, move in enumerate(session.line[:-1]) if move.card)
    card = session.line[cursor].card
    place = session.deal.layout.index(card)
    return session, name_card(session, place, Card((card.rank + 5) % 13 + 1, 0)), cursor, place


def test_moves_that_a_correction_makes_illegal_wait_even_over_a_reload():
    session, spoilt, cursor, place = spoilt_peaks()
    assert spoilt.cursor == len(spoilt.line) == cursor
    assert len(spoilt.deal.companion.waiting) == 12 - cursor
    mended = name_card(reloaded(spoilt), place, PEAKS.layout[place])
    assert (by_place(mended), mended.cursor) == (by_place(session), 12)
    assert not mended.deal.companion.waiting


def test_a_new_move_drops_them_but_not_the_cards_that_they_showed():
    session, spoilt, _, _ = spoilt_peaks()
    play_on(spoilt, [DRAW])
    assert not spoilt.deal.companion.waiting
    assert spoilt.deal.unknown == session.deal.unknown


def test_a_card_taken_from_another_place_is_asked_for_there_and_then_the_moves_return():
    right = followed(KLONDIKE, KLONDIKE_LINE[:30])
    moved = {move.card for move in right.line}
    idle = [at for at in range(28, 52) if right.deal.layout[at] not in (UNSEEN, *moved)]
    first, second = idle[0], idle[-1]
    swapping = name_card(right, second, right.deal.layout[first], instead_of=first)
    assert swapping.unnamed == (first,)
    assert swapping.cursor < 30
    swapped = name_card(reloaded(swapping), first, right.deal.layout[second])
    assert swapped.moves == right.moves


def test_with_every_card_known_taking_a_card_swaps_the_two():
    session = followed(PEAKS, [DRAW] * 23)
    for place in session.deal.unknown:
        session = name_card(session, place, PEAKS.layout[place])
    one, other = PEAKS.layout[30], PEAKS.layout[31]
    swapped = name_card(session, 30, other, instead_of=31)
    assert [card.rank for card in swapped.deal.layout[30:32]] == [other.rank, one.rank]
    assert one.rank != other.rank
    assert swapped.cursor == 23


def test_a_card_taken_back_is_asked_for_again():
    assert forget_card(begun(PEAKS), 20).unnamed == (20,)


def test_undo_and_restart_keep_the_cards_and_note_from_when_they_were_known():
    session = followed(PEAKS, [DRAW] * 3)
    session.undo()
    assert remembered_places(session) == [31]
    play_on(session, [DRAW])
    assert not session.unnamed
    session = reloaded(session)
    assert [known_at(session, at)[31] != UNSEEN for at in range(3)] == [False, False, True]
    session.restart()
    play_on(session, [DRAW])
    assert known_at(reloaded(session), 0) == session.deal.layout


def test_short_links_and_typed_deals_with_unknown_cards_open_a_companion_game():
    blank = blank_deal(PEAKS.game)
    assert parse_link("#tripeaks/companion", TODAY).deal == blank
    assert parse_link(f"#tripeaks/cards/{'0' * 52}.", TODAY).deal == blank
    assert decode_deal(encode_deal(blank)) == blank


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ("0" * 51, "52 letters"),
        ("AA" + "0" * 50, "more than once"),
        ("0" * 52 + "/known/x", "damaged"),
        ("0" * 52 + "/waiting/3-ABC", "damaged"),
        ("0" * 52 + "/known/0.A", "damaged"),
        ("0" * 52 + "/moves/!9", "damaged"),
    ],
)
def test_a_damaged_link_names_its_fault(rest, cause):
    with pytest.raises(InputError, match=cause):
        parse_link(f"#tripeaks/companion/{rest}", TODAY)


def test_a_numbered_deal_cannot_be_laid_bare_by_a_link_with_moves():
    with pytest.raises(InputError, match="companion"):
        parse_link("#tripeaks/daily/moves/9", TODAY)


def test_a_suit_that_is_given_is_kept_while_it_is_free():
    session = Session(blank_deal(PEAKS.game))
    for place in (18, 19):
        session = name_card(session, place, parse_card("7H"))
    assert session.deal.layout[18:20] == (parse_card("7H"), parse_card("7C"))


def test_a_link_with_every_part_keeps_its_meaning():
    cards = "0" * 18 + "ABCDEFGHIJ" + "NO" + "0" * 22
    text = f"tripeaks/companion/{cards}/known/0d/waiting/3-9-U/moves/B"
    link = parse_link(text, TODAY)
    _, foreknown, waiting, resume_at = link.deal.companion
    assert (foreknown, waiting, resume_at) == (((0, 29),), (((), ""), ((20,), "")), 3)
    assert (str(link), str(link.played)) == (text, "(2C,)")


def test_moves_between_columns_wait_for_their_own_card_and_a_link_holds_104_places():
    real = (won := spider_win()).deal
    session = followed(real, won.moves[:77])
    at, move = next(
        (at, move)
        for at, move in enumerate(session.line)
        if move.card and move.card.place >= 52 and move.to == "10"
    )
    wrong = Card((move.card.rank + 5) % 13 + 1, move.card.suit)
    spoilt = reloaded(name_card(session, move.card.place, wrong))
    assert spoilt.cursor <= at
    assert ((move.card.place,), "10") in spoilt.deal.companion.waiting
    mended = name_card(spoilt, move.card.place, real.layout[move.card.place])
    assert (mended.deal, mended.moves) == (session.deal, session.moves)

    session.restart()
    play_on(session, [DRAW])
    assert known_at(reloaded(session), 0) == session.deal.layout


def test_an_unknown_card_finishes_no_suit_until_it_is_named():
    game = find_game("spider-1suit")
    nearly = tuple(Card(rank, SPADES) for rank in range(13, 1, -1))
    table = tuple((UNSEEN, UNSEEN, *pile) for pile in (nearly, *zip(nearly[:9])))
    diagram = Diagram(table, (2,) * 10, stock=(UNSEEN,) * 50, foundations=(foundation(nearly[0]),))
    session = Session(companion_from(game, diagram))
    play_on(session, [DRAW])
    drawn = session.deal.places.stock[:10]
    assert session.unnamed == drawn
    assert name_card(session, drawn[0], parse_card("AS")).unnamed == (1, *drawn[1:])


def test_a_card_that_the_deck_lacks_is_refused():
    with pytest.raises(InputError, match="Not in this game’s deck: AC"):
        parse_link(f"#spider-2suit/companion/A{'0' * 103}", TODAY)
