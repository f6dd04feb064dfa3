"""How the worker answers each of the `questions`."""

import random
from collections.abc import Callable, Mapping
from typing import Any

from game import advice, dealer, solving
from game.autoplay import autoplay
from game.catalog import find_game
from game.finishing import finishing
from game.jobs import Job
from game.session import Session, replaying
from game.solving import PAGE_BUDGET, Solution, Verdict
from game.text.compact import decode_deal, decode_moves, encode_moves

from . import questions


def answering(question: Mapping[str, Any]) -> Job[object]:
    """The job for a question as it arrives. Even a fault in reading it is the job's own."""
    if question["kind"] == questions.WhichWinnableDeal.__name__:
        return (yield from _winnable_deal(questions.WhichWinnableDeal(**question["fields"])))
    kind = next(kind for kind in _GAME_QUESTIONS if kind.__name__ == question["kind"])
    asked = kind(**question["fields"])
    deal = decode_deal(asked.deal)
    session = yield from replaying(deal, decode_moves(deal.game, asked.moves))
    if deal.companion:
        from . import companion_answers  # Most games need none of it.

        return (yield from companion_answers.answering(asked, session, _as_usual))
    return (yield from _as_usual(asked, session))


def _as_usual(asked: questions.GameQuestion[Any], session: Session) -> Job[object]:
    if (kind := type(asked)) in _ABOUT_A_GAME:
        return (yield from _ABOUT_A_GAME[kind](session))
    from . import coach_answers  # The other questions need not wait for the coach.

    return (yield from coach_answers.answering(asked, session))


def _winnable_deal(asked: questions.WhichWinnableDeal) -> Job[object]:
    level = dealer.Level(asked.level) if asked.level else None
    return (yield from dealer.winnable_deal(find_game(asked.rules), random.Random(), level)).number


def _hint(session: Session) -> Job[object]:
    return questions.WhichMove.write(session.game, (yield from advice.hinting(session.view())))


def _hints_game(session: Session) -> Job[object]:
    won = yield from autoplay(session, "hint")
    return [won, session.cursor, session.tally.longest]


def _finish(session: Session) -> Job[object]:
    return encode_moves(session.game, (yield from finishing(session)))


def _dead_end(session: Session) -> Job[object]:
    return (yield from solving.dead_end(session.view()))


def _verdict(session: Session) -> Job[object]:
    return (yield from solving.solve(session.game, session.position, PAGE_BUDGET)).verdict


def _winning_line(session: Session) -> Job[object]:
    verdict, line = yield from solving.solve(session.game, session.position, PAGE_BUDGET)
    if verdict is Verdict.WINNABLE:
        line = yield from solving.tidied(session.game, session.position, line)
    return questions.HowToWin.write(session.game, Solution(verdict, line))


def _last_winnable(session: Session) -> Job[object]:
    cursor = yield from solving.last_winnable(session, PAGE_BUDGET)
    session.seek(0 if cursor is None else min(cursor + 1, session.cursor))
    return [cursor, (yield from _verdict(session))]


_ABOUT_A_GAME: Mapping[type[questions.GameQuestion[Any]], Callable[[Session], Job[object]]] = {
    questions.WhichMove: _hint,
    questions.HowDoesTheHintDo: _hints_game,
    questions.HowToFinish: _finish,
    questions.IsDeadEnd: _dead_end,
    questions.IsWinnable: _verdict,
    questions.HowToWin: _winning_line,
    questions.WhereLastWinnable: _last_winnable,
}
_GAME_QUESTIONS = questions.GameQuestion.__subclasses__()
