"""The moves of a review that are worth a look, as the page lists them."""

from typing import NamedTuple

from game.coach.report import Label, Note, Review
from game.phrase import Words, paragraph, say

TURNING_POINT = "turning-point"
_HEADINGS = {
    Label.MISTAKE: say("Mistake"),
    Label.UNLUCKY: say("Bad luck"),
    Label.GOOD: say("Good move"),
    Label.SLIP: say("Likely mistake"),
    Label.LOSING: say("Lost here"),
}


class KeyMoment(NamedTuple):
    move: int
    kind: str
    """A note's label, or `TURNING_POINT`."""
    heading: Words
    text: Words
    note: Note | None = None
    chance: float = 0.0
    """Before a move that has a note."""


def key_moments(review: Review) -> list[KeyMoment]:
    """In the order of the moves, and one at most for each."""
    found = {}
    for note in review.notes + review.remarks:
        heading = _HEADINGS[note.label]
        if note.move == review.best_move:
            heading = say("Best move")
        elif note.wasted:
            heading = say("Detour")
        chance = review.chances[note.move - 1] or 0.0
        found[note.move] = KeyMoment(
            note.move, note.label, heading, note.reason_phrase, note, chance
        )
    if turn := review.turning_point:
        alone = KeyMoment(turn.move, TURNING_POINT, say("Turning point"), "")
        moment = found.get(turn.move, alone)
        found[turn.move] = moment._replace(text=paragraph([moment.text, turn.text_phrase]))
    return [found[move] for move in sorted(found)]
