"""Keeping to a plan from one hint to the next, with nothing to go on but the view.

Planning afresh after every move could take a card back and send it up again for ever. So the plan
is made at the view's anchor, and again only where the player left it.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, islice
from typing import cast

from ...view import View
from ..position import Position
from ..rules import Klondike
from .plan import Aim, Plan
from .planner import plan_at
from .reading import table_of
from .route import Leg
from .table import Table

PLANS_FROM_THE_ANCHOR = 3
"""After so many, the moves up to the last one that cannot be taken back are passed over."""


def way_ahead(view: View[Position]) -> tuple[tuple[Leg, ...], Aim]:
    """What remains of the plan that applies now."""
    game, made = cast("Klondike", view.game), len(view.since)
    first = plan_at(game, view.anchor)
    if first.moves[:made] == view.since and (made < len(first.moves) or first.aim is not Aim.SHOW):
        return first.legs[made:], first.aim

    positions = list(accumulate(view.since, game.play, initial=view.anchor))
    tables = [table_of(game, position) for position in positions]

    def plans_from(start: int) -> Iterator[Plan]:
        while True:
            yield (plan := plan_at(game, positions[start]))
            start = 1 + next(at for at in range(made, -1, -1) if tables[at] in plan.stations)

    # Following a plan can only lead onto an earlier one of these, or to progress: never in a ring.
    plans = chain(islice(plans_from(0), PLANS_FROM_THE_ANCHOR), plans_from(_last_progress(tables)))
    plan = next(plan for plan in plans if tables[-1] in plan.stations).resumed(view.position)
    return plan.legs, plan.aim


def _last_progress(tables: Sequence[Table]) -> int:
    """Where the line last did something for good, or raised the foundations to a new height."""
    for_good = [table._replace(up=0, home=0) for table in tables]
    record = accumulate((table.home.bit_count() for table in tables), max)
    stages = list(zip(for_good, record, strict=True))
    return stages.index(stages[-1])
