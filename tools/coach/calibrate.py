"""Fits the coach's chances and costs, and writes `game/coach/calibration.json`.

python -m tools.coach.calibrate [RULES ...]

Run it after any change to a hint or its weights. The chances are fitted to games that the hint
takes over at some point, and the costs to careless ones.
"""

import argparse
import json
import math
import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean, variance
from typing import NamedTuple

from game.autoplay import autoplay
from game.catalog import CATALOG
from game.coach import calibration, plans
from game.coach.books import Books, keep_books, stretches
from game.coach.calibration import Calibration, calibrations
from game.daily.deals import daily_series
from game.deal import Deal, numbered
from game.jobs import complete, stop_full_collections
from game.rules import AnyGame
from game.session import Session

from .players import careless, played_out

FIRST_DEAL = 600_000_001
"""Apart from the deals of every benchmark, and of all training and tuning."""

DEALS, FEWER_DEALS = 400, 120
"""For the rule sets that have a daily deal, and for the others."""

PATH = Path(calibration.__file__).with_name(calibration.FILE)

_MORE_RESULTS = 8
"""Results vary far more than costs, and are quicker to get, so more games are played for them."""

_DOUBT = 60.0
"""Holds the line to the judge's own scale where games say little, as when hardly any is won."""
_NOISE, _SCALE = 0.2, 0.1
"""The same for the costs: how far from the judge's own these are likely to be."""


class Call(NamedTuple):
    log_odds: float
    won: bool
    weight: float


def calls_in(deal: Deal) -> Iterator[Call]:
    """On odd deals the simple player opens, so that the chances hold where people get to."""
    session, chance = Session(deal), random.Random(deal.number)
    if (deal.number or 0) % 2:
        complete(autoplay(session, "simple"))
        session.seek(chance.choice(stretches(session)).start)
    taken_over = session.cursor
    won = deal.game.is_won(played_out(session).position)
    for stretch in stretches(session.snapshot()):
        if stretch.start >= taken_over and (view := session.view(stretch.start)).unseen:
            estimate = complete(plans.worth(view, complete(plans.best_plan(view))))
            if 0 < estimate < 1:
                # A weight that depended on the game's length would favour the short, lost ones.
                yield Call(math.log(estimate / (1 - estimate)), won, 0.05)


def fitted_line(calls: Sequence[Call]) -> tuple[float, float]:
    """Slope and lift, by logistic regression with Newton's method."""
    slope, lift = 1.0, 0.0
    for _ in range(20):
        by_slope, by_lift = _DOUBT * (1 - slope), -_DOUBT * lift
        xx, x1, ones = _DOUBT, 0.0, _DOUBT
        for x, won, weight in calls:
            chance = (1 + math.tanh((slope * x + lift) / 2)) / 2
            error, bend = weight * (won - chance), weight * chance * (1 - chance)
            by_slope, by_lift = by_slope + error * x, by_lift + error
            xx, x1, ones = xx + bend * x * x, x1 + bend * x, ones + bend
        determinant = xx * ones - x1 * x1
        slope += (ones * by_slope - x1 * by_lift) / determinant
        lift += (xx * by_lift - x1 * by_slope) / determinant
    return slope, lift


def cost_by(fit: Calibration, books: Books) -> float:
    total = 0.0
    for entry in books.entries:
        left = entry.chance
        for slip in entry.slips:
            left -= fit.cost(left, slip.kept, is_traced=slip.doubt is not None)
        total += entry.chance - left
    return total


def chance_lost(deal: Deal) -> float:
    """By the careless player, from the deal to the end."""
    view = Session(deal).view()
    start = complete(plans.worth(view, complete(plans.best_plan(view))))
    return start - deal.game.is_won(careless(deal).position)


def with_fitted_costs(
    line: Calibration, games: Sequence[Books], lost: Sequence[float]
) -> Calibration:
    """The noise and the scale at which the mean cost is the mean chance lost."""
    costs = [cost_by(line, books) for books in games]
    mean, error = fmean(lost), math.sqrt(sum(variance(of) / len(of) for of in (lost, costs)))

    def misfit(fit: Calibration) -> float:
        luck = fmean(cost_by(fit, books) for books in games) - mean
        return (luck / error) ** 2 + (fit.noise / _NOISE) ** 2 + ((fit.scale - 1) / _SCALE) ** 2

    fits = (
        line._replace(noise=noise / 50, scale=scale / 100)
        for noise in range(20)
        for scale in range(40, 140, 2)
    )
    return min(fits, key=misfit)


def fitted(game: AnyGame, deals: int) -> Calibration:
    """Each step works with what is fitted so far."""
    sample = [numbered(game, FIRST_DEAL + at) for at in range(_MORE_RESULTS * deals)]
    calibrations()[game.name] = Calibration()
    slope, lift = fitted_line([call for deal in sample[:deals] for call in calls_in(deal)])
    line = calibrations()[game.name] = Calibration(round(slope, 2), round(lift, 2))
    games = [complete(keep_books(careless(deal))) for deal in sample[:deals]]
    return with_fitted_costs(line, games, list(map(chance_lost, sample)))


def main() -> None:
    closed = [name for name, game in CATALOG.items() if not game.is_open]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=closed, metavar="RULES")
    parser.add_argument("--deals", type=int, help="for each rule set")
    arguments = parser.parse_args()
    if unknown := set(arguments.rules) - set(closed):
        parser.error(f"{min(unknown)} is not a rule set with hidden cards")
    stop_full_collections()
    for rules in arguments.rules:
        game = CATALOG[rules]
        deals = arguments.deals or (DEALS if game in daily_series() else FEWER_DEALS)
        figures = fitted(game, deals)._asdict()
        table = json.loads(PATH.read_text()) | {rules: figures}
        rows = (f"  {json.dumps(name)}: {json.dumps(table[name])}" for name in sorted(table))
        PATH.write_text("{\n" + ",\n".join(rows) + "\n}\n")
        print(rules, figures, flush=True)


if __name__ == "__main__":
    main()
