"""Reads the coach's English as a player would, and checks it with the rules engine alone.

It shares no code with what finds the facts. Words that it does not know are an error.
"""

import re
from functools import cache
from itertools import accumulate, pairwise
from types import SimpleNamespace

from game.cards import DECK, KING, Card, parse_card
from game.games.tripeaks.rules import COVERS
from game.moves import DRAW, Move
from tests.game.games.pyramid.positions import can_pair_off, held_down, partners_in_reach

COUNTING = "none one two three four five six seven eight nine ten eleven twelve"
WORDS = COUNTING.split()
COURT = {"ace": 1, "jack": 11, "queen": 12, "king": 13}
RANKS = "aces twos threes fours fives sixes sevens eights nines tens jacks queens kings"
PLURALS = {word: rank for rank, word in enumerate(RANKS.split(), 1)}
BLANKS = {
    "PLURAL": f"({'|'.join(PLURALS)})",
    "CARD": r"((?:10|[2-9AJQK])[♣♦♥♠])",
    "NUM": rf"(\d+|a|{'|'.join(WORDS)})",
    "RANK": r"(\d+|ace|jack|queen|king)",
}


def value(word):
    if word is None or word.isdigit():
        return int(word or 0)
    if word in (*WORDS, "a"):
        return 1 if word == "a" else WORDS.index(word)
    if word in COURT | PLURALS:
        return (COURT | PLURALS)[word]
    cards = tuple(map(parse_card, re.findall(BLANKS["CARD"], word)))
    return cards if cards[1:] else cards[0]


@cache
def pattern_of(claim):
    return re.compile(re.sub("|".join(BLANKS), lambda blank: BLANKS[blank[0]], claim))


def read(claims, text):
    """The one claim that these words make, and what fills its blanks."""
    matches = ((claim, pattern_of(claim).fullmatch(text)) for claim in claims)
    found = [(claim, list(map(value, match.groups()))) for claim, match in matches if match]
    assert len(found) == 1, text
    return found[0]


class Plan:
    """Moves played from a position with its real cards, of which only `seen` may be used."""

    def __init__(self, game, step, moves):
        self.game, self.start, self.seen, self.moves = game, step.position, step.seen, tuple(moves)
        self.positions = list(accumulate(moves, game.play, initial=self.start))
        self.end = self.positions[-1]
        self.cards = [card for move in moves for card in move.cards]

    # TriPeaks and Golf

    @property
    def turned_up(self):
        return len(set(self.end.uncovered()) - self.seen)

    @property
    def in_sight(self):
        return [card for card in self.end.uncovered() if card in self.seen]

    @property
    def half_covered(self):
        left = ([self.end.table[cover] for cover in covers] for covers in COVERS if covers)
        return sum(covers.count(None) == 1 for covers in left)

    def ways(self, card):
        return sum(self.game.connects(card, other) for other in DECK if other not in self.seen)

    def buried_under(self, card):
        blocked, covers = {self.start.table.index(card)}, self.game.tableau.covers
        for place in reversed(range(len(covers))):
            if blocked.intersection(covers[place]):
                blocked.add(place)
        return len(blocked) - 1

    def runs_from(self, position):
        yield ()
        for move in self.game.legal_moves(position):
            if move.card in self.seen:
                yield from ((move, *run) for run in self.runs_from(self.game.play(position, move)))

    def begins_run(self, cards):
        run = tuple(map(Move, cards))
        return run in self.runs_from(self.start) and list(cards[: len(self.cards)]) == self.cards

    @property
    def longest_run(self):
        return 1 + max(map(len, self.runs_from(self.positions[1])))

    def of_rank(self, rank):
        return [card for card in self.end.table if card and card.rank == rank]

    def ways_left(self, rank):
        """The cards that one of the rank could go on: in the columns, or in the stock as it was."""
        left = (*filter(None, self.end.table), *self.start.stock)
        return sum(self.game.connects(Card(rank, 0), top) for top in left)

    @property
    def starts(self):
        tops = self.start.stock
        return sum(any(self.game.connects(card, top) for card in self.in_sight) for top in tops)

    # Klondike

    @property
    def dug(self):
        """The column in which it turns up a card, and how many lay face down there."""
        for number, (old, new) in enumerate(zip(self.start.columns, self.end.columns, strict=True)):
            if old.down != new.down:
                return number + 1, len(old.down)
        return None

    @property
    def empty(self):
        return sum(not column.up for column in self.end.columns)

    @property
    def talon(self):
        return {*self.end.waste, *self.end.stock}

    @property
    def drawable(self):
        position, tops = self.end, set()
        for _ in range(60):
            tops.update(position.waste[-1:])
            if DRAW in self.game.legal_moves(position):
                position = self.game.play(position, DRAW)
        return tops

    def is_up(self, card):
        return self.end.foundations[card.suit] >= card.rank

    def lies_on(self, card):
        runs = (up for _, up in self.end.columns if card in up[1:])
        return next((up[up.index(card) - 1] for up in runs), None)

    def fits(self, card):
        tops = [up[-1] for _, up in self.end.columns if up and up[-1] in self.seen]
        return any(holds(top, card) for top in tops) or (card.rank == KING and self.empty > 0)

    def places(self, card):
        return self.fits(card) or self.lies_on(card) is not None

    def crowns(self, king):
        heads = [up[0] for down, up in self.end.columns if up and not down]
        return king.rank == KING and king in heads and king in self.cards

    # Pyramid

    @property
    def cleared(self):
        return [card for card in self.cards if card in self.start.pyramid]

    @property
    def bared(self):
        return len({card for at in self.positions for card in at.uncovered()} - self.in_play)

    @property
    def in_play(self):
        return set(self.start.in_play())

    def pairs(self, *cards):
        return any(set(move.cards) == set(cards) for move in self.moves)

    def whole_plans(self):
        """Every way to go on until a card shows."""
        if self.game.is_won(self.end) or not self.seen.issuperset(self.end.stock[:1]):
            yield self.moves
            return
        step = SimpleNamespace(position=self.start, seen=self.seen)
        for move in self.game.legal_moves(self.end):
            yield from Plan(self.game, step, (*self.moves, move)).whole_plans()


class SpiderPlan:
    """Its `table` is the position before any draw. A card is named by its face and first column."""

    def __init__(self, plan):
        self.start, self.seen, self.draws = plan.start, plan.seen, DRAW in plan.moves
        moves = plan.moves[: plan.moves.index(DRAW)] if self.draws else plan.moves
        self.table = plan.positions[len(moves)]
        self.moved = [move.card for move in map(plan.game.name_card, plan.positions, moves)]
        self.suits = len(self.table.finished) - len(self.start.finished)
        columns = list(enumerate(zip(self.start.columns, self.table.columns, strict=True), 1))
        self.empty = [number for number, (_, new) in columns if not new.up]
        self.dug = {number: len(old.down) for number, (old, new) in columns if old.down != new.down}
        self.tops = [up[-1] for _, up in self.table.columns if up and up[-1] in self.seen]
        self.parents = parents_in(self.table, self.seen)
        self.joined = {card for card, parent in self.parents.items() if card.suit == parent.suit}

    def named(self, face, column):
        return {card for card in self.start.columns[column - 1].up if card.face == face}

    def was_joined(self, card):
        parent = parents_in(self.start, self.seen).get(card)
        return parent is not None and parent.suit == card.suit


def parents_in(position, seen):
    pairs = (pair for _, up in position.columns for pair in pairwise(up) if seen.issuperset(pair))
    return {card: parent for parent, card in pairs if parent.rank == card.rank + 1}


def holds(upper, lower):
    return upper.rank == lower.rank + 1 and upper.red != lower.red


def only(card, one, other):
    return card in one.cards and card not in other.cards


def leaves_ways(better, worse, card, rank, more, fewer):
    """They are all of their rank that the better plan leaves, and the worse leaves as many."""
    rank = card.rank if card else rank
    return (
        (better.of_rank(rank) == [card] if card else len(better.of_rank(rank)) > 1)
        and len(better.of_rank(rank)) == len(worse.of_rank(rank))
        and better.ways_left(rank) == more > fewer == worse.ways_left(rank)
    )


RUNS = {
    "That way you get rid of a card before you draw": (
        lambda b, w: b.moves[0] != DRAW and w.moves == (DRAW,)
    ),
    r"That way you play NUM cards \((.*)\), not just NUM": (
        lambda b, w, more, run, fewer: (
            b.begins_run(run) and len(run) == more > fewer == w.longest_run
        )
    ),
    "That way you keep the CARD as a stepping stone to the CARD": (
        lambda b, w, card, other: (
            {card, other} <= set(b.in_sight)
            and b.game.connects(other, card)
            and other in w.in_sight
            and not any(b.game.connects(other, link) for link in w.in_sight)
        )
    ),
    "The CARD has NUM cards? under it, and the CARD (?:has none|only NUM)": (
        lambda b, w, card, more, other, fewer: (
            only(card, b, w)
            and only(other, w, b)
            and b.buried_under(card) == more > fewer == b.buried_under(other)
        )
    ),
}

TRIPEAKS = RUNS | {
    "That way you turn up NUM cards?(?: at once, not just NUM)?": (
        lambda b, w, more, fewer: b.turned_up == more > fewer == w.turned_up
    ),
    "The CARD would be hard to play later: (?:no|only NUM) hidden cards? go(?:es)? with it": (
        lambda b, w, card, ways: only(card, b, w) and b.ways(card) == ways
    ),
    "That way you keep the CARD, instead of playing your last uncovered RANK": (
        lambda b, w, card, rank: (
            card in b.in_sight
            and card in w.cards
            and card.rank == rank
            and all(other.rank != rank for other in w.in_sight)
        )
    ),
    "That way NUM face-down (?:card is|cards are) half uncovered(?:, not just NUM)?": (
        lambda b, w, more, fewer: b.half_covered == more > fewer == w.half_covered
    ),
}

GOLF = RUNS | {
    "That way you play the CARD while you can: (?:no|only NUM) other cards? could take it": (
        lambda b, w, card, ways: only(card, b, w) and w.ways_left(card.rank) == ways
    ),
    "That way the (?:CARD|PLURAL) (?:still )?(?:has|have) NUM cards? to go on(?:, not just NUM)?": (
        leaves_ways
    ),
    "That way (?:the last hidden card will|NUM of the NUM hidden cards "
    "would) let you play(?:, not just NUM)?": (
        lambda b, w, more, stock, fewer: (
            b.starts == (more or 1) > fewer == w.starts and (stock or 1) == len(b.start.stock)
        )
    ),
    "That way you keep NUM columns to play from, not just NUM": (
        lambda b, w, more, fewer: len(b.in_sight) == more > fewer == len(w.in_sight)
    ),
}

KLONDIKE = {
    "That way you turn up a card in column NUM": (
        lambda b, w, column: b.dug[0] == column and not w.dug
    ),
    "That way you dig into column NUM, which has NUM cards face down, not just NUM": (
        lambda b, w, column, more, fewer: b.dug == (column, more) and w.dug[1] == fewer < more
    ),
    "That way you keep the CARD to put the CARD on": (
        lambda b, w, card, lower: (
            w.is_up(card) and not b.is_up(card) and holds(card, lower)
            and not w.is_up(lower) and not w.places(lower)
        )
    ),
    "That way you keep a place for the CARD, instead of giving it to the CARD": (
        lambda b, w, twin, card: (
            b.places(twin) and not w.places(twin) and not w.is_up(twin)
            and card in w.cards and holds(w.lies_on(card), twin)
        )
    ),
    "That way the CARD goes up, instead of being covered by the CARD": (
        lambda b, w, target, card: b.is_up(target) and w.lies_on(card) == target
    ),
    "That way the empty column goes to the CARD: the CARD fits on it, and not on the CARD": (
        lambda b, w, king, queen, other: (
            holds(king, queen) and not holds(other, queen) and queen in b.seen
            and b.crowns(king) and w.crowns(other) and not b.crowns(other) and not w.crowns(king)
        )
    ),
    "That way you keep a column empty, instead of giving it to the CARD": (
        lambda b, w, king: b.empty > w.empty and w.crowns(king)
    ),
    "That way you have more empty columns": lambda b, w: b.empty > w.empty,
    "That way you save a pass through the stock": (
        lambda b, w: b.end.turnovers_left > w.end.turnovers_left
    ),
    "That way you play the CARD before it is out of reach": (
        lambda b, w, card: card in w.talon - b.talon and card not in w.drawable
    ),
    "That way you get the CARD out of the stock": (
        lambda b, w, card: card in w.talon - b.talon
    ),
    "That way you can draw the CARD, and it has a place to go": (
        lambda b, w, card: (
            card in (b.drawable - w.drawable) & w.talon & b.seen
            and (b.fits(card) or b.end.can_go_up(card))
        )
    ),
    "Playing the CARD changes the order of the stock before you have seen it all": (
        lambda b, w, card: (
            card in b.talon - w.talon and b.game.draw == 3 and not b.seen.issuperset(b.start.stock)
        )
    ),
    "That way the CARD stays in the stock until you need it": (
        lambda b, w, card: card in b.talon - w.talon and card in b.drawable and not b.game.passes
    ),
    "That way you see more of the stock before you decide": (
        lambda b, w: set(b.end.waste) - b.seen and w.cards and not set(w.end.waste) - w.seen
    ),
}  # fmt: skip

PYRAMID = {
    "That way the CARD is not left without a partner": (
        lambda b, w, card: (
            not partners_in_reach(w.end, card)
            and (card in b.cards or partners_in_reach(b.end, card))
        )
    ),
    "That way you keep enough partners to clear the pyramid": (
        lambda b, w: can_pair_off(b.end) and not can_pair_off(w.end)
    ),
    "That way the CARD and the CARD both leave the pyramid, and you save the CARD": (
        lambda b, w, card, other, spent: (
            b.pairs(card, other) and {card, other} <= set(b.cleared) and spent not in b.cards
            and w.pairs(card, spent) and spent not in w.cleared
        )
    ),
    "Pairing the CARD with the CARD takes nothing off the pyramid": (
        lambda b, w, *pair: w.pairs(*pair) and not b.pairs(*pair) and not {*pair} & {*w.cleared}
    ),
    "That way you use the CARD before it is buried in the waste": (
        lambda b, w, card: card in b.cards and card in w.end.waste[:-1]
    ),
    "That way you save the CARD for the CARD, which has only NUM other partners?": (
        lambda b, w, card, needy, others: (
            only(card, w, b) and card.rank + needy.rank == KING
            and partners_in_reach(w.end, needy) == others == partners_in_reach(b.end, needy) - 1
        )
    ),
    "That way you see the next card first, and the pair will still be there": (
        lambda b, w: w.moves[0].to and w.moves[0] in b.game.legal_moves(b.end)
    ),
    "That way you take NUM cards? off the pyramid(?:, not just NUM)?": (
        lambda b, w, more, fewer: len(b.cleared) == more > fewer == len(w.cleared)
    ),
    "That way you uncover NUM cards?(?:, not just NUM)?": (
        lambda b, w, more, fewer: b.bared == more > fewer == w.bared
    ),
    "The CARD blocks NUM cards, and the CARD only NUM": (
        lambda b, w, card, more, other, fewer: (
            only(card, b, w) and only(other, w, b)
            and len(held_down(b.start, card)) == more > fewer == len(held_down(b.start, other))
        )
    ),
    "That way the waste holds NUM cards?, not NUM, and this is your last pass": (
        lambda b, w, fewer, more: (
            len(w.end.waste) == more > fewer == len(b.end.waste) and not b.end.turnovers_left
        )
    ),
}  # fmt: skip


def gains_a_join(b, w, face, column, *, is_kept=False):
    cards = b.named(face, column) & (b.joined - w.joined)
    return len(b.joined) > len(w.joined) and any(b.was_joined(card) == is_kept for card in cards)


SPIDER = {
    "That way you finish a suit": lambda b, w: b.suits > w.suits == 0,
    "That way you turn up a card in column NUM before you draw": (
        lambda b, w, column: column in b.dug and w.draws and not w.dug
    ),
    "That way you have NUM empty columns, not just NUM": (
        lambda b, w, more, fewer: len(b.empty) == more > fewer == len(w.empty)
    ),
    "That way you still have an empty column afterwards": (
        lambda b, w: b.empty and not w.empty and not all(up for _, up in b.start.columns)
    ),
    "That way you empty column NUM": (
        lambda b, w, column: column in b.empty and not w.empty and b.start.columns[column - 1].up
    ),
    "That way the CARD in column NUM stays in its run": (
        lambda b, w, *card: gains_a_join(b, w, *card, is_kept=True)
    ),
    "That way the CARD from column NUM joins its suit before you draw": (
        lambda b, w, *card: w.draws and gains_a_join(b, w, *card)
    ),
    "That way the CARD from column NUM joins its own suit": gains_a_join,
    "That way you move the CARD in column NUM before another suit blocks it": (
        lambda b, w, *card: any(
            parent in b.named(*card) and parent in b.moved and parent not in w.moved
            and child in w.moved and child.suit != parent.suit
            for child, parent in w.parents.items()
        )
    ),
    "That way you turn up the last face-down card in column NUM": (
        lambda b, w, column: b.dug[column] == 1 and column not in w.dug
    ),
    "That way you dig into column NUM, which has only NUM cards face down, not NUM": (
        lambda b, w, column, fewer, more: b.dug[column] == fewer < more and more in w.dug.values()
    ),
    "That way an empty column goes to the CARD from column NUM, which fits nowhere else": (
        lambda b, w, king, column: king.rank == KING and any(
            card in b.moved and card not in w.moved and ((), card) in
            [(down, up[0]) for down, up in b.table.columns if up]
            for card in b.named(king, column)
        )
    ),
    "That way NUM more cards? (?:is|are) in order before you draw": (
        lambda b, w, more: w.draws and len(b.parents) - len(w.parents) == more
    ),
    "That way you have a place for PLURAL: the CARD from column NUM": (
        lambda b, w, rank, face, column: (
            b.named(face, column) & set(b.tops) and face.rank == rank + 1 and not b.draws
            and not w.empty and all(top.rank != face.rank for top in w.tops)
        )
    ),
}  # fmt: skip

DIFFERENCES = {
    "tripeaks": TRIPEAKS,
    "golf": GOLF,
    "klondike": KLONDIKE,
    "pyramid": PYRAMID,
    "spider": SPIDER,
}


def differ_as_said(text, better, worse_ones):
    """`worse_ones` are the plans that the words may mean. The answer is the kind of claim."""
    claims = DIFFERENCES[better.game.family]
    claim, blanks = read(claims, text.removesuffix("."))
    if claims is SPIDER:
        better, worse_ones = SpiderPlan(better), map(SpiderPlan, worse_ones)
    assert any(claims[claim](better, worse, *blanks) for worse in worse_ones), text
    return claim


def _target(plan):
    to = plan.moves[0].to
    if not str(to).isdigit() or not plan.moves[0].card:
        return None
    return tuple(card.face for card in plan.start.columns[int(to) - 1].up[-1:])


def _moves(plan, card):
    moved = plan.game.name_card(plan.start, plan.moves[0]).card
    return moved is not None and moved.face == card


def _puts(plan, card, on):
    """With no column named, neither card may have a twin on show."""
    faces = [each.face for _, up in plan.start.columns for each in up]
    is_plain = faces.count(card) <= 1 and faces.count(on) == 1
    return _moves(plan, card) and _target(plan) == (on,) and is_plain


def _puts_from(plan, card, source, *on_and_column):
    move, on = plan.moves[0], on_and_column[:1]
    is_there = _moves(plan, card) and move.source == str(source) and _target(plan) == on
    return is_there and on_and_column[1:] in ((), (int(move.to),))


def _draws_to(plan, card):
    draws = plan.moves.index(next(move for move in plan.moves if move.card))
    at = plan.positions[draws]
    return draws > 0 and card == (at.stock[0] if plan.game.family == "pyramid" else at.waste[-1])


STEPS = {
    "dr(?:aw|awn|ew) from the stock": lambda p: p.moves[0] == DRAW and p.start.stock,
    "turn(?:ed)? the waste over": lambda p: p.moves[0] == DRAW and not p.start.stock,
    "drawn? until the CARD (?:is|was) on top": lambda p, card: p.cards and _draws_to(p, card),
    "play(?:ed)? the CARD": _moves,
    "pair(?:ed)? the CARD with the CARD": lambda p, *pair: p.moves[0].cards == pair,
    "t(?:aken?|ook) the CARD away": lambda p, king: p.moves[0].cards == (king,),
    "put the CARD on the CARD": _puts,
    "put the CARD from column NUM on the CARD in column NUM": _puts_from,
    "put the CARD from column NUM in an empty column": _puts_from,
    "put the CARD in the empty column": lambda p, card: _moves(p, card) and _target(p) == (),
    "sen[dt] the CARD up(?: to its foundation)?": lambda p, card: p.moves[0] == Move(card, "F"),
    "t(?:aken?|ook) the CARD back .*?(?:CARD)?": (
        lambda p, card, on: (
            _moves(p, card)
            and card in p.start.foundation_tops()
            and (not on or _target(p) == (on,))
        )
    ),
}


def begins_as_said(text, plan):
    claim, blanks = read(STEPS, text[0].lower() + text[1:])
    return bool(STEPS[claim](plan, *blanks))


def _lies_under(position, card, *covers):
    on_it = {position.table[place] for place in COVERS[position.table.index(card)]}
    return on_it - {None} == set(covers) - {0}


PLACES = {
    "The CARD was next in the stock": lambda at, card: at.stock[0] == card,
    "The CARD was NUM cards deep in the stock": lambda at, card, n: at.stock[n - 1] == card,
    "The CARD was face down in column NUM": lambda at, card, n: (
        card in [each.face for each in at.columns[n - 1].down]
    ),
    "The CARD was in the stock, on its way to column NUM": lambda at, card, n: (
        card in [each.face for each in at.stock[n - 1 :: 10]]
    ),
    "The CARD was face down under the CARD(?: and the CARD)?": _lies_under,
}


def lay_as_said(text, step):
    """The card, if it was unseen and lay there."""
    claim, (card, *blanks) = read(PLACES, text)
    assert card not in step.seen
    assert PLACES[claim](step.position, card, *blanks), text
    return card
