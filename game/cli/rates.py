"""`rates`: how often the solver, the hint and the simple player win a run of numbered deals."""

import argparse
import math
import os
import signal
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from multiprocessing import Pool
from typing import NamedTuple, TypeVar

from ..advice import PLAYERS, autoplay
from ..catalog import CATALOG, find_game
from ..deal import numbered
from ..errors import quoted
from ..jobs import complete
from ..phrase import Words, joined, say, say_count, with_commas
from ..session import Session
from ..shuffle import checked_number, parse_number
from ..solving import Verdict, solve
from .command import Commands, add_command, add_rules_argument, positive_count, report, write_aside

T = TypeVar("T")

SOLVER = "solver"
CONTESTANTS = (SOLVER, *PLAYERS)

_Z_95 = 1.959964


class Rate(NamedTuple):
    won: int
    unknown: int
    deals: int
    low: float
    high: float


def rate(won: int, unknown: int, deals: int) -> Rate:
    """With a 95% interval that holds whichever way the unknown deals would go."""
    return Rate(won, unknown, deals, wilson(won, deals)[0], wilson(won + unknown, deals)[1])


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% score interval."""
    centre = successes + _Z_95**2 / 2
    spread = _Z_95 * math.sqrt(successes * (trials - successes) / trials + _Z_95**2 / 4)
    scale = trials + _Z_95**2
    return round((centre - spread) / scale, 6) + 0.0, round((centre + spread) / scale, 6)


def register(commands: Commands) -> None:
    parser = add_command(commands, "rates", say("Measure how often deals are won."), _run)
    add = parser.add_argument
    add_rules_argument(parser)
    add(
        "--deals",
        type=positive_count,
        default=200,
        metavar="N",
        help=str(say("how many (default: 200)")),
    )
    add(
        "--first",
        default="1",
        metavar="NUMBER",
        help=str(say("the first deal's number (default: 1)")),
    )
    add(
        "--budget",
        type=positive_count,
        default=20_000,
        metavar="POSITIONS",
        help=str(say("the solver's limit for each deal (default: 20000)")),
    )
    add(
        "--players",
        type=_contestants,
        default=CONTESTANTS,
        metavar="NAMES",
        help=str(say("any of {names} (default: all)", names=",".join(CONTESTANTS))),
    )
    add(
        "--jobs",
        type=positive_count,
        metavar="N",
        help=str(say("processes (default: one for each core)")),
    )


def _contestants(text: str) -> tuple[str, ...]:
    names = [name.strip() for name in text.split(",")]
    for name in names:
        if name not in CONTESTANTS:
            choices = ", ".join(CONTESTANTS)
            raise argparse.ArgumentTypeError(
                say("{name} is not one of {choices}", name=quoted(name), choices=choices)
            )
    return tuple(name for name in CONTESTANTS if name in names)


def _run(arguments: argparse.Namespace) -> None:
    game, deals, names = find_game(arguments.rules), arguments.deals, arguments.players
    first = parse_number(arguments.first)
    last = checked_number(first + deals - 1)
    won, unknown = dict.fromkeys(names, 0), dict.fromkeys(names, 0)
    play = partial(_results, game.name, names, arguments.budget)
    # Only this process answers Ctrl-C, and it takes the others with it.
    processes = min(arguments.jobs or _cores(), deals)
    with Pool(processes, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        for results in _with_progress(pool.imap_unordered(play, range(first, last + 1)), deals):
            for name, result in zip(names, results, strict=True):
                won[name] += result is True
                unknown[name] += result is None

    rates = {name: rate(won[name], unknown[name], deals) for name in names}
    data = {"rules": game.name, "first": first} | {name: rates[name]._asdict() for name in names}
    heading = say("{game}, deals {first} to {last}", game=game.full_title, first=first, last=last)
    lines: list[Words] = [heading, *(_row(name, rates[name]) for name in names), game.disputed_rule]
    report(arguments, data, joined("\n", lines))


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _results(rules: str, names: Sequence[str], budget: int, number: int) -> list[bool | None]:
    """Whether each one won the deal; None where the solver could not tell."""
    deal = numbered(CATALOG[rules], number)

    def result(name: str) -> bool | None:
        if name != SOLVER:
            return complete(autoplay(Session(deal), name))
        verdict = complete(solve(deal.game, deal.start, budget)).verdict
        return None if verdict is Verdict.UNKNOWN else verdict is Verdict.WINNABLE

    return list(map(result, names))


def _with_progress(items: Iterable[T], total: int) -> Iterator[T]:
    """Counts on standard error: in place on a terminal, else a line now and then."""
    in_place = sys.stderr.isatty()
    due = 0.0
    for count, item in enumerate(items, 1):
        if time.monotonic() >= due or count == total:
            due = time.monotonic() + (0.1 if in_place else 5)
            end = "\r" if in_place and count < total else "\n"
            write_aside(say("{done} of {total} deals", done=count, total=total), end)
        yield item


def _row(name: str, rate: Rate) -> str:
    figures = [
        say(
            "{share:>7.1%} won ({won} of {deals})",
            share=rate.won / rate.deals,
            won=rate.won,
            deals=rate.deals,
        ),
        say("95% interval {low:.1%} to {high:.1%}", low=rate.low, high=rate.high),
    ]
    if rate.unknown:
        figures.append(say_count("{count} unknown", "{count} unknown", rate.unknown))
    return f"  {name:<7}{with_commas(figures)}"
