"""Stored games as rows to press: under Continue, and in Statistics."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.errors import InputError
from game.wording.language import say
from web.browser.dom import Element, by_id, stamp_choice
from web.browser.events import on_choice
from web.play.clock import today
from web.play.game_runner import GameRunner
from web.saves.game_record import GameRecord, latest_first
from web.saves.saved_data import SavedData
from web.wording.names import deal_name, duration, moves_count, side_by_side

_SHOWN_AT_FIRST = 30
_ALL = "all"


class Row(NamedTuple):
    record: GameRecord
    status: str
    choose: Callable[[], object]
    shows_time: bool
    is_lost: bool = False


class GameList:
    def __init__(self, section: str) -> None:
        """The section holds a list with the same id and `-list`."""
        self._section, self._list = by_id(section), by_id(f"{section}-list")
        self._rows: Sequence[Row] = ()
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
        if value != _ALL:
            self._rows[int(value)].choose()
        elif items := self._items(_SHOWN_AT_FIRST, len(self._rows)):
            self._list.lastElementChild.replaceWith(*items)
            items[0].firstElementChild.focus()

    def _items(self, start: int, end: int) -> list[Element]:
        return [
            item for at, row in enumerate(self._rows[start:end], start) if (item := _item(at, row))
        ]


def _item(index: int, row: Row) -> Element | None:
    try:
        deal = row.record.to_deal()
    except InputError:
        return None
    time = duration(row.record.milliseconds // 1000) if row.shows_time else ""
    detail = side_by_side(deal_name(deal, today()), moves_count(row.record.cursor), time)
    item = stamp_choice(
        "row", str(index), title=deal.game.full_title, detail=detail, status=row.status
    )
    item.toggleAttribute("data-lost", row.is_lost)
    return item


def games_to_continue(
    runner: GameRunner, saved: SavedData, leave_dialog: Callable[[], None]
) -> list[Row]:
    def go_on(begin: Callable[[str], None], record: GameRecord) -> None:
        leave_dialog()
        begin(record.id)

    def status(record: GameRecord) -> str:
        if record.id == runner.play.id:
            return say("On the table")
        return say("Counted as lost") if record.logged else ""

    runner.save_clock()
    clock = saved.settings.is_on("clock")
    unfinished, set_aside = saved.unfinished.records(), saved.set_aside.records()
    companions = saved.companions.records()
    return [
        *(
            Row(one, status(one), partial(go_on, runner.resume, one), clock and one.counts)
            for one in latest_first([*unfinished, *companions])
        ),
        *(
            Row(one, say("Other copy"), partial(go_on, runner.take_up, one), clock)
            for one in set_aside
        ),
    ]
