"""Every sentence of the hint is checked against the rules engine, claim by claim."""

import re
from typing import NamedTuple

import pytest

from game.advice import hint
from game.cards import ACE, DECK, KING, UNSEEN, parse_card
from game.games.klondike.hint.planner import played_out
from game.games.klondike.packed.steps import is_hop
from game.games.klondike.rules import KlondikePosition
from game.jobs import complete
from game.moves import DRAW, FOUNDATION, Move
from game.solving import Verdict, dead_end, solve
from tests.game.coach.claims import value
from tests.game.coach.reader import split_reason
from tests.game.games.klondike.hint.games import hinted

RULES = ["draw1", "draw3", "draw1-3pass", "draw3-3pass", "draw1-1pass", "draw3-1pass", "draw3-open"]
CARD = r"((?:10|[2-9AJQK])[♣♦♥♠])"


class Case(NamedTuple):
    """The first card move of some advice, and what the hint went on to play."""

    game: object
    before: KlondikePosition
    move: Move
    after: KlondikePosition
    later: list[tuple[KlondikePosition, Move]]
    planned: KlondikePosition

    @property
    def source(self):
        return self.before.column_of(self.move.card)

    @property
    def depth(self):
        return len(self.before.columns[self.source].down)

    @property
    def uncovered(self):
        return self.after.columns[self.source].up[-1]

    def turns_up_in(self, name):
        return self.source == int(name) - 1 and self.after.face_down < self.before.face_down

    def next_move_of(self, label):
        return next((at, move) for at, move in self.later if move.card == parse_card(label))

    def lands_on(self, label):
        builds = ((at, move) for at, move in self.later if move.to != FOUNDATION)
        at, move = next((at, move) for at, move in builds if move.card == parse_card(label))
        return at.columns[int(move.to) - 1].up[-1:]

    def goes_up(self, label):
        return self.next_move_of(label)[1].to == FOUNDATION

    def shows(self, position):
        tops = set()
        for _ in range(60):
            tops.update(position.waste[-1:])
            if position.can_draw:
                position = self.game.play(position, DRAW)
        return tops

    def is_winnable(self):
        return complete(solve(self.game, self.planned, 5000)).verdict is Verdict.WINNABLE


CLAIMS = {
    r"This turns up the last face-down card in column (\d)": lambda c, name: (
        c.turns_up_in(name) and c.depth == 1
    ),
    r"This turns up one of the (\w+) face-down cards in column (\d)": lambda c, depth, name: (
        c.turns_up_in(name) and c.depth == value(depth)
    ),
    r"This turns up a card in the deepest column, where (\w+) are face down": lambda c, depth: (
        c.turns_up_in(c.source + 1)
        and c.depth == value(depth) == max(len(down) for down, _ in c.before.columns)
    ),
    rf"This uncovers the {CARD} in column (\d)": lambda c, card, name: (
        c.turns_up_in(name) and c.uncovered == parse_card(card)
    ),
    r"All the cards can now go up, one after another": lambda c: (
        c.game.is_won(c.after) or played_out(c.game, c.after) or c.is_winnable()
    ),
    r"This wins the game": lambda c: c.game.is_won(c.after),
    r"You never need (aces|twos) in the columns": lambda c, rank: c.move.card.rank == value(rank),
    r"You no longer need it: both (red|black) (\w+) are up": lambda c, colour, rank: all(
        c.before.foundations[card.suit] >= card.rank == value(rank)
        and card.red == (colour == "red")
        for card in DECK
        if card.rank == c.move.card.rank - 1 and card.red != c.move.card.red
    ),
    rf"This empties a column for the {CARD}": lambda c, king: (
        not c.after.columns[c.source].up and parse_card(king).rank == KING and not c.lands_on(king)
    ),
    rf"This uncovers the {CARD}, so that it can go up": lambda c, card: (
        c.uncovered == parse_card(card) and c.goes_up(card)
    ),
    rf"This uncovers a place for the {CARD}": lambda c, card: c.lands_on(card) == (c.uncovered,),
    rf"This makes a place for the {CARD}": lambda c, card: c.lands_on(card) == (c.move.card,),
    rf"This lets the {CARD} go up too": lambda c, card: c.after.can_go_up(parse_card(card)),
    rf"This lets the {CARD} come back too": lambda c, card: (
        parse_card(card) in c.after.foundation_tops() and not c.goes_up(card)
    ),
    rf"This uncovers the {CARD} in the waste": lambda c, card: (
        c.after.waste[-1] == parse_card(card)
    ),
    rf"This lets you draw the {CARD} on your next pass": lambda c, card: (
        parse_card(card) in c.shows(c.after) - c.shows(c.before)
    ),
    r"Use it while you can: this is your last pass": lambda c: (
        c.before.turnovers_left == 0 and c.move.card in c.before.waste
    ),
    r"Use it on this pass, so that you need not come back for it": lambda c: (
        c.before.turnovers_left and c.move.card in c.before.waste
    ),
    r"This gets a card out of the stock": lambda c: c.move.card in c.before.waste,
    r"This builds up its foundation": lambda c: c.move.to == FOUNDATION,
    r"This makes a place for a lower card": lambda c: (
        c.move.to != FOUNDATION and c.move.card.rank > ACE
    ),
    rf"This uncovers the {CARD}": lambda c, card: c.uncovered == parse_card(card),
    r"This empties a column": lambda c: not c.after.columns[c.source].up,
}

ENDS = {
    r"The aim is to (?:turn up|uncover) a card in column (\d)": lambda c, name: (
        len(c.planned.columns[int(name) - 1].down) < len(c.before.columns[int(name) - 1].down)
    ),
    r"That leads to a certain win": lambda c: c.game.is_won(c.planned),
}


def bears_out(claims, text, case):
    ((check, match),) = (
        (check, match) for claim, check in claims.items() if (match := re.fullmatch(claim, text))
    )
    assert check(case, *match.groups()), f"{text} ({case.move})"
    return match.re.pattern


def where_it_goes(case):
    if case.move.to == FOUNDATION:
        return "Then send it up"
    up = case.before.columns[int(case.move.to) - 1].up
    return f"Then put it on the {up[-1].label}" if up else "Then put it in the empty column"


def check_play(session, cursor, advice):
    first = cursor + next(at for at, move in enumerate(advice.moves) if move != DRAW)
    end = cursor + len(advice.moves)
    positions = [stage.position for stage in session.stages]
    later = list(zip(positions[first + 1 :], session.moves[first + 1 :], strict=False))
    move = session.moves[first]
    case = Case(session.game, positions[first], move, positions[first + 1], later, positions[end])
    assert move.card.label in advice.title
    assert advice.title.startswith("Draw until") == (first > cursor)

    if advice.reason.endswith("but you can still send more cards up."):
        assert not case.game.is_won(case.planned)
        assert sum(case.planned.foundations) > sum(case.before.foundations)
        return None
    said, _ = split_reason(advice.reason)  # `Reader` checks what is said against a move.
    if first > cursor:
        assert said.pop(0) == where_it_goes(case)
    claim, to_what_end = said if said[1:] else (*said, None)
    if to_what_end:
        bears_out(ENDS, to_what_end, case)
    return bears_out(CLAIMS, claim, case)


def check_look(view, advice):
    if not split_reason(advice.reason)[0]:
        return
    count = view.position.stock.count(UNSEEN)
    assert value(re.search(r"You have (\w+) more hidden card", advice.reason)[1]) == count
    if "No card is worth moving" in advice.reason:
        legal = view.game.legal_moves(view.position)
        assert all(move == DRAW or is_hop(view.position, move) for move in legal)


@pytest.mark.slow
def test_every_reason_is_true():
    made = set()
    for session in (hinted(rules, number) for rules in RULES for number in (1, 2, 3)):
        for cursor in range(session.cursor):
            advice = hint(view := session.view(cursor))
            if set(advice.moves) == {DRAW}:
                check_look(view, advice)
            else:
                made.add(check_play(session, cursor, advice))
        if hint(session.view()).reason.startswith("There is no way"):
            assert complete(dead_end(session.view()))
    assert len(made - {None}) >= len(CLAIMS) - 6, (
        "these games should give nearly every kind of reason"
    )
