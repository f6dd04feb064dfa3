"""What the hint and the coach say only in Golf. `REASONS`, at the end, lists it all."""

from ....cards import Card, Cards
from ....phrase import Phrase, say, say_count
from ....themes import Lesson
from ...streaks.family import HARD_CARD, KEEP_RANKS, UNBLOCK
from ...streaks.hint.reasons import (
    Reasons,
    StreakChoice,
    frees_more,
    keeps_a_link,
    plays_first,
    plays_longer,
    starts_for,
)
from ...streaks.rules import StreakGame, StreakPosition
from ..family import SAVE_LINKS
from ..rules import HEIGHT

_TIGHT = 1
"""A rank is in trouble with no more cards to go on than this, beyond one for each of its own."""
_FEW_WAYS = 3


def _effect(game: StreakGame, places: list[int], after: StreakPosition) -> Phrase | None:
    """What the hint's card does, or the streak that it begins."""
    if len(places) == 1:
        for below in game.tableau.beneath[places[0]]:
            if card := after.table[below]:
                return say("This uncovers the {card}.", card=card)
        return say("This clears a column.")
    if cleared := sum(place % HEIGHT == 0 for place in places):
        return say_count(
            "You can play {length:words} cards from here, and clear a column.",
            "You can play {length:words} cards from here, and clear {count:words} columns.",
            cleared,
            length=len(places),
        )
    return None


# How two plans differ.


def _of_rank(position: StreakPosition, rank: int) -> Cards:
    return tuple(card for card in position.table if card and card.rank == rank)


def _ways_left(choice: StreakChoice, position: StreakPosition, card: Card) -> int:
    """How many cards that it goes on are not yet used up, wherever they lie."""
    left = filter(None, (*position.table, position.waste[-1], *position.stock, *choice.unseen))
    return sum(choice.game.connects(card, top) for top in left)


def _ways_to_spare(choice: StreakChoice, card: Card) -> int:
    """After the worse plan. Below zero, it has lost the game."""
    end = choice.worse.end
    return _ways_left(choice, end, card) - len(_of_rank(end, card.rank))


def _takes_a_scarce_card(choice: StreakChoice) -> Lesson | None:
    ours, theirs = choice.better.end, choice.worse.end
    for card in sorted(choice.taken, key=lambda card: _ways_to_spare(choice, card)):
        ways = _ways_left(choice, theirs, card)
        is_gain = len(_of_rank(ours, card.rank)) < len(_of_rank(theirs, card.rank))
        if not is_gain or ways > _FEW_WAYS or _ways_to_spare(choice, card) > _TIGHT:
            continue
        if ways:
            words = say_count(
                "That way you play the {card} while you can: only one other card could take it.",
                "That way you play the {card} while you can: "
                "only {count:words} other cards could take it.",
                ways,
                card=card,
            )
        else:
            words = say(
                "That way you play the {card} while you can: no other card could take it.",
                card=card,
            )
        return Lesson(HARD_CARD, words)
    return None


def _saves_links(choice: StreakChoice) -> Lesson | None:
    ours, theirs = choice.better.end, choice.worse.end
    for card in sorted(filter(None, ours.table), key=lambda card: _ways_to_spare(choice, card)):
        if _ways_to_spare(choice, card) > _TIGHT:
            break
        count = len(_of_rank(ours, card.rank))
        more, fewer = _ways_left(choice, ours, card), _ways_left(choice, theirs, card)
        if more <= fewer or more < count or count != len(_of_rank(theirs, card.rank)):
            continue
        told = _ways_for_a_card if count == 1 else _ways_for_a_rank
        return Lesson(SAVE_LINKS, told(card, more, fewer))
    return None


def _ways_for_a_card(card: Card, more: int, fewer: int) -> Phrase:
    if fewer:
        return say(
            "That way the {card} has {more:words} cards to go on, not just {fewer:words}.",
            card=card,
            more=more,
            fewer=fewer,
        )
    return say_count(
        "That way the {card} still has a card to go on.",
        "That way the {card} still has {count:words} cards to go on.",
        more,
        card=card,
    )


def _ways_for_a_rank(card: Card, more: int, fewer: int) -> Phrase:
    if fewer:
        return say(
            "That way the {card:ranks} have {more:words} cards to go on, not just {fewer:words}.",
            card=card,
            more=more,
            fewer=fewer,
        )
    return say(
        "That way the {card:ranks} still have {more:words} cards to go on.", card=card, more=more
    )


def _has_more_starts(choice: StreakChoice) -> Lesson | None:
    more = starts_for(choice, *choice.better.end.uncovered())
    fewer = starts_for(choice, *choice.worse.end.uncovered())
    if more <= fewer:
        return None
    if fewer:
        words = say(
            "That way {more} of the {unseen} hidden cards would let you play, not just {fewer}.",
            more=more,
            fewer=fewer,
            unseen=len(choice.unseen),
        )
    else:
        words = say_count(
            "That way the last hidden card will let you play.",
            "That way {more} of the {count} hidden cards would let you play.",
            len(choice.unseen),
            more=more,
        )
    return Lesson(KEEP_RANKS, words)


def _keeps_columns(choice: StreakChoice) -> Lesson | None:
    more, fewer = len(choice.better.end.uncovered()), len(choice.worse.end.uncovered())
    if more <= fewer or not fewer or len(choice.taken) < len(choice.kept):
        return None
    words = say(
        "That way you keep {more:words} columns to play from, not just {fewer:words}.",
        more=more,
        fewer=fewer,
    )
    return Lesson(UNBLOCK, words)


REASONS = Reasons(
    won=say("All seven columns are cleared."),
    effect=_effect,
    differences=(
        plays_first,
        _takes_a_scarce_card,
        plays_longer,
        _saves_links,
        _has_more_starts,
        frees_more,
        keeps_a_link,
        _keeps_columns,
    ),
)
