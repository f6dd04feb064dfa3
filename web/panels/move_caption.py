"""Where a review or a winning line stands, in words."""

from game.session import Session
from game.wording.language import say
from web.table.layouts import move_name


def coming_move(session: Session, start: int = 0) -> str:
    """Counted from `start`. Empty after the last move."""
    if not session.can_redo:
        return ""
    return say(
        "Move {number} of {total}: {move}",
        number=session.cursor - start + 1,
        total=len(session.line) - start,
        move=move_name(session.game, session.line[session.cursor]),
    )
