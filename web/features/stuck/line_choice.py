"""The choice beside a solution: the win that was found first, the shortest, or the best score."""

from game.moves import Moves
from game.phrase import Phrase, Words, paragraph, say, say_count
from game.session import Session
from game.solving import Aim, BestLine, aims_in
from web.browser.dom import Element, by_id, document
from web.browser.events import listen
from web.page import Page
from web.play.notices import Message
from web.worker.questions import WhichWinIsBest
from web.worker_client import Topic

from .line_player import LinePlayer

_ANY = "any"
_LOOKING = {
    Aim.SHORTEST: say("Looking for the shortest win…"),
    Aim.BEST_SCORE: say("Looking for the best score…"),
}


class LineChoice:
    def __init__(self, page: Page) -> None:
        self._notices, self._player = page.notices, page.part(LinePlayer)
        self._topic = Topic(page.worker)
        self._lines: dict[str, tuple[Moves, Words]] = {}
        """Those found so far, by their choice, each with what is said of it."""
        page.state.switched.connect(lambda _: self._topic.cancel())
        listen(by_id("watch-aims"), "change", lambda event: self._choose(event.target.value))

    def begin(self, start: Session, moves: Moves, about: Words) -> None:
        self._start, self._lines = start, {_ANY: (moves, about)}
        self._show(_ANY)

    def _choose(self, choice: str) -> None:
        if choice in self._lines:
            self._show(choice)
            return
        aim = Aim(choice)

        def found(best: BestLine) -> None:
            self._lines[aim] = best.moves, _about(best, aim, self._start)
            self._show(aim)

        self._player.wait(_LOOKING[aim])
        self._topic.ask(WhichWinIsBest(self._start, aim), found, self._failed)

    def _failed(self, failure: Message) -> None:
        self._show(_ANY)
        self._notices.show(failure)

    def _show(self, choice: str) -> None:
        start, (moves, about) = self._start, self._lines[choice]
        # An unknown card could allow a better win than any that the known ones do.
        has_choice = start.game.has_best_lines and not start.deal.unknown
        had_focus = by_id("watch-aims").contains(document.activeElement)
        self._player.play(start, moves, say("The solution"), about, has_choice=has_choice)
        for aim in Aim:
            _radio(aim).parentElement.hidden = aim not in aims_in(start.game)
        radio = _radio(choice)
        radio.checked = True
        if had_focus:  # The panel takes it for each new line.
            radio.focus()
        if choice != _ANY:
            self._notices.announce(about)


def _radio(choice: str) -> Element:
    return by_id("watch-aims").querySelector(f'[value="{choice}"]')


def _about(best: BestLine, aim: Aim, start: Session) -> Phrase:
    if aim is Aim.SHORTEST:
        length = say_count(
            "This win takes one move.", "This win takes {count} moves.", len(best.moves)
        )
        if best.is_proven:
            return paragraph([length, say("None from here is shorter.")])
        return paragraph([length, say("It is the shortest found, but there may be a shorter one.")])
    score = say_count(
        "This win ends with one point.", "This win ends with {count} points.", best.score
    )
    if best.is_proven:
        claim = say("None from here scores more.")
    else:
        claim = say("It is the best found, but there may be a better one.")
    origin = say("Points count from the table that you entered.") if start.deal.outline else ""
    return paragraph([score, claim, origin])
