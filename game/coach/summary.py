"""The review in two facts: how the game stands, and how it was played."""

from collections.abc import Sequence

from . import facts
from .report import Label
from .winnability import Proof


def summarise(
    proof: Proof, labels: Sequence[Label], *, moves: int, cards_to_go: int, is_over: bool
) -> tuple[facts.Standing | facts.Conduct, ...]:
    """`labels` are those of the review's notes."""
    if not cards_to_go:
        return (facts.WonWith(labels.count(Label.MISTAKE)),)
    standing = _standing(proof, moves, cards_to_go if is_over else 0)
    return standing, _conduct(proof, labels) if moves else facts.NoMovesYet()


def _standing(proof: Proof, moves: int, short_by: int) -> facts.Standing:
    if proof.lost_at == 0:
        return facts.NeverWinnable(short_by)
    if proof.is_winnable(moves):
        return facts.StillWinnable()
    if proof.lost_from is None:
        return facts.NotProvenLost(short_by)
    if proof.lost_at:
        return facts.LostAtKnownMove(short_by)
    if proof.winnable_until is None:
        return facts.LostPerhapsAsDealt(short_by)
    return facts.LostBetween(short_by, proof.winnable_until + 1, proof.lost_from)


def _conduct(proof: Proof, labels: Sequence[Label]) -> facts.Conduct:
    mistakes, was_unlucky = labels.count(Label.MISTAKE), Label.UNLUCKY in labels
    if not mistakes:
        if was_unlucky:
            return facts.SoundButUnlucky()
        return facts.NothingGivenAway(is_lost=proof.lost_from is not None)
    if proof.lost_at == 0:
        return facts.HadBetterChoices(mistakes)
    return facts.CostlyMoves(mistakes, was_unlucky)
