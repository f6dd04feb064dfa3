"""A game as it is stored. Reading one is cheap: its moves are only replayed when it is opened."""

import os
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from game.daily.deals import daily_date, parse_date
from game.deal import Deal
from game.errors import InputError
from game.jobs import Job
from game.moves import Move
from game.results.result import check_game_time
from game.session import Session
from game.text.compact import decode_deal, decode_moves
from game.wording.language import say

from .envelope import LARGEST_NUMBER, checked, pack, unpack, wrong_field

MOST_MOVES = 100_000
"""In one game. The table takes no more, so that whatever is stored can also be imported."""

_MOVES_BETWEEN_PAUSES = 100


def new_id() -> str:
    return os.urandom(6).hex()


class GameRecord(NamedTuple):
    id: str
    deal: str
    daily: bool
    proof: str
    moves: str
    automatic: str
    """The moves that followed by themselves, counted from 1, with spaces between."""
    cursor: int
    milliseconds: int
    undos: int
    hints: int
    peeked: bool
    counts: bool
    begun: str
    revision: int
    touched: int
    logged: int
    """The revision at which it was left as lost, and logged so; 0 if it never was."""

    def __str__(self) -> str:
        return pack(self._asdict())

    def to_deal(self) -> Deal:
        deal = decode_deal(self.deal)
        return deal._replace(date=daily_date(deal.number or 0)) if self.daily else deal

    def to_line(self) -> list[Move]:
        """All its moves, also those that were undone and can be redone."""
        line = decode_moves(decode_deal(self.deal).game, self.moves[: 4 * MOST_MOVES])
        if len(line) > MOST_MOVES:
            raise InputError(say("It has too many moves: over {most:,}.", most=MOST_MOVES))
        if self.cursor > len(line):
            raise InputError(say("It stands at a move that it does not have."))
        return line

    def to_session(self) -> Session:
        session = Session(self.to_deal())
        automatic = set(self.automatic.split())
        for count, move in enumerate(self.to_line(), 1):
            session.play(move, automatic=str(count) in automatic)
        session.seek(self.cursor)
        return session

    def checking(self) -> Job[None]:
        """Raises what `to_session` would, with less work."""
        deal = self.to_deal()
        position, line = deal.game.start(deal.layout), self.to_line()
        for start in range(0, len(line), _MOVES_BETWEEN_PAUSES):
            position = deal.game.replay(position, line[start : start + _MOVES_BETWEEN_PAUSES])
            yield None


class OpenedGame(NamedTuple):
    record: GameRecord
    session: Session


_TYPES = dict(GameRecord.__annotations__)


def record_from(fields: Mapping[str, Any], version: int, limit: int = LARGEST_NUMBER) -> GameRecord:
    if version == 1:
        fields = {**fields, "logged": 0}
    record = GameRecord(**checked(fields, _TYPES, limit))
    if not re.fullmatch("[0-9a-f]{12}", record.id):
        raise wrong_field("id")
    if record.begun:
        parse_date(record.begun)
    check_game_time(record.milliseconds // 1000)
    return record


@lru_cache(maxsize=512)
def parse_record(text: str) -> GameRecord:
    version, fields = unpack(text)
    return record_from(fields, version)


def open_game(text: str) -> OpenedGame:
    record = parse_record(text)
    return OpenedGame(record, record.to_session())


def latest_first(records: Iterable[GameRecord]) -> list[GameRecord]:
    return sorted(records, key=lambda record: (record.touched, record.id), reverse=True)
