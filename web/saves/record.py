"""A game as it is stored. Reading one is cheap: its moves are only replayed when it is opened."""

import os
import re
from collections.abc import Iterable
from typing import NamedTuple

from game.daily.deals import daily_date, parse_date
from game.deal import Deal
from game.errors import InputError
from game.session import Session
from game.text.compact import decode_deal, decode_moves

from .formats import checked, pack, unpack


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

    def __str__(self) -> str:
        return pack(self._asdict())

    def to_deal(self) -> Deal:
        deal = decode_deal(self.deal)
        return deal._replace(date=daily_date(deal.number or 0)) if self.daily else deal

    def to_session(self) -> Session:
        session = Session(self.to_deal())
        automatic = set(self.automatic.split())
        for count, move in enumerate(decode_moves(session.game, self.moves), 1):
            session.play(move, automatic=str(count) in automatic)
        if self.cursor > len(session.line):
            raise InputError("It stands at a move that it does not have.")
        session.seek(self.cursor)
        return session


_TYPES = dict(GameRecord.__annotations__)


def parse_record(text: str) -> GameRecord:
    record = GameRecord(**checked(unpack(text), _TYPES))
    if not re.fullmatch("[0-9a-f]{12}", record.id):
        raise InputError("Its “id” is wrong.")
    if record.begun:
        parse_date(record.begun)
    return record


def latest_first(records: Iterable[GameRecord]) -> list[GameRecord]:
    return sorted(records, key=lambda record: (record.touched, record.id), reverse=True)
