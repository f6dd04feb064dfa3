"""Fits the coach's chances and costs, and writes `game/coach/calibration.json`.

python -m tools.coach.calibrate [RULES ...]

Run it after any change to a hint or its weights. The chances are fitted to games that the hint
takes over at some point, those at the deal to its whole games, and the costs to careless ones.
"""

import argparse
import json
import math
import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean, variance
from typing import NamedTuple

from game.advice import autoplay
from game.catalog import CATALOG
from game.coach import calibration, plans
from game.coach.books import Books, keep_books, stretches
from game.coach.calibration import Calibration, calibrations
from game.daily import daily_series
from game.deal import Deal, Dealt, numbered
from game.dealer import qualifies
from game.jobs import complete, stop_full_collections
from game.rules import AnyGame
from game.session import Session

from .players import by_the_hint, careless, played_out

FIRST_DEAL = 600_000_001
"""Apart from the deals of every benchmark, and of all training and tuning."""

DEALS, FEWER_DEALS = 400, 120
"""For the rule sets that have a daily deal, and for the others."""

PATH = Path(calibration.__file__).with_name(calibration.FILE)

_MORE_RESULTS = 8
"""Results vary far more than costs, and are quicker to get, so more games are played for them."""

_DOUBT = 60.0
"""Holds the line to the judge's own scale where games say little, as when hardly any is won."""
_SLOPE_DOUBT, _LEAST_SLOPE = 1.0, 0.5
"""A flatter line would give a fair chance to a game that is all but lost."""
_LONGEST_STEP = 0.2
"""Newton's method overshoots where hardly any game is won."""
_LIFTS = [lift / 50 for lift in range(-300, 300)]
_NOISE, _SCALE = 0.2, 0.2
"""The same for the costs: how far from the judge's own these are likely to be."""


class Call(NamedTuple):
    log_odds: float
    wins: float
    weight: float
    """How many games it stands for."""


class FirstSight(NamedTuple):
    chance: float
    is_winnable: bool
    """As the dealer finds it."""


def _log_odds(chance: float) -> float:
    return math.log(chance / (1 - chance))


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
            estimate = complete(plans.chance_after(view, complete(plans.best_plan(view))))
            if 0 < estimate < 1:
                # A weight that depended on the game's length would favour the short, lost ones.
                yield Call(_log_odds(estimate), 0.05 * won, 0.05)


def fitted_line(calls: Sequence[Call], doubt: float = _DOUBT) -> tuple[float, float]:
    """Slope and lift, by logistic regression with Newton's method."""
    slope, lift = 1.0, 0.0
    for _ in range(60):
        by_slope, by_lift = doubt * (1 - slope), -doubt * lift
        xx, x1, ones = doubt, 0.0, doubt
        for x, wins, weight in calls:
            chance = (1 + math.tanh((slope * x + lift) / 2)) / 2
            error, bend = wins - weight * chance, weight * chance * (1 - chance)
            by_slope, by_lift = by_slope + error * x, by_lift + error
            xx, x1, ones = xx + bend * x * x, x1 + bend * x, ones + bend
        determinant = xx * ones - x1 * x1
        turn = (ones * by_slope - x1 * by_lift) / determinant
        rise = (xx * by_lift - x1 * by_slope) / determinant
        share = _LONGEST_STEP / max(abs(turn), abs(rise), _LONGEST_STEP)
        slope, lift = slope + share * turn, lift + share * rise
    return slope, lift


def opening_chance(deal: Deal) -> float:
    """With no account of how the deal was chosen."""
    view = Session(deal).view()
    return complete(plans.chance_after(view, complete(plans.best_plan(view))))


def with_fitted_start(
    line: Calibration, openings: Sequence[FirstSight], won: float, won_if_winnable: float
) -> Calibration:
    """The mean chance at the deal is the share that the hint wins, of all deals or winnable ones.

    Among deals that look alike, the winnable ones share out the wins of all. That gives the slope.
    """
    calls = [Call(_log_odds(p), p, is_winnable) for p, is_winnable in openings if 0 < p < 1]
    slope, _ = fitted_line(calls, _SLOPE_DOUBT)
    line = line._replace(winnable_slope=max(round(slope, 2), _LEAST_SLOPE))
    chances = [one.chance for one in openings]
    fits = (line._replace(random_lift=lift) for lift in _LIFTS)
    line = min(fits, key=lambda fit: abs(_mean_start(fit, chances, is_winnable=False) - won))
    chances = [one.chance for one in openings if one.is_winnable]
    # Where every deal is winnable, any lower lift fits as well as that of a random one.
    lifts = sorted(_LIFTS, key=lambda lift: abs(lift - line.random_lift))
    fits = (line._replace(winnable_lift=lift) for lift in lifts)
    return min(
        fits, key=lambda fit: abs(_mean_start(fit, chances, is_winnable=True) - won_if_winnable)
    )


def _mean_start(fit: Calibration, chances: Sequence[float], *, is_winnable: bool) -> float:
    return fmean(fit.as_dealt(chance, 1.0, is_winnable=is_winnable) for chance in chances)


def with_fitted_ordinary(line: Calibration, chances: Sequence[float], won: float) -> Calibration:
    """The ordinary player's mean chance at the deal is the share of all deals that they win."""

    def misfit(fit: Calibration) -> float:
        own = (fit.as_dealt(p, 1.0, is_winnable=False) * fit.ordinary_share(p) for p in chances)
        return abs(fmean(own) - won)

    return min((line._replace(ordinary_lift=lift) for lift in _LIFTS), key=misfit)


def cost_by(fit: Calibration, books: Books) -> float:
    total = 0.0
    for entry in books.entries:
        left = entry.chance
        for slip in entry.slips:
            left -= fit.cost(left, slip.kept, is_traced=slip.doubt is not None)
        total += entry.chance - left
    return total


def winnable_start(deal: Deal) -> float:
    return plans.as_dealt(Session(deal).view(), opening_chance(deal), Dealt.WINNABLE)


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
        for scale in range(40, 200, 2)
    )
    return min(fits, key=misfit)


def fitted(game: AnyGame, deals: int) -> Calibration:
    """Each step works with what is fitted so far."""
    sample = [numbered(game, FIRST_DEAL + at) for at in range(_MORE_RESULTS * deals)]
    calibrations()[game.name] = Calibration()
    slope, lift = fitted_line([call for deal in sample[:deals] for call in calls_in(deal)])
    line = calibrations()[game.name] = Calibration(round(slope, 2), round(lift, 2))
    openings = [
        FirstSight(opening_chance(deal), complete(qualifies(deal, None))) for deal in sample
    ]
    wins = [game.is_won(by_the_hint(deal).position) for deal in sample]
    if_winnable = [won for won, one in zip(wins, openings, strict=True) if one.is_winnable]
    line = with_fitted_start(line, openings, fmean(wins), fmean(if_winnable))
    calibrations()[game.name] = line
    # Costs are largest on winnable deals, so these tell the most.
    winnable = [deal for deal, one in zip(sample, openings, strict=True) if one.is_winnable]
    games = [complete(keep_books(careless(deal), Dealt.WINNABLE)) for deal in winnable[:deals]]
    careless_wins = {deal: game.is_won(careless(deal).position) for deal in winnable}
    lost = [winnable_start(deal) - won for deal, won in careless_wins.items()]
    share_won = sum(careless_wins.values()) / len(sample)
    line = with_fitted_ordinary(line, [one.chance for one in openings], share_won)
    return with_fitted_costs(line, games, lost)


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
