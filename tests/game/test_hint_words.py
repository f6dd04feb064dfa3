"""The hint's finished English is true of the position that it is shown with, whoever played there.

Words that these checks do not know are an error.
"""

import random
import re
from collections import Counter

import pytest

from game.advice import hint
from game.cards import KING
from game.catalog import CATALOG
from game.deal import numbered
from game.games.klondike.hint.planner import way_ahead
from game.games.pyramid.rules import COVERS
from game.jobs import complete
from game.moves import DRAW, Move, removal
from game.session import Session
from game.solving import Verdict, dead_end, solve
from tests.game.coach.claims import Plan, begins_as_said, read
from tests.game.coach.reader import Reader, split_reason
from tests.game.games.freecell import test_hint as freecell
from tests.game.games.golf import test_hint as golf
from tests.game.games.klondike.hint import test_reasons as klondike
from tests.game.games.pyramid.positions import can_pair_off, partners_in_reach
from tests.game.games.spider import test_reasons as spider
from tests.game.games.tripeaks import test_hint as tripeaks
from tests.games import deal, moves
from tools.benchmarks.long_games import long_game


class Shown(Plan):
    """A hint's moves, at a place in a game."""

    def __init__(self, session, cursor, moves):
        super().__init__(session.game, session.stages[cursor], moves)
        self.before, self.move = session.moves[:cursor], moves[0] if moves else None
        self.after = self.positions[1] if moves else None
        self.draws = next((at for at, move in enumerate(moves) if move != DRAW), len(moves))

    def on_top(self, position):
        return position.stock[:1] if self.game.family == "pyramid" else position.waste[-1:]

    def draws_until(self, card):
        """The card shows with the last of the draws, and not before."""
        tops = [self.on_top(position) for position in self.positions[: self.draws + 1]]
        return self.draws and tops.index((card,)) == self.draws

    def puts(self, card, *target):
        if self.game.has_streaks:
            return self.move == Move(card) and target == self.start.waste[-1:]
        return (
            self.move.card == card and self.start.columns[int(self.move.to) - 1].up[-1:] == target
        )

    def takes_back(self, card, *target):
        return card in self.start.foundation_tops() and self.puts(card, *target)

    @property
    def turns_the_stock(self):
        return self.move == DRAW and self.start.stock

    def verdict(self, position):
        return complete(solve(self.game, position, 20_000)).verdict


TITLES = {
    "Draw from the stock": lambda s: s.turns_the_stock,
    "Turn the waste over": lambda s: s.move == DRAW and s.start.waste and not s.start.stock,
    "Draw until the CARD is on top": Shown.draws_until,
    "Stop this streak and draw": lambda s: (
        s.turns_the_stock and s.before[-1].card and s.game.playable(s.start)
    ),
    "Leave the CARD and draw": lambda s, card: (
        s.turns_the_stock and card in s.game.playable(s.start)
    ),
    "Put the CARD on the CARD": Shown.puts,
    "Put the CARD in the empty column": Shown.puts,
    "Take the CARD back and put it on the CARD": Shown.takes_back,
    "Take the CARD back and put it in the empty column": Shown.takes_back,
    "Send the CARD up to its foundation": lambda s, card: s.move == Move(card, "F"),
    "Pair the CARD with the CARD": lambda s, *pair: s.move.cards == pair,
    "Take the CARD away": lambda s, king: s.move.cards == (king,),
    "You have won": lambda s: s.game.is_won(s.start),
    "No moves are left": lambda s: not s.game.legal_moves(s.start),
    "You are stuck": lambda s: not s.moves and not s.game.is_won(s.start),
    "This game cannot be won": lambda s: not s.moves and s.verdict(s.start) is Verdict.UNWINNABLE,
}

CARDS = r"((?:10|[2-9AJQK])[♣♦♥♠](?:.*[♣♦♥♠])?)"


def each(cards):
    return {cards} if hasattr(cards, "rank") else set(cards)


def lost_a_cover(shown):
    pyramid = shown.start.pyramid
    covered = ((card, {pyramid[at] for at in COVERS[place]}) for place, card in enumerate(pyramid))
    return {card for card, covers in covered if card and covers.intersection(shown.move.cards)}


def wins_then(shown, *cards):
    """Right after what the title says: one draw, or all of them if it names a card to wait for."""
    at = shown.positions[shown.draws if shown.waits else 1]
    return removal(*cards) in shown.game.legal_moves(at) and (
        shown.verdict(shown.game.play(at, removal(*cards))) is Verdict.WINNABLE
    )


PYRAMID_REASONS = {
    "(?:This clears the pyramid|The pyramid is cleared)": lambda s: s.game.is_won(s.after or s.end),
    f"This uncovers the {CARDS}": lambda s, cards: (
        each(cards) == set(s.after.uncovered()) - set(s.start.uncovered())
    ),
    f"This helps to uncover the {CARDS}": lambda s, cards: each(cards) == lost_a_cover(s),
    "This uncovers the CARD in the waste": lambda s, card: (
        s.start.waste[-2] == s.after.waste[-1] == card
    ),
    "This empties the waste": lambda s: s.start.waste and not s.after.waste,
    "A king needs no partner": lambda s: s.move.card.rank == KING,
    "No two cards in play make 13": lambda s: s.game.legal_moves(s.start) == [DRAW],
    "Then pair the CARD with the CARD. That leads to a certain win": wins_then,
    "Then take the CARD away. That leads to a certain win": wins_then,
    "Pairing the CARD with the CARD now would lose the game": lambda s, *pair: (
        s.verdict(s.game.play(s.start, removal(*pair))) is Verdict.UNWINNABLE
    ),
    "The hint sees no win yet, so this is just the simplest move": lambda s: (
        s.move == s.game.legal_moves(s.start)[0]
    ),
    "The CARD can never be paired: its only partners are under it or on top of it": (
        lambda s, card: not partners_in_reach(s.start, card)
    ),
    "Not all the PLURAL and PLURAL can be paired": lambda s, *ranks: (
        not can_pair_off(s.start, only=ranks)
    ),
    "The stock has too few partners, and the pairs in the pyramid block each other": lambda s: (
        not can_pair_off(s.start)
    ),
    "You cannot reach all the partners you need before the stock runs out": lambda s: can_pair_off(
        s.start
    ),
    "The stock is used up, and no two cards in play make 13": lambda s: (
        not s.game.legal_moves(s.start)
    ),
}


def check(claims, text, shown):
    claim, blanks = read(claims, text)
    assert claims[claim](shown, *blanks), text
    return claim


def check_pyramid(_session, advice, shown):
    shown.waits = " until " in advice.title
    if said := split_reason(advice.reason)[0]:
        check(PYRAMID_REASONS, ". ".join(said), shown)


def check_run(session, advice, shown):
    if said := re.search(r"nothing can be played on the (\S+)\.", advice.reason, re.IGNORECASE):
        assert said[1] == shown.start.waste[-1].label
    if not shown.game.is_won(shown.start):
        words = golf if shown.game.family == "golf" else tripeaks
        assert words.is_true(session.view(), advice)


def check_klondike(session, advice, shown):
    view = session.view()
    if shown.cards:
        ahead = session.snapshot()
        for played in complete(way_ahead(view))[0]:
            ahead.play(played.move)
        klondike.check_play(ahead, session.cursor, advice)
    elif advice.moves:
        klondike.check_look(view, advice)
    elif advice.reason.startswith("There is no way"):
        assert complete(dead_end(view))


def check_spider(_session, advice, shown):
    spider.check_reason(advice, shown)


REASONS = {"pyramid": check_pyramid, "klondike": check_klondike, "spider": check_spider}


def checked_hint(session, titles):
    advice, cursor = hint(session.view()), session.cursor
    if session.game.family == "freecell":
        titles[next(iter(freecell.check_words(session.view(), advice)))] += 1
        return advice
    shown = Shown(session, cursor, advice.moves)
    if session.game.family == "spider" and shown.cards and not shown.draws:
        assert begins_as_said(advice.title, shown)
        titles["Put"] += 1
    else:
        titles[check(TITLES, advice.title, shown)] += 1
    REASONS.get(session.game.family, check_run)(session, advice, shown)
    Reader(session).advice(cursor, advice)

    # The page leaves the title up while the player makes the draws that it asks for.
    drawing = session.snapshot()
    for made in range(1, shown.draws):
        drawing.play(DRAW)
        check(TITLES, advice.title, Shown(drawing, drawing.cursor, advice.moves[made:]))
    return advice


def follow(session, hints, titles):
    """Like a player who presses Hint, and does what its title says."""
    for _ in range(hints):
        advice = checked_hint(session, titles)
        if not advice.moves:
            return
        draws = Shown(session, session.cursor, advice.moves).draws
        for move in advice.moves[: draws or 1]:
            session.play(move)


def sweep(game, number, *, places, hints):
    """A few hints from each of some places of other play, and from its end."""
    titles = Counter()
    for style in ("draws", "careless", "random"):
        session = long_game(numbered(game, number), style, 150)
        if not session.cursor:  # The game has no stock.
            continue
        cursors = random.Random(number).sample(range(session.cursor), places)
        for cursor in (*cursors, session.cursor):
            follow(Session(session.deal, session.moves[:cursor]), hints, titles)
    return titles


@pytest.mark.parametrize("game", CATALOG.values(), ids=str)
def test_what_it_says_after_other_play_is_true(game):
    is_slow = game.family in ("klondike", "spider") or game.is_open
    titles = sweep(game, 5, places=1 if is_slow else 6, hints=4)
    assert titles.total() >= 6


@pytest.mark.parametrize("name", ["pyramid/9", "pyramid/2", "pyramid-open/4"])
def test_what_it_says_in_a_whole_game_of_pyramid_is_true(name):
    session, titles = Session(deal(name)), Counter()
    follow(session, 200, titles)
    assert session.game.is_won(session.position)
    assert titles["Draw until the CARD is on top"]


def test_pyramid_names_the_card_to_wait_for_beyond_the_end_of_the_stock():
    session = Session(deal("pyramid/9"))
    for _ in range(35):
        session.play(hint(session.view()).move)
    advice = hint(session.view())
    assert not session.position.stock
    assert advice.title == "Draw until the J♣ is on top"
    assert advice.reason == "Then pair the 2♦ with the J♣. That leads to a certain win."


def test_klondike_uncovers_no_card_for_its_foundation_that_goes_elsewhere_first():
    session = long_game(deal("klondike-draw1-open/22"), "random", 62)
    follow(session, 2, Counter())
    advice = checked_hint(session, Counter())
    assert list(advice.moves) == moves("3S-F 4D-6")
    assert "so that it can go up" not in advice.reason


def test_klondike_takes_no_ace_back_on_its_way_back_to_a_plan():
    session = long_game(deal("klondike-draw3-3pass-open/9"), "random", 118)
    assert checked_hint(session, Counter()).title == "Send the A♠ up to its foundation"
