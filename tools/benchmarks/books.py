"""Whether the coach's books hold: the worth of its mistakes, and accuracy.

python -m tools.benchmarks.books tripeaks klondike-draw1 klondike-draw3

A mistake's *true gain* is found by dealing the unseen cards anew many times, and letting the hint
play on after the better plan and after the move played. It fails if a rule set misses a mark.
"""

import argparse
import math
import random
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from statistics import fmean, stdev

from game.catalog import CATALOG
from game.coach.books import keep_books, scorecard
from game.coach.report import Scorecard
from game.deal import numbered
from game.jobs import complete, stop_full_collections
from game.rules import AnyGame
from tools.coach.players import PLAYERS, careless, true_gain

FIRST_DEAL = 710_000_001
"""Apart from the deals that the coach is calibrated on."""

LEAST_REAL = 0.9
GAMES_IN_A_SET = 10


def _set_means(cards: Iterable[Scorecard], sets: int) -> list[float]:
    """Like Statistics, it leaves out a game that had nothing at stake."""
    marks = (card.accuracy for card in cards if card.accuracy is not None)
    accuracies = list(islice(marks, sets * GAMES_IN_A_SET))
    starts = range(0, len(accuracies) - GAMES_IN_A_SET + 1, GAMES_IN_A_SET)
    return [fmean(accuracies[at : at + GAMES_IN_A_SET]) for at in starts]


def checks(game: AnyGame, sizes: argparse.Namespace) -> Iterator[tuple[str, bool]]:
    """Each line of the report, and whether it meets its mark."""
    deals = [numbered(game, sizes.first + at) for at in range(sizes.games)]
    cards, mistakes = [], []
    for session in map(careless, deals):
        books = complete(keep_books(session))
        cards.append(books.scorecard())
        mistakes += [(session, slip) for slip in books.mistakes]
    yield f"{len(cards)} careless games: cost {fmean(card.cost for card in cards):.3f}", True

    themes = Counter(slip.lesson.theme.key for _, slip in mistakes).most_common()
    shares = ", ".join(f"{key} {count / len(mistakes):.0%}" for key, count in themes)
    yield f"{len(mistakes)} mistakes: {shares}", all(2 * n <= len(mistakes) for _, n in themes)

    means = {"careless": _set_means(cards, len(cards))}
    for name in ("hint", "random"):
        games = map(PLAYERS[name], deals)
        means[name] = _set_means((complete(scorecard(each)) for each in games), sizes.sets)
    spans = ", ".join(f"{name} {min(of):.0f} to {max(of):.0f}" for name, of in means.items())
    yield (
        f"accuracy of {GAMES_IN_A_SET} games: {spans}",
        max(means["random"]) < min(means["careless"])
        and max(means["careless"]) < min(means["hint"]) == 100,
    )

    mistakes = [(session, slip) for session, slip in mistakes if slip.cost < sizes.below]
    if sample := random.Random(0).sample(mistakes, min(sizes.mistakes, len(mistakes))):
        gains = [
            true_gain(session, slip.cursor, slip.better, slip.played[:1], sizes.redeals)
            for session, slip in sample
        ]
        real, said = sum(gain > 0 for gain in gains), fmean(slip.cost for _, slip in sample)
        error = stdev(gains) / math.sqrt(len(gains)) if gains[1:] else math.inf
        yield (
            (
                f"true gain above zero in {real} of {len(gains)} mistakes, {sizes.redeals} deals "
                f"each: mean {fmean(gains):.3f} ± {error:.3f}, against a cost of {said:.3f}"
            ),
            real >= LEAST_REAL * len(gains),
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="+", choices=CATALOG, metavar="RULES")
    parser.add_argument("--games", type=int, default=500, help="by the careless player")
    parser.add_argument("--sets", type=int, default=3, help="of ten games, by each other player")
    parser.add_argument("--mistakes", type=int, default=20, help="whose true gain is found")
    parser.add_argument("--below", type=float, default=math.inf, help="the cost of those")
    parser.add_argument("--redeals", type=int, default=100, help="for each of those")
    parser.add_argument("--first", type=int, default=FIRST_DEAL, help="a lower one for tuning")
    arguments = parser.parse_args()
    stop_full_collections()
    missed = False
    for rules in arguments.rules:
        for line, is_met in checks(CATALOG[rules], arguments):
            print(f"{rules}: {line}{'' if is_met else ' (MISSED)'}", flush=True)
            missed |= not is_met
    raise SystemExit(missed)


if __name__ == "__main__":
    main()
