"""A picture of the table as plain data, and what a game must give to be pictured.

Lengths are in table units: one is a card's width.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from math import hypot
from typing import Any, NamedTuple

from game.cards import ACE, KING, Card, Cards
from game.moves import Move, Moves
from game.phrase import Phrase, Words, joined, say, say_count, with_commas
from game.rules import Tally
from game.view import View

CARD_HEIGHT = 1.4
STOCK, WASTE = "stock", "waste"
DRAW_BUTTON = "draw"
"""A slot for drawing, where the stock's top is a card like any other."""
NOTICE_PIXELS = 112
"""What a tabletop keeps clear for the notice, so that no card moves when one comes."""
_CLASSIC_FROM_PIXELS = 88
_SHORT_BELOW_PIXELS = 480


class Room(NamedTuple):
    """The space for the table, in pixels, and the player's wishes."""

    width: float
    height: float
    notice: float = 0
    """The height of the notice, while one lies on the table."""
    left_handed: bool = False
    faces: str = "auto"
    stock_below: bool = True
    for_notices: float = NOTICE_PIXELS
    """The height to keep free in case a notice comes. It is 0 where notices have a place apart."""

    @property
    def is_short(self) -> bool:
        """As a phone on its side is."""
        return self.height < _SHORT_BELOW_PIXELS and self.width > 1.6 * self.height

    def look(self, card_pixels: float) -> str:
        if self.faces != "auto":
            return self.faces
        return "classic" if card_pixels >= _CLASSIC_FROM_PIXELS else "large"


class Box(NamedTuple):
    x: float
    y: float
    width: float = 1
    height: float = CARD_HEIGHT

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def moved(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.width, self.height)

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x <= self.x + self.width and self.y <= y <= self.y + self.height

    def distance(self, x: float, y: float) -> float:
        across = max(self.x - x, 0, x - self.x - self.width)
        return hypot(across, max(self.y - y, 0, y - self.y - self.height))

    def overlap(self, other: "Box") -> float:
        across = min(self.x + self.width, other.x + other.width) - max(self.x, other.x)
        down = min(self.y + self.height, other.y + other.height) - max(self.y, other.y)
        return max(0, across) * max(0, down)


class Sprite(NamedTuple):
    """Where and how one card lies."""

    card: Card
    """Of an unseen card, a stand-in that has no rank."""
    pile: str
    box: Box
    z: int
    look: str = ""
    """The face's design: `large`, `classic` or `tall`. Empty for a card that lies face down."""
    name: Words = ""
    """For a screen reader. A card with a name can take the focus."""
    is_free: bool = False
    """Whether it can be picked up."""
    edge: str = ""
    """`top` or `left` where only that edge shows, and `strip` is how much of it."""
    strip: float = 0
    is_dimmed: bool = False
    is_stacked: bool = False
    """Whether it lies squarely on another card, and so casts no shadow of its own."""
    is_buried: bool = False
    """Whether others hide all of it, so that it need not be painted."""
    tilt: float = 0
    """In degrees."""
    shade: int = 0
    """How many rows back it lies. Each is a little darker."""
    face: str = ""
    """What its face shows in place of the card: a rank alone, or that the card is unknown."""
    is_joined: bool = False
    """Whether it is drawn in one piece with the card that it lies on."""
    is_turned_down: bool = False
    """Whether it shows its face only because the deal is an open one."""

    @property
    def exposed(self) -> Box:
        length = self.strip * self.box.width
        if self.edge == "top":
            return self.box._replace(height=length)
        return self.box._replace(width=length) if self.edge else self.box


class Slot(NamedTuple):
    """A pile's place on the felt."""

    pile: str
    box: Box
    reach: Box
    """Where a card may be dropped to land here."""
    name: Words
    emblem: str = ""
    is_exposed: bool = False
    """Whether it is the slot that a player presses, and not a card on it."""


class Caption(NamedTuple):
    kind: str
    text: Words
    box: Box
    heat: float = 0
    """From 0 to 1."""


class NoticePlace(NamedTuple):
    """Where the notice goes when it lies on the table: so many pixels in from each edge."""

    is_at_top: bool = False
    bottom: float = 0
    left: float = 0
    right: float = 0


class Spot(NamedTuple):
    """Something to press or to focus: a card by its place in the deal, or a slot by its index."""

    is_card: bool
    number: int


class Scene(NamedTuple):
    width: float
    height: float
    sprites: Mapping[Spot, Sprite]
    slots: Mapping[Spot, Slot]
    captions: tuple[Caption, ...]
    notice: NoticePlace = NoticePlace()
    deck_size: int = 0
    """With the cards that have left the table."""

    def at(self, spot: Spot) -> Sprite | Slot:
        return self.sprites[spot] if spot.is_card else self.slots[spot]

    def spot_of(self, card: Card) -> Spot:
        return next(spot for spot, sprite in self.sprites.items() if sprite.card == card)

    def slots_of(self, pile: str) -> list[Spot]:
        return [spot for spot, slot in self.slots.items() if slot.pile == pile]

    @property
    def stock(self) -> Spot | None:
        return next(iter(self.slots_of(STOCK)), None)

    @property
    def draw(self) -> Spot | None:
        """What a player presses to draw."""
        return next(iter(self.slots_of(DRAW_BUTTON)), self.stock)

    def top_of(self, pile: str) -> Spot:
        """A stock that lies face down is pressed as a whole."""
        cards = [
            spot
            for spot, sprite in self.sprites.items()
            if sprite.pile == pile and (sprite.is_free or pile != STOCK)
        ]
        return (
            max(cards, key=lambda spot: self.sprites[spot].z) if cards else self.slots_of(pile)[0]
        )

    def run_from(self, card: Spot) -> list[Spot]:
        """The card and those that would be picked up with it."""
        base = self.sprites[card]
        return [
            other
            for other, sprite in self.sprites.items()
            if (sprite.pile, sprite.box.x) == (base.pile, base.box.x)
            and (other == card or (sprite.z > base.z and sprite.is_free))
        ]

    def spot_at(self, x: float, y: float) -> Spot | None:
        """By where things have landed, so a card still in flight swallows no tap."""
        cards = [spot for spot, sprite in self.sprites.items() if sprite.box.holds(x, y)]
        if cards:
            top = max(cards, key=lambda spot: self.sprites[spot].z)
            return self.top_of(STOCK) if self.sprites[top].pile == STOCK else top
        return next((spot for spot, slot in self.slots.items() if slot.reach.holds(x, y)), None)

    def focusable(self) -> Iterator[Spot]:
        yield from (spot for spot, slot in self.slots.items() if slot.is_exposed)
        yield from (spot for spot, sprite in self.sprites.items() if sprite.name)


class Arrangement(NamedTuple):
    unit: float
    """A card's width, in pixels."""
    sprites: Iterable[Sprite]
    """A card that has left the table has none."""
    slots: Iterable[Slot] = ()
    captions: tuple[Caption, ...] = ()
    notice: NoticePlace = NoticePlace()


class Feat(NamedTuple):
    """A step towards the win that deserves a cheer, such as a cleared peak."""

    words: Words
    order: int = 1
    """The later ones of a game sound grander."""
    is_at_target: bool = False
    """Whether it shows where the card lands, and not where it lay."""
    card: Card | None = None
    """Where that is not the card that was moved."""


class Leg(NamedTuple):
    """A position to show on the way."""

    position: Any
    in_turn: Cards = ()
    """The cards that set off for it one after another, and not together."""


class Carry(NamedTuple):
    """Cards that cannot move as one, and the legal moves that take them to a pile all the same."""

    card: Card
    """The one that the others lie on."""
    to: str
    moves: Moves


class Obstacle(NamedTuple):
    """Why a move cannot be made. With a way out it is shown, and without one only spoken."""

    reason: Words
    way_out: Words = ""


class OutOfSight(NamedTuple):
    """Cards that a player could remember or work out, and that the table does not show."""

    title: Phrase
    cards: Cards
    in_order: bool = True
    """If not, only their ranks are told, and how many there are of each."""
    at_a_time: int = 1
    """How many of them one draw takes."""

    def spoken(self, *, with_suits: bool) -> Phrase:
        """For a screen reader."""
        if not self.in_order:
            items = [
                say_count(
                    "one {card:rank}", "{count:words} {card:ranks}", count, card=Card(rank, 0)
                )
                for rank, count in self.counts.items()
                if count
            ]
        elif with_suits:
            items = [joined(" ", draw) for draw in self.draws]
        else:
            items = [say("{card:rank}", card=card) for card in self.cards]
        return say("{title}: {cards}.", title=self.title, cards=with_commas(items))

    @property
    def draws(self) -> list[Cards]:
        starts = range(0, len(self.cards), self.at_a_time)
        return [self.cards[start : start + self.at_a_time] for start in starts]

    @property
    def counts(self) -> dict[int, int]:
        """By rank, from the ace up."""
        ranks = [card.rank for card in self.cards]
        return {rank: ranks.count(rank) for rank in range(ACE, KING + 1)}


class Tabletop(NamedTuple):
    """Where it says `Any`, the family's own rule set and position are meant."""

    tip: Words
    """The one line that tells a first-time player what to do."""
    reading_order: Words
    """The order in which to type a deal's cards."""
    arrange: Callable[[Any, Any, Tally, Room], Arrangement]
    best_move: Callable[[Any, Any, Card], Move | Carry | None]
    """What a tap on the card does."""
    name_move: Callable[[Move], Phrase]
    """A card's move as a label, such as `8♥ to column 3`."""
    tell_move: Callable[[Move], Phrase]
    """The same as a sentence, for a screen reader."""
    why_lost: Callable[[Any], Phrase]
    traditional_result: Callable[[Any], Phrase] | None = None
    """For a game that is scored by its cards left: a sentence on the final position. The header
    then counts those cards."""
    why_certain: Words = ""
    """Beside the offer to finish, in a game that has one."""
    tell_draw: Callable[[Any, Words], Phrase] = lambda _, cards: say("Drew {cards}.", cards=cards)
    """For a screen reader, from the position before a draw and the cards that it showed."""
    freed: Callable[[Any, Any], Cards] = lambda _before, _after: ()
    """For a screen reader: the cards that a move brought into play, also if they showed before."""
    why_stuck: Callable[[Card], Phrase] = lambda card: say(
        "The {card} has nowhere to go.", card=card
    )
    coming: Callable[[Any], Cards] = lambda _: ()
    """The stock, in the order in which it is turned."""
    feat: Callable[[Any, Any], Feat | None] = lambda _before, _after: None
    """What was achieved between two positions."""
    recall: Callable[[View[Any]], list[OutOfSight]] = lambda _: []
    """For a puzzle: what a player would remember of the cards that are out of sight."""
    usual_target: str = ""
    """The pile for a move that names none."""
    carries: Callable[[Any], Sequence[Carry]] = lambda _: ()
    """What one gesture can do in a position, beyond its legal moves."""
    why_not: Callable[[Any, Any, Card, str], Obstacle | None] = lambda *_: None
    """Why a card cannot go to a pile; or after a tap, where no pile is named, anywhere."""
    why_no_draw: Callable[[Any], Obstacle | None] = lambda _: None
    legs: Callable[[Any, Any, Moves], list[Leg]] | None = None
    """How to show moves from a position, where a card may not just fly to its last place."""
    name_card: Callable[[Any, Card], Phrase] = lambda _, card: card.name
    """For a screen reader: a card of a position, told apart from those that look like it."""
    has_whole_runs: bool = False
    """Whether a tap anywhere on a hinted run makes the hint's move."""
