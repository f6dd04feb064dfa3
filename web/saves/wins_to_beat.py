"""The wins that friends' links have brought, kept until the player has one to compare."""

from game.catalog import CATALOG
from game.daily import daily_deal
from game.deal import Deal
from game.text.claims import Claim, claim_of, decode_claims
from game.text.links import Link, encode_deal

from .deal_history import DealHistories
from .envelope import checked, pack, unpack
from .safe_store import SafeStore


def _parse(text: str) -> dict[str, str]:
    fields = unpack(text).fields
    return checked(fields, dict.fromkeys(fields, str))


class WinsToBeat:
    """One for a deal: the latest to arrive."""

    def __init__(self, store: SafeStore, key: str, histories: DealHistories) -> None:
        self._store, self._key, self._histories = store, key, histories

    def read(self) -> dict[str, str]:
        return self._store.read(self._key, _parse) or {}

    def keep(self, link: Link) -> None:
        kept, day = self.read(), link.deal.date
        for rules, claim in decode_claims(link.deal, link.to_beat).items():
            deal = daily_deal(CATALOG[rules], day) if day else link.deal
            if not self._is_own(claim, deal):
                kept[encode_deal(deal)] = str(claim)
        if kept != self.read():
            self._store.write(self._key, pack(kept))

    def of(self, deal: Deal) -> Claim | None:
        return decode_claims(deal, self.read().get(encode_deal(deal), "")).get(deal.game.name)

    def _is_own(self, claim: Claim, deal: Deal) -> bool:
        """A link names no sender, so the player's own is known by its figures."""
        win = self._histories.of(deal).result
        return bool(win and win.won and claim == claim_of(win, with_time=bool(claim.seconds)))
