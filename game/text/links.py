"""A deal and its moves as short text: what follows the `#` in an address. Saves hold it too."""

import datetime
from typing import NamedTuple

from ..cards import UNSEEN, Cards, whole_deck
from ..catalog import find_game
from ..daily import daily_deal, parse_date
from ..deal import Deal, Dealt, numbered_as_typed
from ..errors import InputError, quoted
from ..moves import LETTERS, Moves
from ..phrase import say
from ..rules import AnyGame
from ..session import Session

TYPED, COMPANION = "cards", "companion"

_LETTERS = {**LETTERS, UNSEEN: "0"}  # not a sign, which a chat would cut from a link's end
_CARDS = {letter: card for card, letter in _LETTERS.items()}


def encode_deal(deal: Deal) -> str:
    """`tripeaks/24`, or `tripeaks/cards/` and a letter a card. It leaves out a daily's date."""
    if notes := deal.companion:
        from ..companion import write_notes  # Late: most starts have no such deal.

        cards = _letters(notes.entered) + _outline_text(deal)
        return f"{deal.game.name}/{COMPANION}/{cards}{write_notes(notes)}"
    if deal.number is None:
        return f"{deal.game.name}/{TYPED}/{_letters(deal.layout)}{_outline_text(deal)}"
    return f"{deal.game.name}/{deal.number}"


def decode_deal(text: str) -> Deal:
    match text.split("/"):
        case [rules, kind, letters] if kind.lower() == TYPED:
            return _typed_deal(find_game(rules), letters)
        case [rules, kind, letters, "from", outline] if kind.lower() == TYPED:
            return _typed_deal(find_game(rules), letters, outline)
        case [rules, kind, *rest] if kind.lower() == COMPANION:
            return _companion_deal(find_game(rules), rest)
        case [rules, number]:
            return numbered_as_typed(find_game(rules), number)
    raise InputError(
        say("{text} is malformed. A deal looks like klondike-draw3/24.", text=quoted(text))
    )


def _outline_text(deal: Deal) -> str:
    if not deal.outline:
        return ""
    from ..positions import write_outline  # Late: most games start from the deal.

    return f"/from/{write_outline(deal.outline)}"


def _typed_deal(game: AnyGame, letters: str, outline: str | None = None) -> Deal:
    deal = Deal(game, game.tell_apart(_layout(game, letters)))
    if outline is None:
        return deal
    from ..positions import read_outline

    return deal._replace(outline=read_outline(game, deal.layout, outline))


def _companion_deal(game: AnyGame, words: list[str]) -> Deal:
    from ..companion import blank_deal, noted_deal, notes_of, read_notes

    match words:
        case [letters, "from", outline, *notes]:
            typed = _typed_deal(game, letters, outline)
        case [letters, *notes]:
            typed = _typed_deal(game, letters)
        case _:
            return blank_deal(game)
    entered = notes_of(typed).entered
    return noted_deal(game, read_notes(entered, "/".join(("", *notes))), typed.outline)


def _letters(layout: Cards) -> str:
    return "".join(_LETTERS[card.face] for card in layout)


def _layout(game: AnyGame, letters: str) -> Cards:
    if len(letters) != len(game.deck) or not _CARDS.keys() >= set(letters):
        raise InputError(
            say(
                "The cards are damaged or cut short: there must be {count} letters.",
                count=len(game.deck),
            )
        )
    return whole_deck([_CARDS[letter] for letter in letters], game.deck)


REPLAY_LIMIT = 10_000
_LONGEST_LINK = 3 * REPLAY_LIMIT + 1_200  # A move's code has up to three letters.
_TOO_LONG = say("The link is too long. A replay has at most {limit:,} moves.", limit=REPLAY_LIMIT)
_UNBROKEN_LETTERS = 100  # Some chat apps cut a link after 300 in a row.
_DAYS_AHEAD = 1  # somewhere on Earth it is already tomorrow


class Link(NamedTuple):
    deal: Deal
    replay: Moves | None = None
    to_beat: str = ""
    """The sender's results, as `claims` writes and reads them."""
    played: Moves = ()
    """The moves of a companion game, which goes on from there."""
    dealt: Dealt = Dealt.RANDOM
    """Of a replay: how its deal was chosen. The coach needs to know."""

    def __str__(self) -> str:
        deal = self.deal
        text = f"{deal.game.name}/daily/{deal.date}" if deal.date else encode_deal(deal)
        if self.played:
            return f"{text}/moves/{_write_moves(deal, self.played)}"
        if self.replay:
            how_dealt = f"/dealt/{self.dealt}" if self.dealt.stored and not deal.date else ""
            return f"{text}{how_dealt}/replay/{_write_moves(deal, self.replay)}"
        return f"{text}/beat/{self.to_beat}" if self.to_beat else text


def link_to(session: Session) -> Link:
    """A companion game goes with its moves. Any other is only its deal."""
    return Link(session.deal, played=session.moves[:REPLAY_LIMIT] if session.deal.companion else ())


def parse_link(text: str, today: datetime.date) -> Link:
    """Punctuation that a message left clinging to the link's end is ignored."""
    if len(text) > _LONGEST_LINK:
        raise InputError(_TOO_LONG)
    if "%" in text:
        from urllib.parse import unquote  # Late: it would add 2% to the page's start.

        text = unquote(text)
    text = text.strip().lstrip("#/").rstrip("/.,;!?)")
    text, _, to_beat = f"{text}/".partition("/beat/")
    name, is_replay, moves = f"{text}/".partition("/replay/")
    name, _, codes = f"{name}/".partition("/moves/")
    name, _, how_dealt = f"{name}/".partition("/dealt/")
    how_dealt = how_dealt.rstrip("/").lower()
    dealt = Dealt.from_stored(how_dealt)
    if how_dealt != dealt.stored:
        raise InputError(say("It is damaged or cut short after /dealt/."))
    deal = _parse_deal(name.rstrip("/"), today)
    if deal.unknown or deal.outline:
        from ..companion import as_companion  # Late: most links name no such deal.

        deal = as_companion(deal)
    if codes and not deal.companion:
        raise InputError(say("Only a link to a companion game can have /moves/ in it."))
    played = _read_moves(deal, codes)
    replay = _read_moves(deal, moves) if is_replay else None
    if is_replay and not replay:
        raise InputError(say("It is cut short: the moves after /replay/ are missing."))
    if len(replay or played) > REPLAY_LIMIT:
        raise InputError(_TOO_LONG)
    if replay and deal.unknown and Session(deal, replay).awaits_cards:
        raise InputError(say("Its last move turns up a card that has not been named."))
    return Link(deal, replay, to_beat.rstrip("/"), played, dealt if replay else Dealt.RANDOM)


def _write_moves(deal: Deal, moves: Moves) -> str:
    codes = deal.game.notation.encode(moves)
    starts = range(0, len(codes), _UNBROKEN_LETTERS)
    return "-".join(codes[start : start + _UNBROKEN_LETTERS] for start in starts)


def _read_moves(deal: Deal, text: str) -> Moves:
    return tuple(deal.game.notation.decode(text.rstrip("/").replace("-", "")))


def _parse_deal(text: str, today: datetime.date) -> Deal:
    match text.lower().split("/"):
        case [rules, "daily"]:
            return daily_deal(find_game(rules), today)
        case [rules, "daily", day]:
            deal = daily_deal(find_game(rules), date := parse_date(day))
            if (date - today).days > _DAYS_AHEAD:
                raise InputError(
                    say("The daily deal of {date} is not out yet. Come back on the day.", date=date)
                )
            return deal
    return decode_deal(text)
