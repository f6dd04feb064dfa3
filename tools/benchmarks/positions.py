"""What it costs the hint to be given a table by eye, with no card that is buried or has gone.

python -m tools.benchmarks.positions RULES... [--deals N]

The hint plays deals from `FIRST_DEAL` on until it has cleared a third of the cards, or is half-way
through the stock. From each such position it plays on twice: with every card that it has seen, and
with only those that show.
"""

from math import sqrt

from game.advice import autoplay, hint
from game.cards import UNSEEN
from game.deal import Deal, numbered
from game.jobs import complete
from game.positions import deal_from, diagram_of
from game.rules import AnyGame
from game.session import Session

from . import report_on_rule_sets

FIRST_DEAL = 700_000_001


def half_way(game: AnyGame, number: int) -> Session | None:
    """None for a game that ends sooner."""
    session = Session(numbered(game, number))
    to_clear = game.cards_left(session.position)
    while move := hint(session.view()).move:
        has_cleared_enough = 3 * game.cards_left(session.position) <= 2 * to_clear
        if has_cleared_enough or 2 * len(diagram_of(session).stock) <= game.shape.stock_size:
            return session
        session.play(move)
    return None


def by_eye(real: Session) -> Deal:
    """The real cards lie under the hidden places, where only the moves can show them."""
    whole = diagram_of(real)._replace(gone=())
    waste = (UNSEEN,) * (len(whole.waste) - 1) + whole.waste[-1:]
    deal = deal_from(real.game, whole._replace(waste=waste, stock=(UNSEEN,) * len(whole.stock)))
    return deal._replace(layout=whole.cards() + (UNSEEN,) * len(deal.unnamed_gone))


def _report(game: AnyGame, deals: int) -> str:
    named, unnamed = list[bool](), list[bool]()
    for number in range(FIRST_DEAL, FIRST_DEAL + deals):
        if real := half_way(game, number):
            named.append(complete(autoplay(Session(deal_from(game, diagram_of(real))), "hint")))
            unnamed.append(complete(autoplay(Session(by_eye(real)), "hint")))
    count, gaps = len(named), [one - other for one, other in zip(named, unnamed, strict=True)]
    cost = sum(gaps) / count
    error = sqrt(sum((gap - cost) ** 2 for gap in gaps)) / count
    return (
        f"{game.name}, {count} positions: won {sum(named) / count:.1%} with the cards named and "
        f"{sum(unnamed) / count:.1%} by eye, a cost of {100 * cost:.1f} ± {196 * error:.1f} points"
    )


if __name__ == "__main__":
    report_on_rule_sets(_report, __doc__)
