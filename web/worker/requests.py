"""What the page can ask the worker. Arguments and answers are plain JSON."""

import random
from collections.abc import Callable, Mapping

from game import advice, dealer, solving
from game.catalog import find_game
from game.coach.report import Review
from game.jobs import Job
from game.session import Session
from game.solving import PAGE_BUDGET, Verdict
from game.text.compact import decode_deal, decode_moves, encode_moves


def _session(deal: str, moves: str) -> Session:
    dealt = decode_deal(deal)
    return Session(dealt, decode_moves(dealt.game, moves))


def _hint(deal: str, moves: str) -> Job[object]:
    yield None
    plan, title, reason = advice.hint(_session(deal, moves).view())
    return {"moves": encode_moves(decode_deal(deal).game, plan), "title": title, "reason": reason}


def _dead_end(deal: str, moves: str) -> Job[object]:
    return (yield from solving.dead_end(_session(deal, moves).view()))


def _verdict(deal: str, moves: str) -> Job[object]:
    session = _session(deal, moves)
    return (yield from solving.solve(session.game, session.position, PAGE_BUDGET)).verdict


def _winning_line(deal: str, moves: str) -> Job[object]:
    session = _session(deal, moves)
    verdict, line = yield from solving.solve(session.game, session.position, PAGE_BUDGET)
    if verdict is Verdict.WINNABLE:
        line = yield from solving.tidied(session.game, session.position, line)
    return {"verdict": verdict, "moves": encode_moves(session.game, line)}


def _last_winnable(deal: str, moves: str) -> Job[object]:
    cursor = yield from solving.last_winnable(_session(deal, moves), PAGE_BUDGET)
    of_deal = Verdict.WINNABLE if cursor is not None else (yield from _verdict(deal, ""))
    return {"cursor": cursor, "deal": of_deal}


def _winnable_deal(rules: str, level: str) -> Job[object]:
    wanted = dealer.Level(level) if level else None
    return (yield from dealer.winnable_deal(find_game(rules), random.Random(), wanted)).number


def _review(deal: str, moves: str) -> Job[object]:
    from game.coach.review import review

    job = review(_session(deal, moves))
    try:
        while True:
            partial = next(job)
            yield partial.to_json() if isinstance(partial, Review) else None
    except StopIteration as done:
        return done.value.to_json()


REQUESTS: Mapping[str, Callable[..., Job[object]]] = {
    "hint": _hint,
    "dead-end": _dead_end,
    "verdict": _verdict,
    "winning-line": _winning_line,
    "last-winnable": _last_winnable,
    "winnable-deal": _winnable_deal,
    "review": _review,
}
