import json
from typing import get_args

from game.coach.report import Task
from game.deal import Dealt
from game.jobs import complete
from game.moves import DRAW
from game.session import Session
from game.solving import Aim
from tests.games import deal, winning_line
from web.worker.answers import answering
from web.worker.questions import (
    GameQuestion,
    HowDoesItRate,
    HowGoodIsTheTry,
    HowToWin,
    WhereDidTheyPart,
    WhichWinIsBest,
    from_text,
    to_text,
)
from web.worker.scheduler import Scheduler


def counting(to):
    yield from range(to)
    return "done"


def failing():
    yield None
    raise ValueError("no cards")


def run(*messages):
    replies = []
    scheduler = Scheduler(lambda to: failing() if to == "fail" else counting(to), replies.append)
    for number, message in enumerate(messages):
        scheduler.receive(json.dumps({"id": number, "can_wait": False, **message}))
    while scheduler.is_busy:
        scheduler.work()
    return [reply for reply in map(json.loads, replies) if reply]


def count(topic, to, **more):
    return {"topic": topic, "question": to, **more}


def answered(replies):
    return [reply["id"] for reply in replies if "answer" in reply]


def test_a_short_job_does_not_wait_for_a_long_one():
    assert answered(run(count("long", 9), count("short", 1))) == [1, 0]


def test_a_job_that_can_wait_does():
    assert answered(run(count("spare", 0, can_wait=True), count("wanted", 9))) == [1, 0]


def test_a_new_question_replaces_its_topics_job_and_an_empty_one_cancels():
    assert answered(run(count("a", 5), count("a", 1), count("b", 1), {"topic": "b"})) == [1]


def test_a_failure_is_reported_and_the_other_jobs_go_on():
    replies = run({"topic": "a", "question": "fail"}, count("b", 1))
    assert "no cards" in replies[0]["error"]
    assert answered(replies) == [1]


def answer_to(question):
    return from_text(complete(answering(json.loads(json.dumps(to_text(question))))))


def test_every_question_has_an_answer_of_its_type():
    session = Session(deal("tripeaks/1"), [DRAW] * 17)
    session.undo()
    more = {
        WhereDidTheyPart: (Session(session.deal, winning_line("tripeaks/1")),),
        HowDoesItRate: (Dealt.RANDOM, "99"),
    }
    asked = {
        WhichWinIsBest: WhichWinIsBest(Session(session.deal), Aim.BEST_SCORE),
        HowGoodIsTheTry: HowGoodIsTheTry(session, 15, Task(), gives_up=False),
    }
    for kind in GameQuestion.__subclasses__():
        (promised,) = get_args(kind.__orig_bases__[0])
        name = getattr(promised, "__forward_arg__", None) or promised.__name__
        name = name.removesuffix(" | None")
        question = asked.get(kind) or kind(session, *more.get(kind, ()))
        assert type(answer_to(question)).__name__ == name


def test_the_winning_line_goes_on_from_the_given_moves():
    session = Session(deal("klondike-draw1/24"), [DRAW, DRAW])
    line = answer_to(HowToWin(session)).moves
    assert session.game.is_won(session.game.replay(session.position, line))
