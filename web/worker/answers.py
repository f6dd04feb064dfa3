"""How the worker answers each of the `questions`."""

import random
from functools import cache
from typing import TYPE_CHECKING, Any

from game import advice, dealer, solving
from game.best_line import LineSearch
from game.catalog import find_game
from game.coach.report import Review
from game.finishing import find_finish
from game.jobs import Job
from game.session import Session, replay_session
from game.solving import PAGE_BUDGET, Solution, Verdict
from game.text.links import decode_deal

from . import questions
from .questions import GameQuestion, from_text, to_text

if TYPE_CHECKING:
    from game.coach.memory import CompanionAdviser


def answering(text: str) -> Job[str]:
    """The job for a question as it arrives. Even a fault in reading it is the job's own."""
    job = _answer(from_text(text))
    try:
        while True:
            so_far = next(job)
            yield to_text(so_far) if isinstance(so_far, Review) else None
    except StopIteration as done:
        return to_text(done.value)


def _answer(
    asked: GameQuestion[Any] | questions.WhichWinnableDeal | questions.WhichPuzzle,
) -> Job[object]:
    if isinstance(asked, questions.WhichPuzzle):
        from game.coach.puzzles import make_puzzle  # Late, like the rest of the coach.

        return (yield from make_puzzle(find_game(asked.rules), random.Random(), asked.levels))
    if isinstance(asked, questions.WhichWinnableDeal):
        deal = yield from dealer.winnable_deal(find_game(asked.rules), random.Random(), asked.level)
        return deal.number
    deal = decode_deal(asked.deal)
    session = yield from replay_session(deal, deal.game.notation.decode(asked.moves))
    if deal.companion:
        return (yield from _on_known_cards(asked, session))
    return (yield from _about_a_game(asked, session))


def _about_a_game(asked: GameQuestion[Any], session: Session) -> Job[object]:
    match asked:
        case questions.WhichMove():
            return _hint_answer((yield from advice.find_hint(session.view())))
        case questions.WhichLevel():
            return (yield from dealer.level_of_winnable(session.deal))
        case questions.HowToFinish():
            return (yield from find_finish(session))
        case questions.IsDeadEnd():
            return (yield from solving.dead_end(session.view()))
        case questions.IsWinnable():
            return (yield from _verdict(session))
        case questions.HowToWin():
            return (yield from _winning_line(session))
        case questions.WhichWinIsBest():
            line = (yield from _winning_line(session)).moves
            return (yield from LineSearch(session, line, asked.aim, PAGE_BUDGET).run())
        case questions.WhereLastWinnable():
            return (yield from _last_winnable(session))
    return (yield from _for_the_coach(asked, session))


def _for_the_coach(asked: GameQuestion[Any], session: Session) -> Job[object]:
    # Late: the other questions need not wait for the coach.
    from game.coach.alternatives import pitfalls, runner_up
    from game.coach.books import how_dealt, rate_ended_game
    from game.coach.parting import parting_of
    from game.coach.review import review
    from game.coach.tries import judge_try

    dealt = asked.dealt
    match asked:
        case questions.HowWasItPlayed():
            return (yield from review(session, dealt))
        case questions.HowDoesItRate():
            unaided = tuple(session.game.notation.decode(asked.unaided))
            return (yield from rate_ended_game(session, dealt, unaided))
        case questions.WhichSecondChoice():
            return (yield from runner_up(session.view(), (yield from how_dealt(session, dealt))))
        case questions.HowGoodIsTheTry():
            return (yield from judge_try(session, asked.start, asked.task, gives_up=asked.gives_up))
        case questions.WhereDidTheyPart():
            return (yield from parting_of(session, Session(session.deal, asked.theirs)))
        case questions.WhatToAvoid():
            return (yield from pitfalls(session, played=asked.taken_back))
    raise NotImplementedError(f"Nothing answers {type(asked).__name__}.")


def _on_known_cards(asked: GameQuestion[Any], session: Session) -> Job[object]:
    """A companion game may have cards that are unknown, and hidden ones that are remembered."""
    from game.coach.memory import (
        as_known,  # Late: most games need none of this.
        solve_as_known,
    )

    match asked:
        case questions.WhichMove():
            return _hint_answer((yield from _companions_adviser().advise(session)))
        case questions.WhichSecondChoice():
            return (yield from _companions_adviser().second_choice(session))
        case questions.IsWinnable() if session.deal.unknown:
            return (yield from solve_as_known(session, PAGE_BUDGET)).verdict
        case questions.HowToWin():
            return (yield from solve_as_known(session, PAGE_BUDGET))
        case questions.HowWasItPlayed() | questions.HowGoodIsTheTry():
            session = as_known(session)
    return (yield from _about_a_game(asked, session))


@cache
def _companions_adviser() -> "CompanionAdviser":
    from game.coach.memory import CompanionAdviser

    return CompanionAdviser()


def _hint_answer(found: advice.Advice) -> questions.HintAnswer:
    return questions.HintAnswer(found.moves + found.ahead, found.title_phrase, found.reason_phrase)


def _verdict(session: Session) -> Job[Verdict]:
    return (yield from solving.solve(session.game, session.position, PAGE_BUDGET)).verdict


def _winning_line(session: Session) -> Job[Solution]:
    verdict, line = yield from solving.solve(session.game, session.position, PAGE_BUDGET)
    if verdict is Verdict.WINNABLE:
        line = yield from solving.tidy_line(session.game, session.position, line)
    return Solution(verdict, line)


def _last_winnable(session: Session) -> Job[questions.LastWinnable]:
    cursor = yield from solving.last_winnable(session, PAGE_BUDGET)
    session.seek(0 if cursor is None else min(cursor + 1, session.cursor))
    return questions.LastWinnable(cursor, (yield from _verdict(session)))
