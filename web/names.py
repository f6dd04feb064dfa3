"""Times, scores, days and deals by name."""

import datetime
from collections.abc import Sequence

from game.deal import Deal, Dealt
from game.family import Scheme
from game.phrase import Phrase, Words, joined, say, say_count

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


def figure(count: int) -> Phrase:
    return say("{count:,}", count=count)


def score_name(score: int, scheme: Scheme) -> Phrase:
    return say("{sum:money}", sum=score) if scheme.is_money else figure(score)


def moves_count(count: int) -> Phrase:
    return say_count("{count:,} move", "{count:,} moves", count)


def month_name(day: datetime.date) -> Phrase:
    return say("{day:month}", day=day)


def day_name(day: datetime.date, today: datetime.date) -> Phrase:
    return say("{day:day}", day=day) if day.year == today.year else date_name(day)


def date_name(day: datetime.date) -> Phrase:
    return say("{day:date}", day=day)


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
    return say("{names}", names=tuple(names)) if names else ""


def capitalised(words: Words) -> Words:
    return say("{words:capital}", words=words) if words else words
