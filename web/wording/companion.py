"""What companion mode says of how a game stands."""

from game.companion.knowledge import notes_of
from game.session import Session
from game.solving import Verdict
from game.wording.language import say, say_count


def what_is_known(session: Session, verdict: Verdict) -> str:
    if verdict is Verdict.WINNABLE:
        return say("All cards that matter are known: you can win.")
    if verdict is Verdict.UNWINNABLE:
        return say("All cards that matter are known: no win is left.")
    if count := len(session.deal.unknown):
        return say("{count} cards are still unknown.", count=count)
    return say("Every card is known.")


def wound_back(session: Session) -> str:
    """Where a card has become unknown, and the table stands at the move that first showed it."""
    notes = notes_of(session.deal)
    if not (session.awaits_cards and notes.waiting and notes.resume_at > session.cursor):
        return ""
    if not session.cursor:
        return say("The table is back at the deal for now. No move is lost.")
    return say("The table is back at move {move} for now. No move is lost.", move=session.cursor)


def held_up(session: Session) -> tuple[str, str] | None:
    """A title and a text, where the line ends at a move that a correction has made illegal."""
    waiting = notes_of(session.deal).waiting
    if not waiting or session.can_redo or session.awaits_cards:
        return None
    return (
        say("Move {number} no longer fits", number=session.cursor + 1),
        say_count(
            "It is kept: correct another card and it comes back. Or play on from here.",
            "{count} moves are kept: correct another card and they come back. "
            "Or play on from here.",
            len(waiting),
        ),
    )
