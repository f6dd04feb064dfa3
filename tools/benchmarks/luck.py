"""Whether luck averages zero, on random deals and on those that the dealer finds winnable.

python -m tools.benchmarks.luck tripeaks golf-nowrap

Luck is the result, less the chance at the deal, plus the cost. Results vary the most and are quick
to get, so only the first few games get their books. It fails if a mean misses its mark.
"""

import argparse
import math
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean, linear_regression, variance
from typing import NamedTuple

from game.catalog import CATALOG
from game.coach import plans
from game.coach.books import scorecard
from game.deal import Deal, Dealt, numbered
from game.dealer import qualifies
from game.jobs import complete, stop_full_collections
from game.session import Session
from tools.benchmarks.books import FIRST_DEAL
from tools.coach.calibrate import opening_chance
from tools.coach.players import PLAYERS

MOST_LUCK = {"hint": 0.03, "careless": 0.06}


def gain(session: Session, dealt: Dealt) -> float:
    """From the deal to the end of a game that was played out."""
    start = plans.as_dealt(session.view(0), opening_chance(session.deal), dealt)
    return session.game.is_won(session.position) - start


class Mean(NamedTuple):
    value: float
    error: float


def mean_luck(gains: Sequence[float], costs: Sequence[float]) -> Mean:
    """The costs are those of the first games, whose luck is corrected by the gains of all."""
    first = gains[: len(costs)]
    lucks = [one + cost for one, cost in zip(first, costs, strict=True)]
    slope, base = linear_regression(first, lucks)
    misses = [luck - base - slope * one for one, luck in zip(first, lucks, strict=True)]
    error = math.sqrt(slope**2 * variance(gains) / len(gains) + variance(misses) / len(misses))
    return Mean(base + slope * fmean(gains), error)


def _lucks(deals: Sequence[Deal], dealt: Dealt, books: int) -> Iterator[tuple[str, Mean]]:
    for player in MOST_LUCK:
        gains, costs = [], list[float]()
        for session in map(PLAYERS[player], deals):
            gains.append(gain(session, dealt))
            if len(costs) < books:
                costs.append(complete(scorecard(session, dealt)).cost)
        yield player, mean_luck(gains, costs)


def _samples(rules: str, count: int) -> Mapping[Dealt, Sequence[Deal]]:
    deals = [numbered(CATALOG[rules], FIRST_DEAL + at) for at in range(count)]
    winnable = [deal for deal in deals if complete(qualifies(deal, None))]
    return {Dealt.RANDOM: deals, Dealt.WINNABLE: winnable}


def main() -> None:
    closed = [name for name, game in CATALOG.items() if not game.is_open]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="+", choices=closed, metavar="RULES")
    parser.add_argument("--deals", type=int, default=2000, help="with the winnable ones among them")
    parser.add_argument("--books", type=int, default=300, help="games whose cost is found")
    arguments = parser.parse_args()
    stop_full_collections()
    missed = False
    for rules in arguments.rules:
        for dealt, deals in _samples(rules, arguments.deals).items():
            for player, (luck, error) in _lucks(deals, dealt, arguments.books):
                is_missed = abs(luck) > MOST_LUCK[player]
                line = f"{rules}, {len(deals)} {dealt} deals, {player}: {luck:+.3f} ± {error:.3f}"
                print(line + " (MISSED)" * is_missed, flush=True)
                missed |= is_missed
    raise SystemExit(missed)


if __name__ == "__main__":
    main()
