"""`deal`: the layout of a numbered deal."""

import argparse

from ..catalog import find_game
from ..deal import Deal, numbered
from ..dealer import Dealt
from ..phrase import say
from ..shuffle import parse_number
from ..text.printed_deal import layout_to_json, printed
from .command import Commands, add_command, add_rules_argument, report


def register(commands: Commands) -> None:
    parser = add_command(commands, "deal", say("Show a numbered deal."), _run)
    add_rules_argument(parser)
    parser.add_argument("number", metavar="NUMBER", help=str(say("from 1, up to 20 digits")))


def _run(arguments: argparse.Namespace) -> None:
    report_deal(arguments, numbered(find_game(arguments.rules), parse_number(arguments.number)))


def report_deal(arguments: argparse.Namespace, deal: Deal) -> None:
    data = {"rules": deal.game.name, "number": deal.number, **layout_to_json(deal)}
    if deal.date:
        data["date"] = deal.date.isoformat()
        data["dealt"] = Dealt.WINNABLE
    report(arguments, data, printed(deal))
