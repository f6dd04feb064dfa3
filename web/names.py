"""Times, scores, days and deals by name."""

import datetime
from collections.abc import Sequence
from functools import reduce

from game.deal import Deal, Dealt
from game.family import Scheme
from game.phrase import Phrase, Words, joined, say, say_count

_MONTHS = (
    *(say("January"), say("February"), say("March"), say("April"), say("May"), say("June")),
    *(say("July"), say("August"), say("September"), say("October"), say("November")),
    say("December"),
)

DEALT_NAMES = {
    Dealt.WINNABLE: say("Winnable"),
    Dealt.EASY: say("Easy"),
    Dealt.MEDIUM: say("Medium"),
    Dealt.HARD: say("Hard"),
}


def duration(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def score_name(score: int, scheme: Scheme) -> Words:
    if not scheme.is_money:
        return f"{score:,}".replace("-", "−")
    return say("−${sum:,}", sum=-score) if score < 0 else say("${sum:,}", sum=score)


def moves_count(count: int) -> Phrase:
    return say_count("{count:,} move", "{count:,} moves", count)


def month_name(day: datetime.date) -> Phrase:
    return say("{month} {year}", month=_MONTHS[day.month - 1], year=day.year)


def day_name(day: datetime.date, today: datetime.date) -> Phrase:
    month = _MONTHS[day.month - 1]
    if day.year == today.year:
        return say("{day} {month}", day=day.day, month=month)
    return date_name(day)


def date_name(day: datetime.date) -> Phrase:
    return say("{day} {month} {year}", day=day.day, month=_MONTHS[day.month - 1], year=day.year)


def deal_name(deal: Deal, today: datetime.date) -> Phrase:
    if deal.companion:
        return say("Companion")
    if deal.date:
        return say("Daily · {day}", day=day_name(deal.date, today))
    return say("Deal {number}", number=deal.number) if deal.number else say("Your own deal")


def signed(change: int) -> str:
    return f"{change:+}".replace("-", "−") if change else "0"


def side_by_side(*labels: Words) -> Phrase:
    """Labels that each stand alone. Empty ones are left out."""
    return joined(" · ", labels)


def listed(names: Sequence[Words]) -> Words:
    return reduce(lambda some, last: say("{some} and {last}", some=some, last=last), names or [""])


def capitalised(words: Words) -> Words:
    return say("{words:capital}", words=words) if words else words
