"""A table as it lies, from the fewest answers. The game's shape says what has to be asked.

It says only where cards lie. Which cards they are is asked afterwards, as in any companion game.
"""

import json
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from game.cards import ACE, KING, SUITS, UNSEEN, Card, Cards
from game.catalog import CATALOG
from game.companion import companion_from, notes_of
from game.deal import Deal
from game.diagram import Diagram, Location, Part, PositionError, foundation
from game.phrase import Phrase, say
from game.positions import blank_diagram, diagram_of, most_face_down
from game.rules import AnyGame, Rows
from game.session import Session

_FOUNDATION_QUESTIONS = (
    say("Top card on the clubs foundation?"),
    say("Top card on the diamonds foundation?"),
    say("Top card on the hearts foundation?"),
    say("Top card on the spades foundation?"),
)
_FINISHED_QUESTIONS = (
    say("How many suits of clubs are finished?"),
    say("How many suits of diamonds are finished?"),
    say("How many suits of hearts are finished?"),
    say("How many suits of spades are finished?"),
)


class Asks(Enum):
    GAPS = auto()
    """Which places of a table of rows are cleared. Any answer just goes on."""
    FACE_DOWN = auto()
    FACE_UP = auto()
    SIZE = auto()
    """Of a whole pile; or which pass it is."""
    TOP = auto()
    """A foundation's top card."""
    FINISHED = auto()
    """How many times one suit has left the table."""
    DRAWS = auto()


class Question(NamedTuple):
    words: Phrase
    location: Location
    answers: range
    asks: Asks = Asks.SIZE


class Sketch:
    def __init__(self, game: AnyGame, before: Diagram[Card] | None = None) -> None:
        """`before` is a table to be corrected. Its cards stay, as far as the answers let them."""
        self.game, self._before = game, before or blank_diagram(game)
        self.is_correction = before is not None
        self.questions = tuple(_questions(game))
        self.answers = [self._read(one) if before else None for one in self.questions]
        self.asked = 0
        """The index of the question that is open."""
        places = game.shape.by_place(self._before.table) if self.covers else ()
        self.gaps = {place for place, card in enumerate(places) if card is None}

    @property
    def covers(self) -> tuple[tuple[int, ...], ...]:
        table = self.game.shape.table
        return table.covers if isinstance(table, Rows) else ()

    @property
    def is_whole(self) -> bool:
        return None not in self.answers

    def deal(self) -> Deal:
        """Raises `PositionError` for a table that is impossible, or that needs no advice."""
        deal = companion_from(self.game, self.diagram)
        if self.game.is_won(deal.start):
            raise PositionError(say("That leaves no card to clear."))
        return deal

    def answer(self, number: int) -> None:
        """Then comes the rest of that pile, or the first question that is left, if there is one."""
        self.answers[self.asked] = number
        if self.questions[self.asked].asks in (Asks.FACE_DOWN, Asks.GAPS):
            self.asked += 1
        elif not self.is_whole:
            self.asked = self.answers.index(None)

    def turn_to(self, location: Location) -> None:
        self.asked = [one.location for one in self.questions].index(location)

    def toggle(self, place: int) -> None:
        """A card goes with all that lie on it, and comes back with all that lie under it."""
        if place not in self.gaps:
            self.gaps.add(place)
            others = set(self.covers[place]) - self.gaps
        else:
            self.gaps.remove(place)
            others = {gap for gap in self.gaps if place in self.covers[gap]}
        has_gone = place in self.gaps
        for other in others:
            if (other in self.gaps) != has_gone:
                self.toggle(other)

    @property
    def diagram(self) -> Diagram[Card]:
        diagram = self._before._replace(foundations=())
        for question, number in zip(self.questions, self.answers, strict=True):
            if question.asks is Asks.GAPS:
                diagram = diagram._replace(table=self._rows())
            elif number is not None:
                diagram = self._with(diagram, question, number)
        deck = len(self.game.deck)
        if part := part_for_the_rest(self.game):
            elsewhere = len(_sized(diagram, part, 0).cards())
            diagram = _sized(diagram, part, max(0, min(deck - elsewhere, self._room(diagram))))
        named = diagram._replace(gone=tuple(card for card in diagram.gone if card != UNSEEN))
        # Where some of those have not gone after all, nobody knows which.
        return named if len(named.cards()) <= deck else named._replace(gone=())

    def _room(self, diagram: Diagram[Card]) -> int:
        """In the pile that takes the rest."""
        shape = self.game.shape
        if shape.waste_returns:
            return shape.stock_size - len(diagram.stock)
        return shape.stock_size or shape.cells

    def _rows(self) -> tuple[tuple[Card | None, ...], ...]:
        cards = enumerate(self.game.shape.by_place(self._before.table))
        left = (None if place in self.gaps else card or UNSEEN for place, card in cards)
        return self.game.shape.by_pile(tuple(left))

    def _read(self, question: Question) -> int:
        """The answer that the table had before."""
        before, (part, pile, _) = self._before, question.location
        if part is Part.PASS:
            return before.pass_number
        if part is Part.FOUNDATIONS:
            aces = aces_of(self.game)
            heights = [len(cards) for cards in before.foundations if cards[0].face == aces[pile]]
            if question.asks is Asks.FINISHED:
                return len(heights)
            return [*heights, *[0] * len(aces)][aces[:pile].count(aces[pile])]
        if question.asks is Asks.DRAWS:
            return len(before.stock) // len(before.table)
        if part is not Part.TABLE:
            return size_of(before, part)
        down, up = _halves(before, pile)
        sizes = {Asks.GAPS: 0, Asks.FACE_DOWN: len(down), Asks.FACE_UP: len(up)}
        return sizes.get(question.asks, len(down + up))

    def _with(self, diagram: Diagram[Card], question: Question, number: int) -> Diagram[Card]:
        part, pile, _ = question.location
        if part is Part.PASS:
            return diagram._replace(pass_number=number)
        if part is Part.FOUNDATIONS:
            ranks = [KING] * number if question.asks is Asks.FINISHED else filter(None, [number])
            piles = (foundation(Card(rank, aces_of(self.game)[pile].suit)) for rank in ranks)
            return diagram._replace(foundations=(*diagram.foundations, *piles))
        if question.asks is Asks.DRAWS:
            return _sized(diagram, part, number * len(diagram.table))
        if part is not Part.TABLE:
            return _sized(diagram, part, number)
        down, up = _halves(diagram, pile)
        if question.asks is Asks.FACE_DOWN:
            down = _recounted(down, number)
        elif question.asks is Asks.FACE_UP:
            up = _cut_to(up, number)
        else:
            column, hidden = _cut_to(down + up, number), min(len(down), max(number - 1, 0))
            down, up = column[:hidden], column[hidden:]
        table, face_down = list(diagram.table), list(diagram.face_down)
        table[pile] = down + up
        if face_down:
            face_down[pile] = len(down)
        return diagram._replace(table=tuple(table), face_down=tuple(face_down))

    def to_text(self) -> str:
        stored = [self.game.name, self.is_correction, self.answers, sorted(self.gaps), self.asked]
        return json.dumps(stored)


def sketch_from_text(text: str, in_hand: Session) -> Sketch | None:
    """None if it is damaged, or if another version asked other questions."""
    try:
        name, is_correction, answers, gaps, asked = json.loads(text)
        sketch = sketch_of(in_hand) if is_correction else Sketch(CATALOG[name])
        pairs = zip(sketch.questions, answers, strict=True)
        fit = all(number is None or number in question.answers for question, number in pairs)
        if not (fit and sketch.game.name == name and asked in range(len(answers))):
            return None
        sketch.answers, sketch.gaps, sketch.asked = answers, set(gaps), asked
    except (ValueError, TypeError, KeyError):
        return None
    return sketch


def sketch_of(session: Session) -> Sketch:
    """Of the table as it lies now, less any hidden card that only followed from the old counts."""
    deal = session.deal
    entered = (deal.layout[at] for at, card in enumerate(notes_of(deal).entered) if card.rank)
    known = session.stages[session.cursor].seen.union(entered)
    now = diagram_of(session).relabel(lambda card: card.face if card in known else UNSEEN)
    return Sketch(session.game, now)


def part_for_the_rest(game: AnyGame) -> Part | None:
    """Where no card leaves the game, the size of one pile follows from all the others.

    A stock of whole rows is asked for anyway: that is one tap, and shows up any miscount.
    """
    shape = game.shape
    if not shape.foundations or shape.draws_a_row:
        return None
    if shape.waste_returns:
        return Part.WASTE
    return Part.STOCK if shape.stock_size else Part.CELLS


def _questions(game: AnyGame) -> Iterator[Question]:
    shape = game.shape
    if isinstance(shape.table, Rows):
        words = say("Tap the cards that have gone. Those on top of them go too.")
        yield Question(words, Location(Part.TABLE), range(1), Asks.GAPS)
    else:
        for pile in range(len(shape.table.sizes)):
            yield from _about_a_column(game, pile)
    for pile, ace in enumerate(aces_of(game)):
        here = Location(Part.FOUNDATIONS, pile)
        if shape.finishes_suits:
            answers = range(game.deck.count(ace) + 1)
            yield Question(_FINISHED_QUESTIONS[ace.suit], here, answers, Asks.FINISHED)
        else:
            yield Question(_FOUNDATION_QUESTIONS[ace.suit], here, range(KING + 1), Asks.TOP)
    if shape.draws_a_row:
        answers = range(shape.stock_size // len(shape.table.sizes) + 1)
        yield Question(say("How many draws are left?"), Location(Part.STOCK), answers, Asks.DRAWS)
    for part, most, words in (
        (Part.CELLS, shape.cells, say("How many cells hold a card?")),
        (
            Part.STOCK,
            0 if shape.draws_a_row else shape.stock_size,
            say("How many cards are in the stock?"),
        ),
        (
            Part.WASTE,
            shape.stock_size if shape.waste_returns else 0,
            say("How many cards are in the waste? Guess, if you can’t see."),
        ),
    ):
        if most and part is not part_for_the_rest(game):
            yield Question(words, Location(part), range(most + 1))
    if game.passes and game.passes > 1:
        words = say("Which pass through the stock?")
        yield Question(words, Location(Part.PASS), range(1, game.passes + 1))


def _about_a_column(game: AnyGame, pile: int) -> Iterator[Question]:
    here, dealt = Location(Part.TABLE, pile), game.shape.table.sizes[pile]
    built = len(game.deck) // len(SUITS) - 1 if game.shape.foundations else 0
    most_down = most_face_down(game)[pile] if most_face_down(game) else 0
    if not (built and most_down):
        words = say("Column {number}: how many cards?", number=pile + 1)
        yield Question(words, here, range(dealt + built + 1))
        return
    words = say("Column {number}: how many face down?", number=pile + 1)
    yield Question(words, here, range(most_down + 1), Asks.FACE_DOWN)
    words = say("Column {number}: how many face up?", number=pile + 1)
    yield Question(words, here, range(dealt - most_down + built + 1), Asks.FACE_UP)


def aces_of(game: AnyGame) -> Cards:
    """One for each foundation; or for each suit, where suits leave whole."""
    if game.shape.finishes_suits:
        return tuple(Card(ACE, suit) for suit in game.suits_in_deck)
    return tuple(card for card in game.deck if card.rank == ACE)[: game.shape.foundations]


def _halves(diagram: Diagram[Card], pile: int) -> tuple[Cards, Cards]:
    """A column's face-down cards, and the others."""
    cards = tuple(filter(None, diagram.table[pile]))
    down = diagram.face_down[pile] if diagram.face_down else 0
    return cards[:down], cards[down:]


def size_of(diagram: Diagram[Card], part: Part) -> int:
    return sum(location.part is part for location, _ in diagram.located())


def _sized(diagram: Diagram[Card], part: Part, size: int) -> Diagram[Card]:
    if part is Part.CELLS:
        held = _recounted(tuple(filter(None, diagram.cells)), size)
        return diagram._replace(cells=held + (None,) * (len(diagram.cells) - size))
    if part is Part.STOCK:
        return diagram._replace(stock=_recounted(diagram.stock, size))
    return diagram._replace(waste=_recounted(diagram.waste, size))


def _recounted(cards: Cards, size: int) -> Cards:
    """If the count was wrong, so may be the place of any card."""
    return cards if len(cards) == size else (UNSEEN,) * size


def _cut_to(cards: Cards, size: int) -> Cards:
    return (cards + (UNSEEN,) * size)[:size]
