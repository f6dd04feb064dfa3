"""`hint` and `autoplay`: one piece of advice, or a player's whole game."""

import argparse

from ..advice import hint
from ..autoplay import PLAYERS, autoplay
from ..jobs import complete
from ..words import counted
from .command import Commands, add_command, report
from .deal_file import add_file_arguments, read_sessions


def register(commands: Commands) -> None:
    add_file_arguments(add_command(commands, "hint", "Suggest a move, without peeking.", _hint))
    parser = add_command(commands, "autoplay", "Play to the end, without undo.", _autoplay)
    add_file_arguments(parser)
    parser.add_argument("--player", choices=list(PLAYERS), default="hint", help="default: hint")


def _hint(arguments: argparse.Namespace) -> None:
    for session in read_sessions(arguments):
        advice = hint(session.view())
        data = {
            "move": None if advice.move is None else str(advice.move),
            "reason": advice.reason,
            "title": advice.title,
            "plan": list(map(str, advice.moves)),
        }
        report(arguments, data, f"{advice.title}. {advice.reason}")


def _autoplay(arguments: argparse.Namespace) -> None:
    for session in read_sessions(arguments):
        given = session.cursor
        won = complete(autoplay(session, arguments.player))
        moves = list(map(str, session.moves[given:]))
        heading = f"{'Won' if won else 'Not won'} after {counted(len(moves), 'move')}"
        text = f"{heading}: {' '.join(moves)}" if moves else f"{heading}."
        report(arguments, {"won": won, "moves": moves}, text)
