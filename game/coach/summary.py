"""The review in a few sentences: how the game stands, how it was played, and what to remember."""

from collections import defaultdict
from collections.abc import Sequence

from ..facts import Fact
from ..session import Session
from ..themes import CALCULATION, Theme
from . import facts
from .books import Books
from .entries import SMALL_COST, Slip
from .judge import judge_for
from .notes import only_drew
from .report import Label, Note, Scorecard, whole_points
from .winnability import Proof

_SOUND_ACCURACY, _SOUND_COST = 90, 0.04
_BAD_LUCK = -0.1
_MANY_IDLE = 0.25
"""As a share of the moves."""


def summarise(session: Session, books: Books, proof: Proof) -> tuple[Fact, ...]:
    card, mistakes = books.scorecard(), len(books.mistakes)
    notes = session.deal.companion
    first_known = notes.foreknown[0].cursor if notes and notes.foreknown else session.cursor
    memory = (facts.KnewHiddenCards(first_known + 1),) * (first_known < session.cursor)
    if session.game.is_won(session.position):
        return facts.WonWith(mistakes, _is_sound(card)), *memory
    short_by = judge_for(session.game).cards_to_go(session.position)
    ending = (facts.ShortBy(short_by),) * books.is_over
    unknown = len(session.deal.unknown)
    stands = facts.CardsStillUnknown(unknown) if unknown else standing(proof, session.cursor)
    return *ending, stands, _conduct(session, books, card), *memory


def _is_sound(card: Scorecard) -> bool:
    return card.accuracy >= _SOUND_ACCURACY and card.cost < _SOUND_COST


def standing(proof: Proof, moves: int) -> facts.Standing:
    if proof.lost_at == 0:
        return facts.NeverWinnable()
    if proof.is_winnable(moves):
        return facts.StillWinnable()
    if proof.lost_at:
        return facts.LostAtKnownMove(proof.lost_at)
    if proof.lost_from is None:
        return facts.NotProvenLost()
    if proof.winnable_until is None:
        return facts.LostPerhapsAsDealt()
    return facts.LostBetween(proof.winnable_until + 1, proof.lost_from)


def _conduct(session: Session, books: Books, card: Scorecard) -> facts.Conduct:
    if not session.cursor:
        return facts.NoMovesYet()
    if only_drew(session):
        return facts.OnlyDrew()
    if card.mistakes:
        return facts.CostlyMoves(len(card.mistakes))
    if not _is_sound(card):
        return facts.NoOneMistake()
    return facts.SoundButUnlucky() if books.is_over and card.luck < _BAD_LUCK else facts.Sound()


def in_points(card: Scorecard, *, is_won: bool) -> tuple[Fact, ...]:
    """Luck is told first where the sum would else run below zero."""
    start, cost, luck, end = whole_points(card.start, card.cost, card.luck)
    changes: tuple[Fact, ...] = facts.ChoicesCost(cost), facts.CardsGave(luck)
    if cost > start:
        changes = facts.CardsKeptGiving(luck), facts.ChoicesCost(cost)
    return facts.StartedWith(start), *changes, facts.EndedWith(end, is_won)


def takeaway(session: Session, books: Books) -> tuple[facts.Takeaway, Theme | None]:
    card = books.scorecard()
    if theme := _costliest_theme(books):
        count = sum(slip.lesson.theme == theme for slip in books.mistakes)
        return facts.Habit(theme, count), theme
    if only_drew(session):
        return facts.NothingToLearnYet(), None
    if slip := likely_slip(session, books):
        return facts.LikelyHabit(slip.lesson.theme), slip.lesson.theme
    if books.idle > _MANY_IDLE * session.cursor:
        return facts.WentInCircles(books.idle), None
    if _is_sound(card) or not books.slips:
        return facts.KeepItUp(books.is_over), None
    costliest = next(iter(card.theme_costs))
    theme = next(slip.lesson.theme for slip in books.slips if slip.lesson.theme.key == costliest)
    return facts.Tip(theme), theme


def likely_slip(session: Session, books: Books) -> Slip | None:
    """What to learn from where there is neither a win nor a sure mistake."""
    if books.mistakes or session.game.is_won(session.position) or _is_sound(books.scorecard()):
        return None
    traced = [
        slip
        for slip in books.slips
        if slip.doubt is not None and slip.cost >= SMALL_COST and session.view(slip.cursor).unseen
    ]
    return max(traced, key=lambda slip: (bool(slip.lesson.difference), slip.cost), default=None)


def _costliest_theme(books: Books) -> Theme | None:
    """Among the mistakes. A rule of thumb is easier to take away than a calculation."""
    costs = defaultdict[Theme, float](float)
    for slip in books.mistakes:
        costs[slip.lesson.theme] += slip.cost / (2 if slip.lesson.theme == CALCULATION else 1)
    return max(costs, key=costs.__getitem__, default=None)


def opening(notes: Sequence[Note], best: int | None, turning: int | None) -> int | None:
    """The costliest mistake or slip; else the losing move, the best move or the turning point."""
    faults = (note for note in notes if note.label is not Label.GOOD)
    worst = max(faults, key=lambda note: note.cost, default=None)
    return worst.move if worst else best or turning
