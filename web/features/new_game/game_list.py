"""Stored games as rows to press: under Continue, and in Stats."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.errors import InputError
from game.phrase import NOTHING, Phrase, Words, paragraph, say
from web.browser.dialogs import Confirmation, Dialogs
from web.browser.dom import Element, by_id, stamp_choice
from web.browser.events import on_choice
from web.names import deal_name, duration, moves_count, side_by_side
from web.play.clock import today
from web.play.game_runner import GameRunner
from web.saves.game_record import GameRecord
from web.saves.saved_data import SavedData

_SHOWN_AT_FIRST = 30
_ALL, _DELETE = "all", "delete-"


class Row(NamedTuple):
    record: GameRecord
    status: Words
    choose: Callable[[], object]
    shows_time: bool
    is_lost: bool = False
    delete: Callable[[], object] | None = None


class GameList:
    def __init__(self, section: str, dialogs: Dialogs) -> None:
        """The section holds a list with the same id and `-list`."""
        self._section, self._list = by_id(section), by_id(f"{section}-list")
        self._rows: Sequence[Row] = ()
        self._dialogs = dialogs
        on_choice(f"{section}-list", self._chosen)

    def show(self, rows: Sequence[Row]) -> None:
        self._rows = rows
        self._section.hidden = not rows
        self._list.replaceChildren(*self._items(0, _SHOWN_AT_FIRST))
        if len(rows) > _SHOWN_AT_FIRST:
            self._list.append(
                stamp_choice("row", _ALL, title=say("Show all {count}", count=len(rows)))
            )

    def _chosen(self, value: str) -> None:
        if value.startswith(_DELETE):
            self._ask_to_delete(self._rows[int(value.removeprefix(_DELETE))])
        elif value != _ALL:
            self._rows[int(value)].choose()
        elif items := self._items(_SHOWN_AT_FIRST, len(self._rows)):
            self._list.lastElementChild.replaceWith(*items)
            items[0].firstElementChild.focus()

    def _ask_to_delete(self, row: Row) -> None:
        text = say(
            "{game}. Its moves are gone for good. Your wins and losses stay as they are.",
            game=side_by_side(row.record.to_deal().game.full_title, _detail(row)),
        )
        if row.record.daily and row.record.counts and not (row.record.undos or row.record.hints):
            text = paragraph([text, say("Starting this daily again would cost a star.")])
        question = Confirmation(
            say("Delete this game?"), text, yes=say("Delete"), no=say("Keep it"), deletes=True
        )
        self._dialogs.ask(question, lambda: self._delete(row))

    def _delete(self, row: Row) -> None:
        if row.delete:
            row.delete()
        # The button that had the focus has gone with its row.
        way_out = self._section.closest("dialog").querySelector("[method=dialog]>button")
        (self._list.querySelector("button") or way_out).focus()

    def _items(self, start: int, end: int) -> list[Element]:
        rows = enumerate(self._rows[start:end], start)
        return [item for at, row in rows if (item := self._item(at, row))]

    def _item(self, index: int, row: Row) -> Element | None:
        try:
            title = row.record.to_deal().game.full_title
        except InputError:
            return None
        item = stamp_choice("row", str(index), title=title, detail=_detail(row), status=row.status)
        item.toggleAttribute("data-lost", row.is_lost)
        if row.delete:
            item.append(button := stamp_choice("delete-button", f"{_DELETE}{index}"))
            item.firstElementChild.id = name = f"{self._section.id}-{index}"
            button.setAttribute("aria-describedby", name)
        return item


def _detail(row: Row) -> Phrase:
    record = row.record
    time = duration(record.milliseconds // 1000) if row.shows_time else ""
    return side_by_side(deal_name(record.to_deal(), today()), moves_count(record.cursor), time)


def games_to_continue(
    runner: GameRunner, saved: SavedData, leave_dialog: Callable[[], None]
) -> list[Row]:
    def go_on(record: GameRecord, *, is_aside: bool) -> None:
        leave_dialog()
        if is_aside:
            runner.take_up(record)
        else:
            runner.resume(record.id)

    def row(record: GameRecord, *, is_aside: bool) -> Row:
        is_on_the_table = record.id == runner.in_hand.id and not is_aside
        is_lost = record.id in with_a_result
        if is_on_the_table:
            status = say("On the table")
        elif is_aside:
            status = say("Other copy")
        else:
            status = say("Counted as lost") if is_lost else NOTHING
        return Row(
            record,
            status,
            partial(go_on, record, is_aside=is_aside),
            shows_time=saved.settings.is_on("clock") and record.counts,
            is_lost=is_lost,
            delete=None if is_on_the_table else partial(saved.delete_game, record),
        )

    runner.save_clock()
    games = saved.games
    with_a_result = {result.id for result in saved.log.results()}
    return [
        *(row(one, is_aside=False) for one in games.going_on()),
        *(row(one, is_aside=True) for one in games.set_aside.records()),
    ]
