"""Small phrases that several parts of the page share."""

import datetime
import re

from game.cards import SUIT_SIGNS, parse_card
from game.deal import Deal
from game.klondike.position import FOUNDATION
from game.moves import Move
from game.results.result import Result
from game.words import count_of

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)


def duration(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def points(score: int) -> str:
    return f"{score:,}".replace("-", "−")


def day_name(day: datetime.date, today: datetime.date) -> str:
    return f"{day.day} {MONTHS[day.month - 1]}" + f" {day.year}" * (day.year != today.year)


def deal_name(deal: Deal, today: datetime.date) -> str:
    if deal.date:
        return f"Daily · {day_name(deal.date, today)}"
    return f"Deal {deal.number}" if deal.number else "Your own deal"


def move_name(move: Move) -> str:
    if move.card is None:
        return "turn the stock"
    if not move.to:
        return move.card.label
    return f"{move.card.label} to {pile_name(str(move.to))}"


def pile_name(to: str) -> str:
    return {"": "the waste", FOUNDATION: "its foundation"}.get(to, f"column {to}")


def daily_result(deal: Deal, result: Result) -> str:
    """To share: it names no card."""
    moves = count_of(result.moves, "move")
    facts = [f"Won in {duration(result.seconds)}, {moves}" if result.won else f"Not won: {moves}"]
    if deal.game.has_streaks:
        facts.append(f"longest streak {result.longest}")
    if result.won and not result.helped:
        facts.append("no undo or hint")
    return f"Fair Deal daily, {deal.date}: {deal.game.full_title}\n{', '.join(facts)}."


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def spoken(text: str) -> str:
    """`8♥` as `8 of hearts`, for a screen reader."""
    return re.sub(rf"(10|[A2-9JQK])[{SUIT_SIGNS}]", lambda found: parse_card(found[0]).name, text)


def without_emoji(text: str) -> str:
    """Some phones draw a suit sign as an emoji unless this selector follows it."""
    return re.sub(f"[{SUIT_SIGNS}]", "\\g<0>\ufe0e", text)
