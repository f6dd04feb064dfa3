"""Moves and tables in words, for a screen reader."""

from game.session import Session
from game.words import count_of
from web.wording import capitalised, pile_name

from .focus import in_order
from .scene import Scene

_MOVES_TOLD_SINGLY = 4


def moves_made(session: Session, start: int) -> str:
    """Each move since `start`, with the cards that it turned up."""
    if session.cursor - start > _MOVES_TOLD_SINGLY:
        return f"{_move(session, start)} Then {session.cursor - start - 1} more moves."
    return " ".join(_move(session, index) for index in range(start, session.cursor))


def moves_undone(session: Session, start: int) -> str:
    if not session.cursor:
        return "Back at the start."
    if start - session.cursor > 1:
        return f"Took back {count_of(start - session.cursor, 'move')}."
    card = session.line[session.cursor].card
    return f"Took back the {card.name if card else 'draw'}."


def _move(session: Session, index: int) -> str:
    card, to = session.line[index]
    before, after = (
        session.game.showing(step.position) for step in session.steps[index : index + 2]
    )
    known = set(before)
    turned = " and ".join(shown.name for shown in after if shown not in known)
    if card is None:
        return f"Drew {turned}." if turned else "Turned the waste over."
    sentence = f"{capitalised(card.name)} to {pile_name(str(to))}."
    return f"{sentence} Turned up {turned}." if turned else sentence


def whole_table(scene: Scene) -> str:
    return ". ".join(scene.at(spot).name for spot in in_order(scene)) + "."
