"""How far the hint gets in companion mode, when each lost game is restarted with its cards kept.

python -m tools.benchmarks.companion RULES... [--deals N]

It plays deals from `FIRST_DEAL` on. A deal is given up after a try that shows no new card.
"""

import time
from collections import Counter

from game.coach.memory import CompanionAdviser
from game.companion import blank_deal, name_card, play_on
from game.deal import Deal, numbered
from game.jobs import complete
from game.rules import AnyGame
from game.session import Session
from game.solving import PAGE_BUDGET, Verdict, solve

from . import report_on_rule_sets

FIRST_DEAL = 600_000_001


def name_what_shows(session: Session, real: Deal) -> Session:
    while places := session.unnamed:
        session = name_card(session, places[0], real.layout[places[0]])
    return session


def played_by_the_hint(session: Session, real: Deal, seconds: list[float] | None = None) -> Session:
    """`seconds` gets the CPU time of each hint."""
    adviser = CompanionAdviser()
    while True:
        session, began = name_what_shows(session, real), time.process_time()
        move = complete(adviser.advise(session)).move
        if seconds is not None:
            seconds.append(time.process_time() - began)
        if not move:
            return session
        play_on(session, [move])


def _winning_try(real: Deal, seconds: list[float]) -> int | None:
    session, tries, unknown = Session(blank_deal(real.game)), 0, None
    while unknown != session.deal.unknown:
        tries, unknown = tries + 1, session.deal.unknown
        session = played_by_the_hint(session, real, seconds if tries > 1 else None)
        if real.game.is_won(session.position):
            return tries
        session.restart()
    return None


def _report(game: AnyGame, deals: int) -> str:
    won, missed, seconds = Counter[int](), 0, list[float]()
    for number in range(FIRST_DEAL, FIRST_DEAL + deals):
        real = numbered(game, number)
        if tries := _winning_try(real, seconds):
            won[tries] += 1
        else:
            solution = complete(solve(game, game.start(real.layout), PAGE_BUDGET))
            missed += solution.verdict is Verdict.WINNABLE
    return (
        f"{game.name}, {deals} deals: won on try {dict(sorted(won.items()))}, "
        f"winnable but never won {missed}, "
        f"slowest hint after a restart {max(seconds, default=0):.1f} s"
    )


if __name__ == "__main__":
    report_on_rule_sets(_report, __doc__)
