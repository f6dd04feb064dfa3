"""One game as somebody plays it: the session, and all that stands outside undo."""

import datetime
from enum import Enum, auto
from functools import cached_property

from game.daily import daily_goal, day_served, parse_date
from game.deal import Dealt
from game.goals import Goal
from game.results.dailies import timeliness
from game.results.result import LOST, SHOWN, WON, Result, deal_key
from game.session import Session
from game.text.links import encode_deal
from web.saves.deal_history import DealHistory
from web.saves.game_record import GameRecord, OpenedGame, Sittings, new_id

from .clock import Clock, local_now, timestamp


class Stake(Enum):
    COUNTS = auto()
    """Its result is still to come."""
    SETTLED = auto()
    """It stands as it did when its result was logged."""
    PRACTICE = auto()
    """It counts neither way."""
    COMPANION = auto()
    """It is played elsewhere, and leaves no trace in results or a deal's history."""


class GameInHand:
    def __init__(
        self, session: Session, stake: Stake = Stake.COUNTS, dealt: Dealt = Dealt.RANDOM
    ) -> None:
        self.id = new_id()
        self.session = session
        self.stake = Stake.COMPANION if session.deal.companion else stake
        self.dealt = dealt
        self.history = DealHistory()
        self.clock = Clock()
        self.undos = 0
        self.hints = 0
        self.peeked = False
        """Whether the solver's winning line was shown for these cards."""
        self.begun: datetime.date | None = None
        """The day of the first move. Until then this is no game, only a deal."""
        self.touched = timestamp()
        self.scheme = ""
        """The scoring under which its latest move was made."""
        self.unaided = ""
        """Its moves as last recorded before any undo or help."""
        self._sitting = new_id()
        self.sittings: Sittings = {self._sitting: 1}

    @classmethod
    def resumed(cls, game: OpenedGame) -> "GameInHand":
        record = game.record
        in_hand = cls(game.session, Stake.COUNTS if record.counts else Stake.PRACTICE, record.dealt)
        in_hand.id, in_hand.sittings, in_hand.touched = record.id, record.sittings, record.touched
        in_hand.begun = parse_date(record.begun) if record.begun else None
        in_hand.scheme, in_hand.unaided = record.scheme, record.unaided
        in_hand.absorb(record)
        return in_hand

    @cached_property
    def day(self) -> datetime.date | None:
        """Whose daily this is, also if dealt by its number. As with a link, at most one ahead."""
        day = day_served(self.session.deal)
        return day if day and (day - local_now().date()).days <= 1 else None

    @cached_property
    def goal(self) -> Goal | None:
        return daily_goal(self.session.game, self.day)

    @property
    def counts(self) -> bool:
        return self.stake is Stake.COUNTS

    @property
    def is_companion(self) -> bool:
        return self.stake is Stake.COMPANION

    @property
    def is_unfinished(self) -> bool:
        return self.counts and self.begun is not None

    @property
    def is_won(self) -> bool:
        return self.session.game.is_won(self.session.position)

    @property
    def is_helped(self) -> bool:
        return bool(self.undos or self.hints or self.peeked)

    @property
    def is_kept(self) -> bool:
        """Whether it belongs under Continue."""
        if self.is_companion:
            deal = self.session.deal
            is_begun = deal.outline is not None or len(deal.unknown) < len(deal.layout)
            return is_begun and not self.is_won
        return self.is_unfinished

    def count_change(self) -> None:
        """So that any other copy of this game can be told to be behind, or to have gone its way."""
        self.sittings = {**self.sittings, self._sitting: self.sittings.get(self._sitting, 0) + 1}

    def absorb(self, record: GameRecord) -> None:
        """Take over from another copy of this game all that only ever grows."""
        self.undos, self.hints = max(self.undos, record.undos), max(self.hints, record.hints)
        self.peeked |= record.peeked
        if self.dealt is Dealt.RANDOM:
            self.dealt = record.dealt
        self.clock.catch_up(record.milliseconds / 1000)

    def learn(self, history: DealHistory) -> None:
        """Take over what belongs to the deal. A result that is logged stays as it was."""
        self.history = history
        result = history.result
        if result and self.is_won and (result.id, result.ended) == (self.id, self.touched):
            self.stake = Stake.SETTLED
        if self.stake in (Stake.SETTLED, Stake.COMPANION):
            return
        self.peeked |= history.line_shown
        self.hints = max(self.hints, int(history.helped))
        if history.lost_games - {self.id}:
            self.undos = max(self.undos, 1)
        if result or self.session.deal.is_known_lost:
            self.stake = Stake.PRACTICE
        elif not self.begun:
            self.stake = Stake.COUNTS

    def score(self, scheme: str) -> int:
        session = self.session
        return session.game.score(scheme, session.tally, session.position, self.clock.seconds)

    def result(self, scheme: str) -> Result:
        """The result, were the game to end as it stands."""
        session, deal = self.session, self.session.deal
        return Result(
            id=self.id,
            rules=deal.game.name,
            deal=deal_key(deal),
            ended=self.touched,
            ending=(SHOWN if self.peeked else WON) if self.is_won else LOST,
            seconds=self.clock.seconds,
            moves=session.cursor,
            scheme=scheme,
            score=self.score(scheme),
            longest=session.stages[-1].tally.longest,
            helped=self.is_helped,
            daily=self._daily_mark(),
            level=self.dealt[0] if self.dealt.is_by_level else "",
        )

    def _daily_mark(self) -> str:
        """As with a link, a daily counts from one day ahead at the earliest."""
        day, now = day_served(self.session.deal), local_now()
        if day is None or (day - now.date()).days > 1:
            return ""
        return timeliness(day, self.begun or now.date(), now)

    def record(self) -> GameRecord:
        session = self.session
        moves = session.game.notation.encode(session.line)
        if not self.is_helped and not self.is_companion:
            self.unaided = moves
        return GameRecord(
            id=self.id,
            deal=encode_deal(session.deal),
            daily=session.deal.date is not None,
            proof=self.dealt.stored,
            moves=moves,
            automatic=" ".join(
                [str(at) for at, stage in enumerate(session.stages) if stage.automatic]
            ),
            cursor=session.cursor,
            milliseconds=int(self.clock.elapsed * 1000),
            undos=self.undos,
            hints=self.hints,
            peeked=self.peeked,
            counts=self.counts,
            begun=str(self.begun or ""),
            touched=self.touched,
            scheme=self.scheme,
            sittings=self.sittings,
            unaided=self.unaided,
        )
