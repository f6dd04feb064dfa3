"""What friends' links have brought: a result for each deal and name."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from game.catalog import CATALOG
from game.daily import daily_deal
from game.deal import Deal
from game.errors import InputError
from game.results.result import Result, fingerprint
from game.text.claims import Claim, Sender, claim_of, decode_claims, decode_sender, parse_claim
from game.text.links import Link, decode_deal, encode_deal
from game.text.nicknames import name_key, tidy_name

from .deal_history import DealHistories
from .envelope import checked, pack, unpack
from .game_record import new_id
from .safe_store import SafeStore
from .settings import Settings

NICKNAME = "nickname"
_OWN_ID = "sender-"
"""A setting for each id, so that a backup brings those of the player's other devices along."""
_LINES_KEPT = 100
"""The moves take most of the room, and are of use only while the player's own are stored."""


class FriendsGame(NamedTuple):
    deal: str
    """As `encode_deal` writes it."""
    name: str
    """Empty if the link had none."""
    claim: Claim


def _parse(text: str) -> dict[str, str]:
    fields = unpack(text).fields
    return checked(fields, dict.fromkeys(fields, str))


def _as_logged(deal: str) -> str:
    """The log knows typed-in cards only by their fingerprint."""
    rules, _, number = deal.partition("/")
    if not number.isdigit():
        with suppress(InputError):
            return f"{rules}/{fingerprint(decode_deal(deal))}"
    return deal


class WinsToBeat:
    def __init__(
        self, store: SafeStore, key: str, histories: DealHistories, settings: Settings
    ) -> None:
        self._store, self._key, self._histories, self._settings = store, key, histories, settings

    def read(self) -> dict[str, str]:
        """By the deal and, after a space, any name. The latest to arrive is the last."""
        return self._store.read(self._key, _parse) or {}

    def games(self, start: str = "") -> Iterator[FriendsGame]:
        """Those whose deal starts so, the latest first. Only that counts of one name's."""
        met = set()
        for key, text in reversed(self.read().items()):
            deal, _, name = key.partition(" ")
            if deal.startswith(start) and (claim := parse_claim(text)):
                name = tidy_name(name)
                if (deal, name_key(name)) not in met:
                    met.add((deal, name_key(name)))
                    yield FriendsGame(deal, name, claim)

    def of(self, deal: Deal) -> list[FriendsGame]:
        text = encode_deal(deal)
        return [game for game in self.games(text) if game.deal == text]

    def with_own_results(self, results: Iterable[Result]) -> Iterator[tuple[FriendsGame, Result]]:
        """Those whose deal the player has finished, each with their first win or else a loss."""
        own: dict[str, Result] = {}
        for result in results:
            deal = f"{result.rules}/{result.deal}"
            if deal not in own or (result.won and not own[deal].won):
                own[deal] = result
        for game in self.games():
            if mine := own.get(_as_logged(game.deal)):
                yield game, mine

    def keep(self, link: Link) -> None:
        sender, day = decode_sender(link.to_beat), link.deal.date
        if sender and sender.id in self._own_ids():
            return
        kept, name = self.read(), sender.name if sender else ""
        for rules, claim in decode_claims(link.deal, link.to_beat).items():
            deal = daily_deal(CATALOG[rules], day) if day else link.deal
            if not (self._looks_own(claim, deal, sender) or self._is_outdated(claim, deal, name)):
                key = f"{encode_deal(deal)} {name}".strip()
                kept.pop(key, None)
                kept[key] = str(claim)
        for key in list(kept)[:-_LINES_KEPT]:
            kept[key] = kept[key].partition("/")[0]
        if list(kept.items()) != list(self.read().items()):
            self._store.write(self._key, pack(kept))

    def sender(self) -> Sender:
        """The player, as their links name them."""
        if not self._own_ids():
            self._settings.update({_OWN_ID + new_id(): "own"})
        return Sender(self.nickname, min(self._own_ids()))

    @property
    def nickname(self) -> str:
        return tidy_name(self._settings.chosen.get(NICKNAME, ""))

    def _own_ids(self) -> list[str]:
        names = self._settings.chosen
        return [name.removeprefix(_OWN_ID) for name in names if name.startswith(_OWN_ID)]

    def _looks_own(self, claim: Claim, deal: Deal, sender: Sender | None) -> bool:
        """By its figures: an older link has no sender, and another device may have another id."""
        if sender and not (sender.name and name_key(sender.name) == name_key(self.nickname)):
            return False
        win = self._histories.of(deal).result
        if not (win and win.won):
            return False
        return claim._replace(line="") == claim_of(win, with_time=bool(claim.seconds))

    def _is_outdated(self, claim: Claim, deal: Deal, name: str) -> bool:
        """A later win beats a loss, in whichever order their links are opened."""
        theirs = (game for game in self.of(deal) if name_key(game.name) == name_key(name))
        return not claim.won and any(game.claim.won for game in theirs)
