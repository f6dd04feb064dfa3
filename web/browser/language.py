"""The page's language, as language.js has chosen it, with the browser's `Intl` for formats."""

import datetime
import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

import js
from pyodide.ffi import JsException

from game.language import Language
from web.storage_protocol import StorageError

from .dom import js_value
from .storage import LASTING

_NUMBER_STYLES: Mapping[str, Mapping[str, object]] = {
    ",": {},
    ".0%": {"style": "percent"},
    "money": {
        "style": "currency",
        "currency": "USD",
        "currencyDisplay": "narrowSymbol",
        "maximumFractionDigits": 0,
    },
}
_DATE_STYLES = {
    "day": {"day": "numeric", "month": "long"},
    "month": {"month": "long", "year": "numeric"},
    "date": {"day": "numeric", "month": "long", "year": "numeric"},
    "weekday": {"weekday": "short"},
}
_MONDAY = 1


class PageLanguage(Language):
    def __init__(self) -> None:
        catalog = json.loads(js.language.catalogText or "{}")
        super().__init__(catalog.get("texts"), catalog.get("plurals", ""))

    def number(self, value: float, form: str) -> str:
        # Intl's first use takes 20 ms. A start is spared that: small counts are alike everywhere.
        if form not in _NUMBER_STYLES or (form == "," and value in range(1000)):
            return super().number(value, form)
        return str(_number_format(form).format(value))

    def date(self, day: datetime.date, form: str) -> str:
        return str(_date_format(form).format(js.Date.UTC(day.year, day.month - 1, day.day)))

    def list_gaps(self, items: Sequence[str]) -> list[str]:
        parts = _list_format().formatToParts(js_value(items))
        return [part.value for part in parts if part.type == "literal"]


@cache
def _number_format(form: str) -> Any:
    return js.Intl.NumberFormat.new(js.language.locale(), js_value(_NUMBER_STYLES[form]))


@cache
def _date_format(form: str) -> Any:
    options = js_value({**_DATE_STYLES[form], "timeZone": "UTC"})
    return js.Intl.DateTimeFormat.new(js.language.locale(), options)


@cache
def _list_format() -> Any:
    return js.Intl.ListFormat.new(js.language.locale())


def first_weekday() -> int:
    """Where the device is, from 1 for Monday. Browsers name it in two ways, or not at all."""
    place = js.Intl.Locale.new(js.navigator.language)
    week = (
        place.getWeekInfo() if hasattr(place, "getWeekInfo") else getattr(place, "weekInfo", None)
    )
    return int(week.firstDay) if week else _MONDAY


def language_names() -> dict[str, str]:
    """By tag, each in its own words."""
    options = js_value({"type": "language", "languageDisplay": "standard"})
    return {tag: js.Intl.DisplayNames.new(tag, options).of(tag) for tag in js.language.TAGS}


def tag_in_use() -> str:
    return str(js.language.tag)


def chosen_tag() -> str:
    """Empty if the language follows the browser's."""
    return str(js.language.chosen)


async def can_have(choice: str) -> bool:
    """Downloads the language, unless it is stored."""
    try:
        await js.language.download(js.language.tagFor(choice))
    except JsException:
        return False
    return True


def reload_in(choice: str, unsaved: Mapping[str, str]) -> None:
    """What the storage would not take is handed over in the page's entry in the history."""
    with suppress(StorageError):
        LASTING.set(js.language.KEY, choice)
    handed_over = js_value({"handedOver": {"language": choice, "unsaved": unsaved}})
    js.history.replaceState(js.Object.assign(handed_over, js.history.state), "")
    js.location.reload()


def take_handed_over() -> dict[str, str] | None:
    """What was unsaved, if the page has just been reloaded in another language."""
    state = js.history.state
    handed_over = getattr(state, "handedOver", None)
    if not handed_over:
        return None
    del state.handedOver
    js.history.replaceState(state, "")
    return dict(handed_over.unsaved.to_py())
