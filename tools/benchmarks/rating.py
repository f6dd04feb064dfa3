"""Whether the rating tells players apart, and is the same on Easy and on Hard deals.

python -m tools.benchmarks.rating tripeaks klondike-draw1 golf pyramid

Three players follow the hint, but make a share of their moves at random. In each set, each of them
plays 25 Easy and 25 Hard deals, from a new rating. It fails if a rule set misses a mark.
"""

import argparse
import random
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, cycle, islice, pairwise

from game.catalog import CATALOG
from game.coach.counting import figures
from game.coach.skill import decision_in, faults_in
from game.deal import Deal, Dealt, numbered
from game.dealer import qualifies
from game.jobs import complete, stop_full_collections
from game.results.rating import Faults, RatedGame, Rating, ratings_after
from game.rules import AnyGame
from game.session import Session
from tools.coach.players import slipping

FIRST_DEAL = 720_000_001
"""Apart from the deals that the rating was tuned on."""

SLIP_RATES = (0.05, 0.15, 0.3)
LEVELS = (Dealt.EASY, Dealt.HARD)
GAMES_IN_A_SET = 50
LEAST_IN_ORDER, WIDEST_GAP = 0.9, 150


def deals_at(game: AnyGame, level: Dealt) -> Iterator[Deal]:
    deals = (numbered(game, number) for number in count(FIRST_DEAL))
    return (deal for deal in deals if complete(qualifies(deal, level)))


def rated_game(deal: Deal, level: Dealt, rate: float, chance: random.Random) -> RatedGame:
    """Each stretch is judged as it ends, while the hint's work on it is still remembered."""
    session = Session(deal)
    if not deal.game.has_luck:
        list(slipping(session, rate, chance))
        faults = figures.faults_in(session, complete(figures.figures_of(session)), level)
        return RatedGame("0.0", None, 0, 0, {}, level, faults)
    decisions = [complete(decision_in(session, one)) for one in slipping(session, rate, chance)]
    return RatedGame("0.0", None, 0, 0, {}, level, faults_in(decisions, level))


def over_all(games: Sequence[RatedGame]) -> int:
    """The rating if no game faded."""
    player = sum(game.standing.player for game in games)
    return round(Faults(player, sum(game.standing.ordinary for game in games)).rating)


def checks(game: AnyGame, sets: int, deals: int) -> Iterable[tuple[str, bool]]:
    """Each line of the report, and whether it meets its mark."""
    dealers = {level: cycle(islice(deals_at(game, level), deals)) for level in LEVELS}
    played, chance = {rate: list[RatedGame]() for rate in SLIP_RATES}, random.Random(FIRST_DEAL)
    in_order, ratings = 0, list[tuple[float, Rating]]()
    for number in range(1, sets + 1):
        for level in islice(cycle(LEVELS), GAMES_IN_A_SET):
            deal = next(dealers[level])
            for rate, games in played.items():
                games.append(rated_game(deal, level, rate, chance))
        found = {rate: ratings_after(played[rate][-GAMES_IN_A_SET:])[-1] for rate in SLIP_RATES}
        ratings += found.items()
        in_order += all(one.value > other.value for one, other in pairwise(found.values()))
        values = ", ".join(f"{one.value} ±{one.margin}" for one in found.values())
        yield f"set {number}: {values}", True
    yield f"in order in {in_order} of {sets} sets", in_order >= LEAST_IN_ORDER * sets
    for rate, games in played.items():
        easy, hard = (over_all([one for one in games if one.dealt is level]) for level in LEVELS)
        yield f"{rate:.0%} slips: Easy {easy}, Hard {hard}", abs(easy - hard) <= WIDEST_GAP
    within = sum(abs(one.value - over_all(played[rate])) <= one.margin for rate, one in ratings)
    yield f"{within} of {len(ratings)} within their margin of all that player's games", True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="+", choices=CATALOG, metavar="RULES")
    parser.add_argument("--sets", type=int, default=10)
    parser.add_argument("--deals", type=int, default=250, help="of a level; then they come again")
    arguments = parser.parse_args()
    stop_full_collections()
    missed = False
    for rules in arguments.rules:
        for line, is_met in checks(CATALOG[rules], arguments.sets, arguments.deals):
            print(f"{rules}: {line}{'' if is_met else ' (MISSED)'}", flush=True)
            missed |= not is_met
    raise SystemExit(missed)


if __name__ == "__main__":
    main()
