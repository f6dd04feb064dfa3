"""A stored game as a row to press, under Continue and under Recent games."""

from game.errors import InputError
from game.words import count_of
from web.clock import today
from web.dom import Element, command_button
from web.saves.record import GameRecord
from web.wording import deal_name, duration


def game_row(record: GameRecord, status: str, command: str, value: str) -> Element | None:
    try:
        deal = record.to_deal()
    except InputError:
        return None
    facts = (
        deal_name(deal, today()),
        count_of(record.cursor, "move"),
        duration(record.milliseconds // 1000),
    )
    texts = {"title": deal.game.full_title, "detail": " · ".join(facts), "status": status}
    return command_button("row", command, value, **texts)
