"""The wins that friends' links have brought, kept until the player has one to compare."""

from game.catalog import CATALOG
from game.daily.deals import daily_deal
from game.deal import Deal
from game.text.claims import Claim, decode_claims
from game.text.compact import encode_deal
from game.text.links import Link

from .envelope import checked, pack, unpack
from .safe_store import SafeStore

KEPT = 50


def _parse(text: str) -> dict[str, str]:
    fields = unpack(text).fields
    return checked(fields, dict.fromkeys(fields, str))


class WinsToBeat:
    """One for a deal: the latest to arrive."""

    def __init__(self, store: SafeStore, key: str) -> None:
        self._store, self._key = store, key

    def keep(self, link: Link) -> None:
        kept, day = self._store.read(self._key, _parse) or {}, link.deal.date
        for rules, claim in decode_claims(link.deal, link.to_beat).items():
            name = encode_deal(daily_deal(CATALOG[rules], day) if day else link.deal)
            kept.pop(name, None)
            kept[name] = str(claim)
        self._store.write(self._key, pack(dict(list(kept.items())[-KEPT:])))

    def of(self, deal: Deal) -> Claim | None:
        text = (self._store.read(self._key, _parse) or {}).get(encode_deal(deal), "")
        return decode_claims(deal, text).get(deal.game.name)
