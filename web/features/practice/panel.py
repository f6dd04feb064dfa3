"""Choosing a set of puzzles, and going through it."""

from functools import partial

from game.catalog import FAMILIES
from game.jobs import complete
from game.phrase import Phrase, Words, say, say_count
from web.browser.dom import Element, by_id, part, set_text, stamp, stamp_choice
from web.browser.events import on_choice
from web.page import Page
from web.play.table_state import Playing

from .find_it import Exercise, FindItPanel
from .puzzle_sets import OWN, PuzzleSet, puzzle_sets

_OWN_TASK = say("You have been here before, and there was a better way on. Can you find it?")


class PracticePanel:
    def __init__(self, page: Page) -> None:
        self._state, self._box, self._dialogs, self._find_it = (
            page.state,
            page.saved.puzzles,
            page.dialogs,
            page.part(FindItPanel),
        )
        on_choice("practice-sets", self.begin)

    def open(self, status: Words = "") -> None:
        sets = puzzle_sets(self._box.read_sound())
        groups = [_group(say("From your own games"), [_own_row(sets[OWN])])]
        in_hand = self._state.runner.session.game.family
        for family in sorted(FAMILIES.values(), key=lambda family: family.name != in_hand):
            rows = [_row(name, one) for name, one in sets.items() if one.family == family.name]
            groups += [_group(family.title, rows)] if rows else []
        by_id("practice-sets").replaceChildren(*groups)
        set_text(by_id("practice-status"), status)
        self._dialogs.show("practice")

    def begin(self, name: str) -> None:
        """A set that is all solved can be gone through again."""
        chosen = puzzle_sets(self._box.read_sound()).get(name)
        if not (chosen and chosen.puzzles):
            self.open()
            return
        self._dialogs.close_all()
        self._state.show(Playing())
        self._go_on(name, chosen._replace(unsolved=chosen.unsolved or chosen.puzzles), 0)

    def _go_on(self, name: str, chosen: PuzzleSet, index: int) -> None:
        if index == len(chosen.unsolved):
            self._state.show(Playing())
            self.open(_verdict(len(puzzle_sets(self._box.read())[name].unsolved)))
            return
        puzzle, total = chosen.unsolved[index], len(chosen.unsolved)
        self._box.put_last(puzzle)
        self._find_it.begin(
            Exercise(
                complete(puzzle.setting_up()),
                say("Puzzle {number} of {total}", number=index + 1, total=total),
                chosen.theme.tip if chosen.theme else _OWN_TASK,
                next_label=say("Next") if index + 1 < total else say("Done"),
                on_next=partial(self._go_on, name, chosen, index + 1),
                on_solved=partial(self._box.mark_solved, puzzle),
                if_shown=say("You had help, so this one will come back."),
            )
        )


def _verdict(unsolved: int) -> Phrase:
    if not unsolved:
        return say("You have solved them all. Well played!")
    return say_count(
        "{count} puzzle is still unsolved.", "{count} puzzles are still unsolved.", unsolved
    )


def _group(title: Words, rows: list[Element]) -> Element:
    group = stamp("practice-group", title=title)
    part(group, "rows").append(*rows)
    return group


def _own_row(own: PuzzleSet) -> Element:
    count = len(own.puzzles)
    row = stamp_choice(
        "row",
        OWN,
        title=say("Your mistakes"),
        detail=say(
            "Once you move on from a game, its worst mistakes wait here until you solve them."
        ),
        status=say("{count} to solve", count=count) if count else say("None now"),
    )
    row.firstElementChild.disabled = not count
    return row


def _row(name: str, starters: PuzzleSet) -> Element:
    total = len(starters.puzzles)
    status = say("{solved} of {total}", solved=total - len(starters.unsolved), total=total)
    row = stamp_choice(
        "row", name, title=starters.theme.title if starters.theme else "", status=status
    )
    row.dataset.won = "" if starters.unsolved else "d"
    return row
