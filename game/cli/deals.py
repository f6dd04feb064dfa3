"""`deal`, `daily` and `position`: the cards of a deal, or of a game under way."""

import argparse
import datetime

from ..catalog import find_game
from ..daily import LAST_DAY, daily_deal, daily_series, parse_date
from ..deal import Deal, Dealt, numbered_as_typed
from ..errors import InputError, quoted
from ..phrase import say, with_commas
from ..positions import diagram_of
from ..text.position_text import format_position
from ..text.printed_deal import diagram_to_json, format_deal, layout_to_json
from .command import Commands, add_command, add_rules_argument, positive_count, report
from .deal_file import add_file_arguments, read_games


def register(commands: Commands) -> None:
    parser = add_command(commands, "deal", say("Show a numbered deal."), _deal)
    add_rules_argument(parser)
    parser.add_argument("number", metavar="NUMBER", help=str(say("from 1, up to 20 digits")))

    parser = add_command(commands, "daily", say("Show the daily deal."), _daily)
    parser.add_argument(
        "rules",
        metavar="RULES",
        help=str(with_commas(game.name for game in daily_series())),
    )
    parser.add_argument(
        "date", metavar="DATE", nargs="?", help=str(say("YYYY-MM-DD (default: today)"))
    )
    parser.add_argument(
        "--days",
        type=positive_count,
        default=1,
        metavar="N",
        help=str(say("so many days, from DATE on")),
    )

    parser = add_command(commands, "position", say("Show the table after the moves."), _position)
    add_file_arguments(parser)
    parser.add_argument(
        "--seen", action="store_true", help=str(say("write ?? for each card that is still hidden"))
    )


def _position(arguments: argparse.Namespace) -> None:
    """Unlike other answers, this one leaves out the table that was read, which hides nothing."""
    for filed in read_games(arguments):
        game, diagram = filed.deal.game, diagram_of(filed.session(), seen_only=arguments.seen)
        data = {"rules": game.name, **diagram_to_json(game, diagram)}
        text = f"{format_position(game, diagram)}\n"
        if filed.how:
            data["read"], text = str(filed.how), f"# {filed.how}\n{text}"
        report(arguments, data, text)


def _deal(arguments: argparse.Namespace) -> None:
    report_deal(arguments, numbered_as_typed(find_game(arguments.rules), arguments.number))


def report_deal(arguments: argparse.Namespace, deal: Deal) -> None:
    data = {"rules": deal.game.name, "number": deal.number, **layout_to_json(deal)}
    if deal.date:
        data["date"] = deal.date.isoformat()
        data["dealt"] = Dealt.WINNABLE
    report(arguments, data, format_deal(deal))


def _daily(arguments: argparse.Namespace) -> None:
    game = find_game(arguments.rules)
    today = datetime.datetime.now().astimezone().date()
    first = today if arguments.date is None else parse_date(arguments.date)
    daily_deal(game, first)  # Whatever is wrong is said before anything is printed.
    if arguments.days > (LAST_DAY - first).days + 1:
        raise InputError(
            say(
                "{days} days from {first} go past the last daily deal, {last}.",
                days=quoted(arguments.days),
                first=first,
                last=LAST_DAY,
            )
        )
    for day in range(arguments.days):
        report_deal(arguments, daily_deal(game, first + datetime.timedelta(day)))
