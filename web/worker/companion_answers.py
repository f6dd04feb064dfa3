"""How the worker answers about a companion game: on the cards that its player knows."""

from collections.abc import Callable
from typing import Any

from game.companion.advice import CompanionAdviser
from game.companion.excuses import as_known
from game.companion.proofs import proving
from game.jobs import Job
from game.session import Session
from game.solving import PAGE_BUDGET

from . import questions

_adviser = CompanionAdviser()


def answering(
    asked: questions.GameQuestion[Any],
    session: Session,
    as_usual: Callable[[questions.GameQuestion[Any], Session], Job[object]],
) -> Job[object]:
    match asked:
        case questions.WhichMove():
            return asked.write(session.game, (yield from _adviser.advise(session)))
        case questions.WhichSecondChoice():
            return (yield from _adviser.second_choice(session)).to_json()
        case questions.IsWinnable() if session.deal.unknown:
            return (yield from proving(session, PAGE_BUDGET)).verdict
        case questions.HowToWin():
            return asked.write(session.game, (yield from proving(session, PAGE_BUDGET)))
        case questions.HowWasItPlayed() | questions.HowGoodIsTheTry():
            session = as_known(session)
    return (yield from as_usual(asked, session))
