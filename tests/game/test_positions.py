"""A game that starts from a position, in every rule set."""

import datetime
import json
import random
import re
from collections import Counter

import pytest

from game.advice import hint, simple_move
from game.cards import DECK, UNSEEN, left_out
from game.catalog import CATALOG, find_game
from game.coach.memory import CompanionAdviser, solve_as_known
from game.coach.review import review
from game.companion import as_companion, companion_from, name_card, play_on
from game.deal import Deal, Dealt, numbered
from game.diagram import Diagram, Location, Part, PositionError, foundation
from game.errors import InputError
from game.finishing import find_finish
from game.jobs import complete
from game.judge import judge_for
from game.moves import DRAW
from game.positions import blank_diagram, deal_from, diagram_of
from game.session import Session
from game.solving import Verdict, dead_end, solve
from game.text.deal_json import layout_from_json
from game.text.links import Link, decode_deal, encode_deal, parse_link
from game.text.pasted_deal import read_pasted
from game.text.position_text import format_position
from game.text.printed_deal import diagram_to_json
from tests import pairs
from tests.games import WON_GAMES, cards, deal, moves, random_session, winning_line

GAMES = list(CATALOG.values())
FACE_DOWN = [game for game in GAMES if not game.is_open]
GOLF, PEAKS, PYRAMID = map(find_game, ("golf", "tripeaks", "pyramid"))
KLONDIKE = find_game("klondike-draw1")
TODAY = datetime.date(2026, 1, 1)


def under_way(game, seeds=range(6)):
    for seed in seeds[: 3 if game.has_look_alikes else None]:
        yield random_session(game, seed, random.Random(seed).randrange(1, 120 if seed % 2 else 30))


def as_json(session, **options):
    parts = diagram_to_json(session.game, diagram_of(session, **options))
    return json.dumps({"rules": session.game.name, **parts})


def as_text(session, **options):
    return format_position(session.game, diagram_of(session, **options))


def read_back(text):
    """Under other rules than its own, which it must name."""
    reading = read_pasted(find_game("golf-nowrap"), text)
    assert not reading.lacks
    return Session(reading.deal)


def faces(game, position):
    """Read back, cards that look alike have other dealt places."""
    return game.position_in(game.diagram_of(position).relabel(lambda card: card.face))


@pytest.mark.parametrize("printed", [as_json, as_text])
@pytest.mark.parametrize("game", GAMES, ids=str)
def test_a_printed_position_reads_back_the_same(game, printed):
    for session in Session(numbered(game, 1)), *under_way(game):
        again = read_back(printed(session))
        assert (again.game, faces(game, again.position)) == (game, faces(game, session.position))
        assert faces(game, again.view().position) == faces(game, session.view().position)
        assert again.view().unseen == session.view().unseen
        assert printed(again) == printed(session)
        assert decode_deal(encode_deal(again.deal)) == again.deal


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_a_printed_position_gets_the_games_own_verdict(game):
    decided = 0
    for session in under_way(game, range(10, 13)):
        again = read_back(as_text(session))
        verdict, line = complete(solve(game, again.position, 400))
        assert verdict is complete(solve(game, session.position, 400)).verdict
        assert game.is_won(game.replay(session.position, line)) == (verdict is Verdict.WINNABLE)
        decided += verdict is not Verdict.UNKNOWN
    assert decided


@pytest.mark.parametrize("printed", [as_json, as_text])
@pytest.mark.parametrize("game", GAMES, ids=str)
def test_what_was_seen_names_no_unseen_card(game, printed):
    for session in under_way(game):
        text, unseen = printed(session, seen_only=True), session.view().unseen
        named = Counter(re.findall(r"\b[A2-9TJQK][CDHS]\b", text))
        assert named <= Counter(map(str, left_out(unseen, game.deck)))
        assert text.count("??") == len(unseen)
        assert faces(game, read_back(text).view().position) == faces(game, session.view().position)


@pytest.mark.parametrize("game", FACE_DOWN, ids=str)
def test_the_hint_does_not_peek_at_a_position(game):
    for session in under_way(game, range(20, 22)):
        whole, seen = (read_back(as_json(session, seen_only=only)) for only in (False, True))
        assert whole.view() == seen.view()
        assert hint(whole.view()).move in (None, *game.legal_moves(session.position))


def test_a_game_need_only_describe_its_piles():
    """This one has two decks, cells and no stock."""
    (game,) = pairs.RULE_SETS
    session = random_session(game, 3, 3)
    diagram = diagram_of(session)
    assert any(diagram.cells)
    text = format_position(game, diagram).replace("Rules: pairs\n", "")
    for again in (
        Session(read_pasted(game, text).deal),
        Session(layout_from_json(game, diagram_to_json(game, diagram))),
    ):
        assert format_position(game, diagram_of(again)) == format_position(game, diagram)
        assert len(again.view().unseen) == sum(diagram.face_down) + len(again.deal.unnamed_gone)


def test_the_position_of_a_fresh_deal_is_that_deal():
    for game in GAMES:
        fresh = numbered(game, 5)
        assert deal_from(game, fresh.diagram) == Deal(game, fresh.layout)
        assert deal_from(game, blank_diagram(game)).unknown == tuple(range(len(game.deck)))


# As a player copies it: with no card that is buried or has gone.


def half_way(game, number):
    real = Session(numbered(game, number))
    while real.cursor < (14 if game.has_streaks else 34) and (move := simple_move(real.view())):
        real.play(move)
    return real


def by_eye(real):
    seen = diagram_of(real, seen_only=True)
    showing = set(real.game.showing(real.position))
    return seen._replace(
        waste=(UNSEEN,) * (len(seen.waste) - 1) + seen.waste[-1:],
        stock=tuple(card if card in showing else UNSEEN for card in seen.stock),
        gone=(),
    )


def advised(real, most_moves=400):
    """The companion game, and what was said on the way. The real game goes along with it."""
    truth, said = diagram_of(real).cards(), []
    session, adviser = Session(companion_from(real.game, by_eye(real))), CompanionAdviser()
    while session.cursor < most_moves:
        while places := session.unnamed:
            session = name_card(session, places[0], truth[places[0]])
        advice = complete(adviser.advise(session))
        said.append(f"{advice.title}. {advice.reason}")
        if complete(dead_end(session.view())):
            assert complete(solve(real.game, real.position, 500)).verdict is not Verdict.WINNABLE
        if not advice.move:
            break
        play_on(session, [advice.move])
        real.play(advice.move)
    return session, said


@pytest.mark.parametrize(
    "game",
    [game for game in FACE_DOWN if game.name not in ("spider-2suit", "spider-4suit")],
    ids=str,
)
def test_a_table_copied_by_eye_is_advised_to_its_end(game):
    real = half_way(game, 3)
    start = Session(companion_from(game, by_eye(real)))
    session, said = advised(real)
    assert session.cursor < 400
    assert session.outcome is real.outcome
    assert "??" not in "".join(said)
    again = parse_link(str(Link(session.deal, played=session.moves)), TODAY)
    assert Session(again.deal, again.played).view() == session.view()
    assert session.view(0).position == start.view().position, "naming a card shows it no sooner"


@pytest.mark.parametrize(
    "rules", ["tripeaks", "golf", "pyramid", "klondike-draw3-3pass", "freecell", "spider-1suit"]
)
def test_a_game_from_a_position_is_reviewed(rules):
    session, _ = advised(half_way(find_game(rules), 4), most_moves=8)
    found = complete(review(session))
    assert len(found.chances) == session.cursor + 1
    assert found.start - found.cost + found.luck == pytest.approx(found.chances[-1])
    assert "??" not in json.dumps(found.to_json())
    assert found.rating is None


def test_the_review_of_a_lost_position_says_nothing_of_the_deal():
    session = golf_ending(cards("9C"))
    session.play(DRAW)
    found = complete(review(session, Dealt.EASY))
    assert (found.verdict, found.lost_at, found.dealt) == ("No win was left", 0, Dealt.RANDOM)
    assert "the table that you entered was lost already." in found.summary
    assert found.books.startswith(f"The hint wins {found.start * 100:.0f} of 100")


@pytest.mark.parametrize(("stock", "chance"), [(1, 8 / 50), (2, 1 - 42 / 50 * 41 / 49)])
def test_the_last_cards_are_played_out_though_others_have_gone_unnamed(stock, chance):
    view = golf_ending((UNSEEN,) * stock).view()  # Its five needs a four or a six.
    assert complete(judge_for(GOLF).chance(view)) == pytest.approx(chance)


def test_a_promise_about_the_deal_is_not_taken_for_a_position():
    found = complete(review(Session(companion_from(GOLF, by_eye(half_way(GOLF, 3)))), Dealt.EASY))
    assert found.winnable_until is None
    assert "deal" not in found.books


def test_naming_the_cards_gone_sharpens_the_hint():
    real = half_way(GOLF, 3)
    session = Session(companion_from(GOLF, by_eye(real)))
    gone = diagram_of(real).gone
    assert (session.view().unnamed_gone, session.view().hidden) == (14, len(real.position.stock))
    assert set(session.view().unseen) == {*gone, *real.position.stock}
    assert hint(session.view()).reason.endswith("if it knew which cards have gone.")
    for card in gone:
        session = name_card(session, session.deal.unnamed_gone[0], card)
    assert session.view().unseen == real.view().unseen
    assert "have gone" not in hint(session.view()).reason


@pytest.mark.parametrize("waste", ["KC", "4C"], ids=["the only move", "the winning move"])
def test_the_cards_gone_are_not_missed_where_they_could_change_nothing(waste):
    diagram = Diagram((cards("5H"), *[()] * 6), waste=cards(waste), stock=(UNSEEN,) * 3)
    advice = hint(Session(companion_from(GOLF, diagram)).view())
    assert advice.move
    assert "have gone" not in advice.reason


def golf_ending(stock, gone=()):
    table = (cards("5H"), *[()] * 6)
    return Session(companion_from(GOLF, Diagram(table, waste=cards("KC"), stock=stock, gone=gone)))


def test_nothing_is_proven_on_a_guess_at_the_cards_gone():
    def verdict(session):
        return complete(solve_as_known(session, 2_000)).verdict

    assert verdict(golf_ending((UNSEEN,))) is Verdict.UNKNOWN
    assert verdict(golf_ending(cards("6D"))) is Verdict.WINNABLE
    assert verdict(golf_ending(cards("9D"))) is Verdict.UNWINNABLE
    takers = tuple(card for card in DECK if card.rank in (4, 6))
    assert verdict(golf_ending((UNSEEN,), takers)) is Verdict.UNWINNABLE
    assert verdict(golf_ending((UNSEEN,), takers[1:])) is Verdict.UNKNOWN


def test_a_buried_card_that_could_win_keeps_a_pyramid_alive():
    table = ((*cards("5H"),), *((None,) * size for size in range(2, 8)))
    diagram = Diagram(table, waste=(UNSEEN, *cards("KC")), pass_number=3)
    session = Session(as_companion(deal_from(PYRAMID, diagram)))
    assert not complete(dead_end(session.view()))
    assert hint(session.view()).moves == tuple(moves("KC"))
    session.play(*moves("KC"))
    session = name_card(session, *session.unnamed, *cards("8S"))
    assert hint(session.view()).moves == tuple(moves("5H+8S"))
    assert session.view(0).position.waste == diagram.waste, "it was not seen at the start"


def test_the_klondike_hint_digs_for_a_buried_card_in_the_last_pass():
    game = find_game("klondike-draw1-1pass")
    diagram = Diagram(
        table=(cards("KH"), cards("KS"), *[()] * 5),
        face_down=(0,) * 7,
        waste=(UNSEEN, UNSEEN, *cards("QC")),
        foundations=tuple(map(foundation, cards("JC KD JH QS"))),
    )
    session = Session(deal_from(game, diagram))
    assert not complete(dead_end(session.view()))
    assert hint(session.view()).moves[-1].card in cards("QC")


def test_a_certain_win_is_finished_from_a_position():
    name = next(f"{KLONDIKE}/{one['number']}" for one in WON_GAMES if one["rules"] == KLONDIKE.name)
    real = Session(deal(name), winning_line(name)[:-6])
    session = Session(deal_from(real.game, diagram_of(real)))
    assert real.game.is_won(real.game.replay(real.position, complete(find_finish(session))))


def test_the_pass_counts_on_from_the_position():
    real = Session(deal("pyramid/1"), [DRAW] * 26)
    session = Session(deal_from(PYRAMID, diagram_of(real)), [DRAW] * 24)
    assert (diagram_of(session).pass_number, session.position.turnovers_left) == (3, 0)


def test_ranks_alone_get_free_suits():
    session = golf_ending(cards("5H 5H"))
    assert session.position.stock == cards("5C 5D")
    with pytest.raises(
        PositionError, match=r"There are five fives. See Column 1, card 1; Stock, c"
    ):
        golf_ending(cards("5H 5H 5H 5H"))


# An impossible table.


def changed(game, **parts):
    return game, numbered(game, 1).diagram._replace(**parts)


def with_pile(game, number, pile, **parts):
    table = numbered(game, 1).diagram.table
    return changed(game, table=(*table[:number], pile, *table[number + 1 :]), **parts)


FRESH = numbered(KLONDIKE, 1).diagram
SEVEN = (UNSEEN,) * 7


@pytest.mark.parametrize(
    ("case", "words", "location"),
    [
        (
            with_pile(PEAKS, 0, (UNSEEN, None, UNSEEN)),
            "Row 1, card 2: This place cannot be cleared while a card lies on it.",
            (Part.TABLE, 0, 1),
        ),
        (with_pile(PEAKS, 1, SEVEN), "Row 2: It has 6 places, not 7.", (Part.TABLE, 1)),
        (with_pile(GOLF, 2, SEVEN), "Column 3: It has 7 cards, and only 5", (Part.TABLE, 2)),
        (changed(GOLF, waste=()), "Waste: Give its top card.", (Part.WASTE,)),
        (changed(GOLF, stock=SEVEN * 3), "Stock: It has 21 cards, and only 16", (Part.STOCK,)),
        (changed(GOLF, pass_number=2), "Pass: These rules have only one pass.", (Part.PASS,)),
        (changed(PYRAMID, pass_number=4), "Pass: It must be from 1 to 3.", (Part.PASS,)),
        (changed(PYRAMID, waste=SEVEN), "stock and the waste have 31 cards", (Part.STOCK,)),
        (
            changed(PYRAMID, stock=numbered(PYRAMID, 1).layout[30:]),
            "There must be as many",
            (Part.GONE,),
        ),
        (
            changed(KLONDIKE, face_down=(0, 0, 2, 3, 4, 5, 6)),
            f"Column 2, card 2: The {FRESH.table[1][1].label} does not go on the",
            (Part.TABLE, 1, 1),
        ),
        (
            changed(KLONDIKE, face_down=(0, 1, 3, 3, 4, 5, 6)),
            "Column 3: Only 2 cards are dealt face down here, not 3.",
            (Part.TABLE, 2),
        ),
        (with_pile(KLONDIKE, 3, SEVEN[:3]), "Column 4: Its last card must", (Part.TABLE, 3)),
        (
            changed(KLONDIKE, stock=FRESH.stock[1:]),
            f"There are 51 cards here, and the deck has 52. Missing: {FRESH.stock[0].label}.",
            (Part.STOCK,),
        ),
        (
            changed(KLONDIKE, stock=FRESH.table[0] + FRESH.stock[1:]),
            "is there too often. See Column 1, card 1; Stock, card 1.",
            (Part.TABLE, 0, 0),
        ),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "",
)
def test_an_impossible_table_says_what_is_wrong_and_where(case, words, location):
    with pytest.raises(PositionError, match=re.escape(words)) as caught:
        deal_from(*case)
    assert caught.value.locations[0] == Location(*location)


def test_a_correction_cannot_break_the_table_that_the_game_began_from():
    session = Session(companion_from(KLONDIKE, by_eye(half_way(KLONDIKE, 3))))
    places, free = session.deal.places, session.view().unseen
    built = next(
        pile for pile, down in zip(places.table, places.face_down, strict=True) if pile[down + 1 :]
    )
    wrong = next(card for card in free if card.rank != session.deal.layout[built[-1]].rank)
    for place in built[-1], places.foundations[0][0]:
        with pytest.raises(PositionError):
            name_card(session, place, wrong)


def test_a_link_to_a_position_never_counts_and_a_damaged_one_is_refused():
    link = encode_deal(deal_from(KLONDIKE, diagram_of(half_way(KLONDIKE, 3))))
    assert parse_link(link, TODAY).deal.companion
    start = link.index("/from/")
    for cut in range(start + 2, len(link)):
        for damaged in link[:cut], f"{link[:cut]}c{link[cut:]}":
            with pytest.raises(InputError):
                parse_link(damaged, TODAY)


def test_a_stored_position_opens_as_it_was_written():
    text = (
        "pyramid/companion/e0M" + "0" * 49 + "/from/u-cc-ccc-cccc-ccccc-cccccc-ccccccc-du-ddd-0-2"
    )
    stored = decode_deal(text)
    assert encode_deal(stored) == text
    assert stored.start == (
        (*cards("5H"), *[None] * 27),
        (UNSEEN, *cards("KC")),
        (UNSEEN,) * 3,
        1,
        (),
        1,
    )


def test_cards_gone_unnamed_are_not_counted_on_to_come():
    """Counted in full, they would make every table look easy."""
    game, gap = GOLF, 0.0
    for number in range(1, 11):
        real = half_way(game, number)
        whole = diagram_of(real)
        for sign, diagram in (1, whole._replace(gone=())), (-1, whole):
            gap += sign * complete(judge_for(game).chance(Session(deal_from(game, diagram)).view()))
    assert abs(gap / 10) < 0.1
