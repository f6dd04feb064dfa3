"""A game as it is stored. Reading one is cheap: its moves are only replayed when it is opened."""

import os
import re
import zlib
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from game.daily import daily_date, parse_date
from game.deal import Deal, Dealt
from game.errors import InputError
from game.jobs import Job
from game.moves import Move
from game.phrase import say
from game.results.result import check_game_time
from game.session import Session
from game.text.links import COMPANION, decode_deal

from .envelope import LARGEST_NUMBER, checked, pack, unpack, wrong_field

MOST_MOVES = 100_000
"""In one game. The table takes no more, so that whatever is stored can also be imported."""

_MOVES_BETWEEN_PAUSES = 100
_SITTING = re.compile(r"([0-9a-f]{12})\.([1-9][0-9]{0,8})")

Sittings = Mapping[str, int]
"""The stretches of play that a copy comes from, with how many changes it has of each."""


def new_id() -> str:
    return os.urandom(6).hex()


def is_within(sittings: Sittings, others: Sittings) -> bool:
    return all(count <= others.get(name, 0) for name, count in sittings.items())


def united(*several: Sittings) -> Sittings:
    return _highest(pair for sittings in several for pair in sittings.items())


def spell_sittings(sittings: Sittings) -> str:
    return " ".join(f"{name}.{count}" for name, count in sorted(sittings.items()))


def read_sittings(text: str) -> Sittings:
    """What is damaged is passed over."""
    return _highest((name, int(count)) for name, count in _SITTING.findall(text))


def checked_sittings(text: str, field: str) -> Sittings:
    if not all(map(_SITTING.fullmatch, text.split())):
        raise wrong_field(field)
    return read_sittings(text)


def _highest(pairs: Iterable[tuple[str, int]]) -> Sittings:
    return dict(sorted(pairs))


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
    touched: int
    scheme: str
    """The scoring under which its latest move was made; empty if that is not known."""
    sittings: Sittings
    unaided: str
    """Its moves as they stood before the first undo or help. Only these are rated."""

    def __str__(self) -> str:
        return pack(self.to_json())

    def to_json(self) -> dict[str, object]:
        return self._asdict() | {"sittings": spell_sittings(self.sittings)}

    @property
    def dealt(self) -> Dealt:
        return Dealt.from_stored(self.proof)

    @property
    def is_companion(self) -> bool:
        return f"/{COMPANION}" in self.deal.lower()

    @property
    def game_name(self) -> str:
        """What all copies of a game share. A companion game's cards change as they are entered."""
        return self.id if self.is_companion else self.deal

    def comes_from(self, other: "GameRecord") -> bool:
        return is_within(other.sittings, self.sittings)

    def has_moves_of(self, other: "GameRecord") -> bool:
        return self.deal == other.deal and self.moves.startswith(other.moves)

    def with_counts_of(self, other: "GameRecord") -> "GameRecord":
        """With all that only ever grows: the deal's help, and the same game's time and undos."""
        record = self._replace(
            daily=self.daily or other.daily,
            proof=self.proof or other.proof,
            hints=max(self.hints, other.hints),
            peeked=self.peeked or other.peeked,
        )
        if self.id != other.id:
            return record
        return record._replace(
            milliseconds=max(self.milliseconds, other.milliseconds),
            undos=max(self.undos, other.undos),
            touched=max(self.touched, other.touched) if other.comes_from(self) else self.touched,
        )

    def to_deal(self) -> Deal:
        deal = decode_deal(self.deal)
        return deal._replace(date=daily_date(deal.number or 0)) if self.daily else deal

    def to_line(self) -> list[Move]:
        """All its moves, also those that were undone and can be redone."""
        line = decode_deal(self.deal).game.notation.decode(self.moves[: 4 * MOST_MOVES])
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
        """Raises what `to_session` or its rating would, with less work."""
        deal = self.to_deal()
        lines = [self.to_line()]
        if not self.moves.startswith(self.unaided):
            lines.append(self._replace(moves=self.unaided, cursor=0).to_line())
        for line in lines:
            position = deal.start
            for start in range(0, len(line), _MOVES_BETWEEN_PAUSES):
                position = deal.game.replay(position, line[start : start + _MOVES_BETWEEN_PAUSES])
                yield None


class OpenedGame(NamedTuple):
    record: GameRecord
    session: Session


_TYPES = GameRecord.__annotations__ | {"sittings": str}


def record_from(fields: Mapping[str, Any], version: int, limit: int = LARGEST_NUMBER) -> GameRecord:
    if version < 3:
        was_helped = any(map(fields.get, ("undos", "hints", "peeked")))
        unaided = "" if was_helped else fields.get("moves")
        fields = {**fields, "scheme": "", "sittings": _sitting_of_old(fields), "unaided": unaided}
    values = checked(fields, _TYPES, limit)
    values["sittings"] = checked_sittings(values["sittings"], "sittings")
    record = GameRecord(**values)
    if not record.sittings:
        raise wrong_field("sittings")
    if not re.fullmatch("[0-9a-f]{12}", record.id):
        raise wrong_field("id")
    if record.begun:
        parse_date(record.begun)
    check_game_time(record.milliseconds // 1000)
    return record


def _sitting_of_old(fields: Mapping[str, Any]) -> str:
    """Named after where the game stands, so that it is the same in storage and in any file."""
    state = " ".join(str(fields.get(name)) for name in ("id", "deal", "moves", "cursor"))
    return f"{zlib.crc32(ascii(state).encode()):012x}.1"


@lru_cache(maxsize=2_048)
def parse_record(text: str) -> GameRecord:
    version, fields = unpack(text)
    return record_from(fields, version)


def open_game(text: str) -> OpenedGame:
    record = parse_record(text)
    return OpenedGame(record, record.to_session())


def latest_first(records: Iterable[GameRecord]) -> list[GameRecord]:
    return sorted(records, key=lambda record: (record.touched, record.id), reverse=True)
