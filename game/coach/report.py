"""What the coach says, as plain data.

Position n is the one after n moves, so move n, counted from 1, was played in position n - 1.
A chance, a cost and luck are shares of a win: 0.25 is 25 points.
A review keeps its words as phrases, for the page. A program reads `summary` for `summary_phrase`.
"""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import NamedTuple

from ..catalog import find_game
from ..deal import Dealt, numbered
from ..moves import Move, Moves
from ..phrase import NOTHING, Phrase
from ..results.rating import Faults
from ..session import Session


def _written(moves: Iterable[Move]) -> list[str]:
    return list(map(str, moves))


def _fields(report: "Note | Moment | Review") -> dict[str, object]:
    """With each phrase as its string."""
    names = (field.partition("_phrase")[0] for field in report._fields)
    return {name: getattr(report, name) for name in names}


class Label(StrEnum):
    MISTAKE = "mistake"
    UNLUCKY = "unlucky"
    GOOD = "good"
    SLIP = "slip"
    """Probably a mistake. Only a remark has this label, or the next."""
    LOSING = "losing"
    """The move that lost the game as the cards lay, if it was neither unlucky nor a mistake."""


class Note(NamedTuple):
    move: int
    label: Label
    better: Move | None
    """A legal move in place of this one. Only a mistake or a slip has one, and it begins `line`."""
    reason_phrase: Phrase
    """On the cards that the player could see. A mistake's reason gives the answer away."""
    cost: float = 0.0
    """What a mistake gave away."""
    line: Moves = ()
    """A mistake's better plan: legal moves in place of this one, up to the next unseen card."""
    theme: str | None = None
    """The key of one of the family's themes. An unlucky or losing move has none."""
    hindsight_phrase: Phrase = NOTHING
    """What only the hidden cards tell. To be shown apart from the reason, marked as hindsight."""
    hindsight_line: Moves = ()
    """For the losing move, how a win began in its place, as far as `hindsight` tells it."""
    teaser_phrase: Phrase = NOTHING
    """A mistake's reason without the answer, for a player who wants to find it."""
    wasted: int = 0
    """In a game without luck, the moves that a mistake added to the shortest win found ..."""
    win: Moves = ()
    """... and that whole win, from before the move."""

    @property
    def reason(self) -> str:
        return str(self.reason_phrase)

    @property
    def hindsight(self) -> str:
        return str(self.hindsight_phrase)

    @property
    def teaser(self) -> str:
        return str(self.teaser_phrase)

    def to_json(self) -> dict[str, object]:
        return {
            **_fields(self),
            "label": self.label.value,
            "better": None if self.better is None else str(self.better),
            "line": _written(self.line),
            "hindsight_line": _written(self.hindsight_line),
            "win": _written(self.win),
        }


class Moment(NamedTuple):
    """A move that is worth a look, without being a credit or a fault."""

    move: int
    text_phrase: Phrase

    @property
    def text(self) -> str:
        return str(self.text_phrase)


class Review(NamedTuple):
    summary_phrase: Phrase
    """How the game stands."""
    chances: tuple[float | None, ...]
    """For each position, the chance to win on the cards seen; None where it is not known (yet)."""
    notes: tuple[Note, ...] = ()
    """In the order of the moves, at most one for each."""
    lost_at: int | None = None
    """The move that made a winnable game a lost one; 0 if the deal was never winnable."""
    winnable_until: int | None = None
    """The last position proven winnable, with every card known."""
    lost_from: int | None = None
    """The first position proven lost."""
    facts_phrases: tuple[Phrase, ...] = ()
    """Sentences that set the player's figures beside the best possible."""
    progress: float = 1.0
    """From 0 to 1; below 1 in a partial review, where the fields below may not be filled yet."""
    start: float = 0.0
    """The chance at the deal: `chances[0]`."""
    cost: float = 0.0
    """What the player's choices gave away. It can pass `start`, if luck kept giving it back."""
    luck: float = 0.0
    """`start - cost + luck` is `chances[-1]`."""
    accuracy: int | None = None
    """From 0 to 100. None if nothing was at stake."""
    books_phrase: Phrase = NOTHING
    """The figures of `points` in plain words."""
    theme_costs: Mapping[str, float] = {}
    """`cost`, split by the themes' keys, the costliest first."""
    takeaway_phrase: Phrase = NOTHING
    """The one thing to remember."""
    takeaway_theme: str | None = None
    """The theme that the takeaway is about, if any."""
    opens_on: int | None = None
    """The move that mattered most: one with a note or a remark, or the turning point."""
    turning_point: Moment | None = None
    """In a win: where the chance rose the most or, in an open deal, where the win became easy."""
    best_move: int | None = None
    """In a win: the move of the best `good` note. None if no choice stood out."""
    remarks: tuple[Note, ...] = ()
    """On moves without a note, in a game that was not won: a likely slip, and the losing move."""
    dealt: Dealt = Dealt.RANDOM
    """What the books took the deal for. With a level, `luck` was the dealer's choice."""
    verdict_phrase: Phrase = NOTHING
    """How it was played, in the few words that a friend would say first."""
    credit_phrase: Phrase = NOTHING
    """What the player did better than an ordinary one. Empty if nothing."""
    ordinary: float = 0.0
    """An ordinary player's chance at the deal."""
    rating: int | None = None
    """Of these moves, from 0 to 2000. None if nothing was at stake, and from a position."""
    is_over: bool = False
    """Whether the game is won, or lost on the cards seen."""
    is_from_position: bool = False
    """Whether it began under way. Ratings and `ordinary` are fitted on whole deals."""
    shortest: int | None = None
    """In a game without luck, the length of the shortest win found from the start ..."""
    wasted: tuple[int, ...] = ()
    """... and how many moves the player had added to it, at each position known to be winnable."""

    @property
    def verdict(self) -> str:
        return str(self.verdict_phrase)

    @property
    def credit(self) -> str:
        return str(self.credit_phrase)

    @property
    def summary(self) -> str:
        return str(self.summary_phrase)

    @property
    def books(self) -> str:
        return str(self.books_phrase)

    @property
    def takeaway(self) -> str:
        return str(self.takeaway_phrase)

    @property
    def facts(self) -> tuple[str, ...]:
        return tuple(map(str, self.facts_phrases))

    @property
    def tells_skill(self) -> bool:
        """Only at the end of a whole game. Otherwise the points start from the hint's chance."""
        return self.is_over and not self.is_from_position

    @property
    def points(self) -> "Points":
        ordinary = self.ordinary if self.tells_skill else None
        return whole_points(self.start, self.cost, self.chances[-1] or 0.0, ordinary)

    def to_json(self) -> dict[str, object]:
        return {
            **_fields(self),
            "chances": list(self.chances),
            "wasted": list(self.wasted),
            "notes": [note.to_json() for note in self.notes],
            "remarks": [note.to_json() for note in self.remarks],
            "facts": list(self.facts),
            "theme_costs": dict(self.theme_costs),
            "turning_point": _fields(self.turning_point) if self.turning_point else None,
        }


class Points(NamedTuple):
    """The books as a player is told them: `start + choices + luck` is `end`."""

    start: int
    choices: int
    luck: int
    end: int
    spent_luck: bool
    """Whether luck was given away too. That is in neither figure, so none goes below zero."""


def whole_points(start: float, cost: float, end: float, ordinary: float | None = None) -> Points:
    """Measured from the hint's chance, or from an ordinary player's if that is given."""
    first, last = short_of_sure(start), short_of_sure(end)
    kept = max(first - points(cost), 0)
    base = first if ordinary is None else short_of_sure(ordinary)
    return Points(base, kept - base, last - kept, last, points(cost - start) > 0)


def points(share: float) -> int:
    return round(100 * share)


def short_of_sure(chance: float) -> int:
    """In points, of which 100 stands for a sure win alone."""
    return 100 if chance == 1 else min(round(100 * chance), 99)


class Mistake(NamedTuple):
    """Enough to set a mistake as a puzzle: the position is the one before `move`."""

    move: int
    cost: float
    theme: str


class Scorecard(NamedTuple):
    """The figures of a review, without its words. They are the same as in the whole review."""

    accuracy: int | None
    start: float
    cost: float
    luck: float
    theme_costs: Mapping[str, float]
    mistakes: tuple[Mistake, ...]
    """The review's mistakes, the costliest first."""
    choices: int
    """How many were made with something at stake. With only a few, the accuracy says little."""
    dealt: Dealt


class GameRating(NamedTuple):
    """What an ended game adds to the player's record. See `RatedGame` for the faults."""

    card: Scorecard
    standing: Faults
    abandoned: Faults


class Grade(StrEnum):
    GOOD = "good"
    NOT_GOOD = "not-good"
    GO_ON = "go-on"
    """Nothing is lost so far, but the plan is not finished."""
    SHOWN = "shown"
    """The player asked for the answer."""


class Task(NamedTuple):
    """What is known of a position before it is tried."""

    chance: float = 0.0
    """The review's, for a mistake in one. Only with it is a cost named: the review's own."""
    trap: Move | None = None
    """The move that is known to be wrong there."""
    is_lenient: bool = False
    """Whether a plan passes unless it is clearly worse. Not for a mistake, which may be small."""
    wasted: int = 0
    win: Moves = ()
    """These two are those of the review's note, in a game without luck."""


class Ruling(NamedTuple):
    """On a try at "Find it yourself" or a puzzle. One that is to go on has only its text."""

    grade: Grade
    text: Phrase
    reason: Phrase = NOTHING
    line: Moves = ()
    """The answer: the best plan from where the try began. Empty if there is none to find."""
    made: int = 0
    """So many of its moves were made before the try went wrong ..."""
    wrong: Move | None = None
    """... by this one."""


class Puzzle(NamedTuple):
    """A position in which a tempting move is clearly wrong. It is plain text, to be stored."""

    rules: str
    number: int
    moves: str
    """From the deal to the position, and then the trap, as the game's notation encodes them."""
    level: Dealt

    @classmethod
    def at(cls, session: Session, trap: Move, level: Dealt) -> "Puzzle":
        moves = session.game.notation.encode((*session.moves, trap))
        return cls(session.game.name, session.deal.number or 0, moves, level)

    def set_up(self) -> tuple[Session, Move]:
        """The position, and its trap."""
        game = find_game(self.rules)
        session = Session(numbered(game, self.number), game.notation.decode(self.moves))
        session.undo()
        return session.snapshot(), session.line[-1]


class Pitfalls(NamedTuple):
    """The answer to "Which move should I avoid here?". It looks at the hidden cards."""

    moves: Moves
    """Each is proven to lose."""
    text: Phrase


class RunnerUp(NamedTuple):
    """The next best plan after the hint's."""

    moves: Moves
    """Up to the next unseen card. With none, there is no other plan, and the words say so."""
    title: Phrase
    reason: Phrase
    gap: float = 0.0
    """How much less of a chance it leaves."""


class Side(StrEnum):
    MINE = "mine"
    THEIRS = "theirs"


class Parting(NamedTuple):
    """Where two games of one deal went different ways."""

    cursor: int
    """The position that both games were in."""
    mine: Phrase
    theirs: Phrase
    """The step that each took."""
    better: Side | None
    """None if neither way is clearly the better."""
    reason: Phrase = NOTHING
    """It follows a sentence that names the better side."""
