"""How the worker answers the `questions` that are for the coach."""

from typing import Any

from game.coach.books import how_dealt, scorecard
from game.coach.hindsight import pitfalls
from game.coach.report import Review, RunnerUp
from game.coach.review import review
from game.coach.runner_up import runner_up
from game.coach.tries import judge_try
from game.dealer import Dealt
from game.jobs import Job
from game.session import Session

from . import questions


def answering(asked: questions.GameQuestion[Any], session: Session) -> Job[object]:
    job = _job_for(asked, session)
    try:
        while True:
            partial = next(job)
            yield partial.to_json() if isinstance(partial, Review) else None
    except StopIteration as done:
        return done.value.to_json()


def _job_for(asked: questions.GameQuestion[Any], session: Session) -> Job[Any]:
    dealt = Dealt.by_proof(asked.proof)
    match asked:
        case questions.HowWasItPlayed():
            return review(session, dealt)
        case questions.WhatScorecard():
            return scorecard(session, dealt)
        case questions.WhichSecondChoice():
            return _second_choice(session, dealt)
        case questions.HowGoodIsTheTry():
            return judge_try(session, int(asked.start), float(asked.chance))
        case questions.WhatToAvoid():
            session.seek(session.cursor - 1)
            return pitfalls(session, played=session.line[-1])
    raise NotImplementedError(f"Nothing answers {type(asked).__name__}.")


def _second_choice(session: Session, said: Dealt) -> Job[RunnerUp]:
    return (yield from runner_up(session.view(), (yield from how_dealt(session, said))))
