"""One game as somebody plays it: the session, and all that stands outside undo."""

import datetime
import zlib

from game.cards import spell
from game.daily.runs import timeliness
from game.results.result import LOST, SHOWN, WON, Result
from game.session import Session
from game.text.compact import encode_deal, encode_moves

from .clock import Clock, local_now, timestamp
from .saves.record import GameRecord, new_id, parse_record


class Play:
    def __init__(self, session: Session, *, counts: bool = True, proof: str = "") -> None:
        self.id = new_id()
        self.session = session
        self.counts = counts
        """Whether a result is still to come. Not so in practice, nor once there is one."""
        self.proof = proof
        """`winnable` or a level, for a deal that the solver has won."""
        self.clock = Clock()
        self.undos = 0
        self.hints = 0
        self.peeked = False
        """Whether the solver's winning line was shown."""
        self.begun: datetime.date | None = None
        """The day of the first move. Until then this is no game, only a deal."""
        self.revision = 0
        """Counts the changes of position, so that a tab can tell that it has fallen behind."""
        self.touched = timestamp()

    @property
    def is_won(self) -> bool:
        return self.session.game.is_won(self.session.position)

    @property
    def is_replay(self) -> bool:
        """Somebody's moves from a link, which are looked at and never stored."""
        return not self.counts and self.begun is None

    def score(self, scheme: str) -> int:
        session = self.session
        return session.game.score(scheme, session.tally, session.position, self.clock.seconds)

    def result(self, scheme: str) -> Result:
        """The result, were the game to end as it stands."""
        session, deal, now = self.session, self.session.deal, local_now()
        return Result(
            id=self.id,
            rules=deal.game.name,
            deal=str(deal.number or f"x{zlib.crc32(spell(deal.layout).encode()):08x}"),
            ended=timestamp(),
            ending=(SHOWN if self.peeked else WON) if self.is_won else LOST,
            seconds=self.clock.seconds,
            moves=session.cursor,
            scheme=scheme,
            score=self.score(scheme),
            longest=session.steps[-1].tally.longest,
            helped=bool(self.undos or self.hints or self.peeked),
            daily=timeliness(deal.date, self.begun or now.date(), now) if deal.date else "",
        )

    def record(self) -> GameRecord:
        session = self.session
        return GameRecord(
            id=self.id,
            deal=encode_deal(session.deal),
            daily=session.deal.date is not None,
            proof=self.proof,
            moves=encode_moves(session.game, session.line),
            automatic=" ".join(
                [str(at) for at, step in enumerate(session.steps) if step.automatic]
            ),
            cursor=session.cursor,
            milliseconds=int(self.clock.elapsed * 1000),
            undos=self.undos,
            hints=self.hints,
            peeked=self.peeked,
            counts=self.counts,
            begun=str(self.begun or ""),
            revision=self.revision,
            touched=self.touched,
        )


def parse_play(text: str) -> Play:
    record = parse_record(text)
    play = Play(record.to_session(), counts=record.counts, proof=record.proof)
    play.id, play.revision, play.touched = record.id, record.revision, record.touched
    play.undos, play.hints, play.peeked = record.undos, record.hints, record.peeked
    play.clock = Clock(record.milliseconds / 1000)
    play.begun = datetime.date.fromisoformat(record.begun) if record.begun else None
    return play
