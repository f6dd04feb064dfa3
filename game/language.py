"""A language: its texts, its rule for plurals, and its way with numbers, dates and lists."""

import datetime
from collections.abc import Mapping, Sequence

PLURAL_RULE_LENGTH = 200
"""From 100 on, gettext's rules go by a count's last two digits."""

_FORM_MARK = "\n@"


def key_of(text: str, context: str = "") -> str:
    """As gettext joins the two."""
    return f"{context}\x04{text}" if context else text


class Language:
    """Without translations, it is English. In the page, a subclass asks the browser's `Intl`."""

    def __init__(self, texts: Mapping[str, Sequence[str]] | None = None, plurals: str = "") -> None:
        """`plurals` has a digit for each count: which of a text's translations it takes."""
        self._texts, self._plurals = texts or {}, plurals

    def text(self, text: str, context: str = "") -> str:
        return self.forms(text, context)[""]

    def forms(
        self, text: str, context: str = "", plural: str = "", count: int = 1
    ) -> dict[str, str]:
        """The text under "", and under its name each further line of the form `@name words`."""
        translations = self._texts.get(key_of(text, context))
        if not translations:
            return {"": plural if plural and count != 1 else text}
        count = abs(count) if abs(count) < 100 else 100 + abs(count) % 100
        plain, *lines = translations[int(self._plurals[count]) if plural else 0].split(_FORM_MARK)
        return {
            "": plain,
            **{name: words for name, _, words in (one.partition(" ") for one in lines)},
        }

    def number(self, value: float, form: str) -> str:
        """The form is `money`, or as in `format`."""
        if form == "money":
            return f"-${-value:,}" if value < 0 else f"${value:,}"
        return format(value, form)

    def date(self, day: datetime.date, form: str) -> str:
        patterns = {
            "day": "{0.day} {0:%B}",
            "month": "{0:%B %Y}",
            "date": "{0.day} {0:%B %Y}",
            "weekday": "{0:%a}",
        }
        return patterns[form].format(day)

    def list_gaps(self, items: Sequence[str]) -> list[str] | None:
        """What stands between the items of a list. None leaves it to the translated texts."""
        return None
