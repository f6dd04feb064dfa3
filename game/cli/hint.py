"""`hint` and `autoplay`: one piece of advice, or a player's whole game."""

import argparse

from ..advice import PLAYERS, autoplay, hint
from ..jobs import complete
from ..phrase import Phrase, say, say_count
from .command import Commands, add_command, written
from .deal_file import add_file_arguments, read_games


def register(commands: Commands) -> None:
    add_file_arguments(
        add_command(commands, "hint", say("Suggest a move, without peeking."), _hint)
    )
    parser = add_command(commands, "autoplay", say("Play to the end, without undo."), _autoplay)
    add_file_arguments(parser)
    parser.add_argument(
        "--player", choices=list(PLAYERS), default="hint", help=str(say("default: hint"))
    )


def _hint(arguments: argparse.Namespace) -> None:
    for filed in read_games(arguments):
        session = filed.session()
        advice = hint(session.view())
        plan = written(advice.moves)
        data = {
            "move": plan[0] if plan else None,
            "reason": advice.reason,
            "title": advice.title,
            "plan": plan,
        }
        filed.answer(
            arguments, data, say("{title}. {reason}", title=advice.title, reason=advice.reason)
        )


def _autoplay(arguments: argparse.Namespace) -> None:
    for filed in read_games(arguments, needs_all_cards=True):
        session = filed.session()
        given = session.cursor
        won = complete(autoplay(session, arguments.player))
        moves = written(session.moves[given:])
        filed.answer(arguments, {"won": won, "moves": moves}, _game_in_words(won, moves))


def _game_in_words(won: bool, moves: list[str]) -> Phrase:
    if not moves:
        return say("Won after no moves.") if won else say("Not won after no moves.")
    count, line = len(moves), " ".join(moves)
    if won:
        return say_count(
            "Won after one move: {moves}",
            "Won after {count:words} moves: {moves}",
            count,
            moves=line,
        )
    return say_count(
        "Not won after one move: {moves}",
        "Not won after {count:words} moves: {moves}",
        count,
        moves=line,
    )
