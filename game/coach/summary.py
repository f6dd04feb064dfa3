"""The review in a few sentences: how the game stands, how it was played, and what to remember."""

from collections import defaultdict
from collections.abc import Sequence

from ..facts import Fact
from ..results.rating import LEAST_CHOICES
from ..session import Session
from ..themes import CALCULATION, Theme
from . import facts
from .accuracy import SOUND_ACCURACY
from .books import Books
from .entries import CLEAR_COST, SMALL_COST, Slip
from .judge import judge_for
from .report import Label, Note, Scorecard, whole_points
from .winnability import Proof

_SOUND_COST, _GREAT_COST = 0.04, 0.15
_BAD_LUCK = -0.1
_MANY_IDLE = 0.25
"""As a share of the moves."""


def summarise(session: Session, books: Books, proof: Proof) -> tuple[Fact, ...]:
    card, mistakes = books.scorecard(), len(books.mistakes)
    notes = session.deal.companion
    first_known = notes.foreknown[0].cursor if notes and notes.foreknown else session.cursor
    memory = (facts.KnewHiddenCards(first_known + 1),) * (first_known < session.cursor)
    if session.game.is_won(session.position):
        return facts.WonWith(mistakes, _is_sound(card), _cost_much(books)), *memory
    short_by = judge_for(session.game).cards_to_go(session.position)
    ending = (facts.ShortBy(short_by),) * books.is_over
    unknown = len(session.deal.unknown)
    stands = facts.CardsStillUnknown(unknown) if unknown else standing(proof, session.cursor)
    rule = session.game.disputed_rule
    caveat = [facts.UnderTheRule(rule)] if rule and proof.lost_at == 0 else []
    return *ending, stands, *caveat, _conduct(session, books, card), *memory


def _is_sound(card: Scorecard) -> bool:
    return (card.accuracy or 0) >= SOUND_ACCURACY and card.cost < _SOUND_COST


def _cost_much(books: Books) -> bool:
    """In itself, or as half of the best chance that the game had."""
    best = max(entry.chance for entry in books.entries)
    return books.scorecard().cost >= min(_GREAT_COST, max(best / 2, CLEAR_COST))


def _tells_little(books: Books, card: Scorecard) -> bool:
    """A whole game with a few sound choices may as well have been played at random."""
    has_few_choices = books.is_over and card.choices < LEAST_CHOICES
    return card.accuracy is None or (has_few_choices and _is_sound(card))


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
    if books.only_drew:
        return facts.OnlyDrew()
    if card.mistakes:
        return facts.CostlyMoves(len(card.mistakes))
    if _cost_much(books):
        return facts.MuchGivenAway()
    if _tells_little(books, card):
        return facts.LittleAtStake()
    if books.idle > _MANY_IDLE * session.cursor:
        return facts.MarkedDownForCircles()
    if not _is_sound(card):
        return facts.NoOneMistake()
    was_unlucky = books.is_over and card.luck < _BAD_LUCK and not books.dealt.is_by_level
    return facts.SoundButUnlucky() if was_unlucky else facts.Sound()


def in_points(session: Session, books: Books) -> tuple[Fact, ...]:
    card = books.scorecard()
    start, cost, luck, end, spent_luck = whole_points(card.start, card.cost, books.chances[-1])
    told: list[Fact] = [facts.StartedWith(start)]
    told.append(facts.ChoicesCostAll(start > 0) if spent_luck else facts.ChoicesCost(cost))
    if books.dealt.is_by_level and not session.game.is_open:
        told.append(facts.FallOfTheCards())
    elif luck or not spent_luck:
        told.append(facts.CardsGave(luck, spent_luck))
    return *told, facts.EndedWith(end, books.is_over)


def takeaway(session: Session, books: Books, proof: Proof) -> tuple[facts.Takeaway, Theme | None]:
    card, is_lost = books.scorecard(), proof.is_lost(session.cursor)
    if theme := _costliest_theme(books):
        moves = sorted(slip.cursor + 1 for slip in books.mistakes if slip.lesson.theme == theme)
        return facts.Habit(theme, tuple(moves)), theme
    if is_lost and books.entries[-1].chance == books.entries[-1].cost == 1:
        return facts.SureWinLost(), None
    if slip := likely_slip(session, books):
        return facts.LikelyHabit(slip.lesson.theme, slip.cursor + 1), slip.lesson.theme
    if not _cost_much(books) and (plain := _with_little_cost(session, books, is_lost=is_lost)):
        return plain, None
    costliest = next(iter(card.theme_costs))
    theme = next(slip.lesson.theme for slip in books.slips if slip.lesson.theme.key == costliest)
    return facts.Tip(theme, _cost_much(books)), theme


def _with_little_cost(session: Session, books: Books, *, is_lost: bool) -> facts.Takeaway | None:
    """None if the small slips are what there is to learn from."""
    card = books.scorecard()
    if books.only_drew:
        return facts.NothingToLearn(can_go_on=not (is_lost or books.is_over))
    is_marked_down = card.accuracy is not None and not _is_sound(card)
    if books.idle > _MANY_IDLE * session.cursor or (is_marked_down and not books.slips):
        return facts.WentInCircles(books.idle)
    if is_marked_down:
        return None
    if is_lost and not books.is_over:
        return facts.NoWinIsLeft(_is_sound(card))
    return facts.TooLittleToJudge() if _tells_little(books, card) else facts.KeepItUp(books.is_over)


def likely_slip(session: Session, books: Books) -> Slip | None:
    """What to learn from where there is neither a win nor a sure mistake."""
    card, is_won = books.scorecard(), session.game.is_won(session.position)
    if card.mistakes or is_won or card.accuracy is None or _is_sound(card):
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
