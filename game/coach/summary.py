"""The review in two sentences: how the game stands, and how it was played."""

from collections.abc import Sequence

from ..words import counted
from .proof import Proof
from .report import Label, Note


def summarise(
    proof: Proof, notes: Sequence[Note], *, moves: int, cards_to_go: int, is_over: bool
) -> str:
    mistakes = sum(note.label is Label.MISTAKE for note in notes)
    if not cards_to_go:
        if mistakes:
            return f"A win! {_moves(mistakes)} made it harder than it had to be."
        return "A win, and well played! No move gave away a real chance."
    standing = _standing(proof, moves, cards_to_go if is_over else 0)
    if not moves:
        return f"{standing} There are no moves to review yet."
    return f"{standing} {_play(proof, notes, mistakes)}"


def _standing(proof: Proof, moves: int, short_by: int) -> str:
    short = f"{counted(short_by, 'card').capitalize()} short"
    if proof.lost_at == 0:
        return f"{short}, but this deal was never winnable." if short_by else _NEVER
    if proof.is_winnable(moves):
        return "This game can still be won."
    if proof.lost_from is None:
        if short_by:
            return f"{short}, and the solver could not decide when the game was lost."
        return "The solver could not decide whether this game can still be won."
    lost = short if short_by else "This game can no longer be won"
    if proof.lost_at:
        return f"{lost}."
    if proof.winnable_until is None:
        return f"{lost}; the solver could not decide whether the deal was ever winnable."
    span = f"{proof.winnable_until + 1} to {proof.lost_from}"
    return f"{lost}; the solver could not decide which of moves {span} lost it."


_NEVER = "This deal was never winnable."


def _play(proof: Proof, notes: Sequence[Note], mistakes: int) -> str:
    was_unlucky = any(note.label is Label.UNLUCKY for note in notes)
    if not mistakes:
        if was_unlucky:
            return "You played soundly, and the cards were against you."
        if proof.lost_from is None:
            return "No move so far gave away a real chance."
        return "No move of yours gave away a real chance."
    if proof.lost_at == 0:
        return f"Even so, there was a better choice at {counted(mistakes, 'move')}."
    cost = f"{_moves(mistakes)} cost you the most"
    return f"{cost}; the rest was the luck of the cards." if was_unlucky else f"{cost}."


def _moves(count: int) -> str:
    return counted(count, "move").capitalize()
