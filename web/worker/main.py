"""The worker's entry point, which worker.js calls."""

from collections.abc import Callable

from web.browser.next_turn import NextTurn

from .answers import answering
from .scheduler import Scheduler


def start(post: Callable[[str], object]) -> Callable[[str], None]:
    scheduler = Scheduler(answering, post)

    def work() -> None:
        scheduler.work()
        if scheduler.is_busy:
            next_turn.request()

    def receive(text: str) -> None:
        scheduler.receive(text)
        next_turn.request()

    next_turn = NextTurn(work)
    scheduler.reply()
    return receive
