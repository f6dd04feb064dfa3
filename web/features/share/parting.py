"""Shows where the player's game and a friend's parted, and who chose better there."""

from functools import partial

from game.coach.report import Parting, Side
from game.phrase import Phrase, Words, paragraph, say
from game.session import Session
from game.text.claims import decode_line
from web.browser.dom import by_id, set_text
from web.chrome.widgets import show_miniature
from web.page import Page
from web.table.dress import miniature_of_a_choice
from web.worker.questions import WhereDidTheyPart
from web.worker_client import Topic

from .wins import game_to_compare, name_first, name_later


class PartingPanel:
    def __init__(self, page: Page) -> None:
        self._runner, self._dialogs = page.runner, page.dialogs
        self._topic = Topic(page.worker)

    def open(self) -> None:
        if not (found := game_to_compare(self._runner)):
            return
        mine, friend = found
        theirs = Session(mine.deal, decode_line(mine.deal, friend.claim))
        set_text(by_id("parting-title"), say("You and {name}", name=name_later(friend.name)))
        set_text(by_id("parting-friend"), name_first(friend.name))
        self._dialogs.show("parting")
        if not theirs.line:
            _say_only(say("The moves in that link are damaged or cut short."))
            return
        self._runner.note_help(mine.deal)
        _say_only(say("Going through both games…"))
        self._topic.ask(
            WhereDidTheyPart(mine, theirs),
            partial(_show, mine, theirs, friend.name),
            lambda failure: _say_only(failure.in_one_line),
        )


def _say_only(text: Words) -> None:
    by_id("parting-found").hidden = True
    set_text(by_id("parting-status"), text)


def _show(mine: Session, theirs: Session, name: str, parting: Parting | None) -> None:
    if parting is None:
        is_same = mine.moves == theirs.moves
        _say_only(
            say("You both made the very same moves.")
            if is_same
            else say("Your games never parted for more than a few moves.")
        )
        return
    cursor = parting.cursor
    when = say("Your games parted here, at move {number}.", number=cursor + 1)
    set_text(
        by_id("parting-status"), when if cursor else say("Your games parted at the first move.")
    )
    moves = {"mine": mine.line[cursor], "theirs": theirs.line[cursor]}
    picture = miniature_of_a_choice(Session(mine.deal, mine.line[:cursor]), moves)
    show_miniature(by_id("parting-picture"), *picture)
    for side, step in ((Side.MINE, parting.mine), (Side.THEIRS, parting.theirs)):
        set_text(by_id(f"parting-{side}"), step)
        by_id(f"parting-{side}").parentElement.toggleAttribute(
            "data-better", side is parting.better
        )
    set_text(by_id("parting-verdict"), _verdict(parting.better, name))
    basis = say("The coach goes by the cards that you could both see.")
    if not mine.game.has_luck:
        basis = say("The coach goes by the shortest win that it finds after each move.")
    set_text(by_id("parting-reason"), paragraph([parting.reason, basis]))
    by_id("parting-found").hidden = False


def _verdict(better: Side | None, name: str) -> Phrase:
    if better is Side.MINE:
        return say("You chose better.")
    if better is Side.THEIRS:
        return say("{name} chose better.", name=name_first(name))
    return say("Neither choice was clearly better.")
