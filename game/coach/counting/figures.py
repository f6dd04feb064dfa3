"""The losing move and the rating. They take a few searches, so every finished game gets them."""

from typing import NamedTuple

from ...deal import Dealt
from ...jobs import Job
from ...judge import counting_judge_for
from ...moves import Moves
from ...results.rating import LEAST_CHOICES, Faults
from ...session import Session, replay_session
from ...themes import CALCULATION
from ..plans import shared_moves
from ..report import GameRating, Mistake, Scorecard
from ..winnability import Proof, prove
from .wins import against, hints_win

_LOSS = 30
"""To throw the win away counts as so many wasted moves."""
_FAULTS_A_MOVE = 5
"""So a game weighs about as much in a rating as one of another family."""


class Figures(NamedTuple):
    """They are of the moves up to the last position that is proven winnable."""

    proof: Proof
    first_win: Moves = ()
    """The hint's, from the start. Empty if it finds none."""
    last_win: Moves = ()
    """And from that last position."""
    wasted: int = 0
    """Beside the hint's win."""
    headway: int = 0
    """How many fewer moves the last win spends on anything but clearing a card."""

    @property
    def last(self) -> int:
        return self.proof.winnable_until or 0

    @property
    def start(self) -> float:
        """The hint's chance, which is to say whether a win was found."""
        return float(self.proof.winnable_until is not None)

    @property
    def is_thrown_away(self) -> bool:
        return bool(self.start) and self.proof.lost_from is not None

    @property
    def lost_moves(self) -> int:
        return self.wasted + (_LOSS if self.is_thrown_away else 0)

    @property
    def accuracy(self) -> int | None:
        """None if nothing was at stake."""
        if not self.is_thrown_away and self.last < LEAST_CHOICES:
            return None
        gained = max(self.last - self.wasted, 0)
        return round(100 * gained / (gained + self.lost_moves))


def figures_of(session: Session) -> Job[Figures]:
    game = session.game
    if game.is_won(session.position):
        proof = Proof(session.cursor)
    else:
        proof = yield from prove(session, Proof())
    if (last := proof.winnable_until) is None:
        return Figures(proof)
    start, end = session.stages[0].position, session.stages[last].position
    first_win = yield from hints_win(game, start)
    if first_win[:last] == session.moves[:last] and first_win:
        last_win = first_win[last:]
    else:
        last_win = yield from hints_win(game, end)
    wasted = max(last + len(last_win) - len(first_win), 0) if first_win else 0
    cleared = game.cards_left(start) - game.cards_left(end)
    return Figures(proof, first_win, last_win, wasted, max(last - wasted - cleared, 0))


def faults_in(session: Session, figures: Figures, dealt: Dealt) -> Faults:
    """The player's, and those that an ordinary player makes in getting as far."""
    if figures.accuracy is None:
        return Faults()
    usual = counting_judge_for(session.game).ordinary_pace(session.game, dealt) * figures.headway
    return Faults(_FAULTS_A_MOVE * figures.lost_moves, round(_FAULTS_A_MOVE * usual))


def scorecard_of(session: Session, figures: Figures, dealt: Dealt) -> Scorecard:
    """Costs are shares of a win, so only the losing move has one."""
    theme, mistakes = CALCULATION.key, list[Mistake]()
    if move := figures.proof.lost_at:
        position, played = session.stages[move - 1].position, session.line[move - 1]
        theme = against(session.game, position, figures.last_win, played)[1].theme.key
        mistakes.append(Mistake(move, 1.0, theme))
    return Scorecard(
        accuracy=figures.accuracy,
        start=figures.start,
        cost=float(figures.is_thrown_away),
        luck=0.0,
        theme_costs={theme: 1.0} if figures.is_thrown_away else {},
        mistakes=tuple(mistakes),
        choices=figures.last,
        dealt=dealt if figures.start else Dealt.RANDOM,
    )


def scorecard(session: Session, dealt: Dealt) -> Job[Scorecard]:
    return scorecard_of(session, (yield from figures_of(session)), dealt)


def rate_ended_game(session: Session, dealt: Dealt, unaided: Moves) -> Job[GameRating]:
    whole = own = yield from figures_of(session)
    card = scorecard_of(session, whole, dealt)
    alone = yield from replay_session(session.deal, unaided)
    if unaided != session.moves:
        own = yield from figures_of(alone)
    faults = faults_in(alone, own, dealt)
    if not _stops_early(alone, own):
        return GameRating(card, faults, Faults())
    alone.seek(0 if _stops_early(session, whole) else shared_moves(unaided, session.moves))
    stood = faults_in(alone, (yield from figures_of(alone.snapshot())), dealt)
    rest = Faults(max(faults.player - stood.player, 0), max(faults.ordinary - stood.ordinary, 0))
    return GameRating(card, stood, rest)


def _stops_early(session: Session, figures: Figures) -> bool:
    return not session.game.is_won(session.position) and figures.proof.lost_from is None
