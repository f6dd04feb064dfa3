"""What a button's `data-command` or a shortcut can ask for, and when each is on offer."""

from enum import StrEnum

from game.rules import Outcome

from .table_state import AwaitingDeal, TableState


class Command(StrEnum):
    DRAW = "draw"
    UNDO = "undo"
    REDO = "redo"
    RESTART = "restart"
    FINISH = "finish"
    SEND_UP = "send-up"
    HINT = "hint"
    SHOW_HINT = "show-hint"
    CAN_I_WIN = "can-i-win"
    LAST_WINNABLE = "last-winnable"
    WHAT_TO_AVOID = "what-to-avoid"
    WINNING_LINE = "watch"
    REVIEW = "review"
    PRACTICE = "practice"
    NEXT_DEAL = "next-deal"
    NEW = "new"
    COMPANION = "companion"
    DAILY = "daily"
    NEXT_DAILY = "next-daily"
    SHARE = "share"
    SHARE_DAY = "share-day"
    MORE = "more"
    PAUSE = "pause"
    HELP = "help"
    SHOW_STOCK = "show-stock"
    STATS = "stats"
    SETTINGS = "settings"
    EXPORT = "export"
    READ_TABLE = "read-table"
    DISMISS = "dismiss"
    CLOSE_SIDE = "close-side"


def is_offered(command: Command, state: TableState) -> bool:
    play, session = state.runner.play, state.runner.session
    is_ready = state.is_playing and state.takes_moves
    match command:
        case Command.UNDO | Command.RESTART:
            return state.is_playing and session.can_undo
        case Command.REDO:
            return state.is_playing and session.can_redo
        case Command.DRAW:
            return state.takes_moves and not state.session.game.is_won(state.session.position)
        case Command.WHAT_TO_AVOID:
            return state.is_playing and session.can_redo
        case (
            Command.FINISH
            | Command.HINT
            | Command.SHOW_HINT
            | Command.CAN_I_WIN
            | Command.LAST_WINNABLE
            | Command.WINNING_LINE
        ):
            return is_ready and not play.is_won
        case Command.REVIEW:
            return is_ready and (session.can_undo or state.runner.outcome is Outcome.LOST)
        case Command.NEXT_DEAL:
            return not isinstance(state.mode, AwaitingDeal)
        case Command.SHOW_STOCK:
            return state.session.game.is_open
        case Command.CLOSE_SIDE:
            return not state.shows_the_game
    return True
