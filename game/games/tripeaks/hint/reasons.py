"""What the hint and the coach say only in TriPeaks. `REASONS`, at the end, lists it all."""

from ....cards import UNSEEN, Card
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
from ..family import SAME_RANK, TURN_UP
from ..rules import BENEATH, COVERS

_FEW_WAYS = 3
"""A card that no more unseen cards than this can take is a hard one."""


def _effect(game: StreakGame, places: list[int], after: StreakPosition) -> Phrase | None:
    """What the hint's card does, or the streak that it begins. In an open deal no card turns up."""
    beneath = {below for place in places for below in BENEATH[place]}
    freed = sum(map(after.is_uncovered, beneath))
    if len(places) > 1:
        return _effect_of_streak(game, len(places), freed) if freed else None
    if freed and game.is_open:
        return say_count("This uncovers a card.", "This uncovers {count:words} cards.", freed)
    if freed:
        return say_count("This turns up a card.", "This turns up {count:words} cards.", freed)
    if beneath:
        return say_count(
            "This helps to uncover a card.",
            "This helps to uncover {count:words} cards.",
            len(beneath),
        )
    return say("This clears a peak.")


def _effect_of_streak(game: StreakGame, length: int, freed: int) -> Phrase:
    if game.is_open:
        return say_count(
            "You can play {length:words} cards from here, and uncover one.",
            "You can play {length:words} cards from here, and uncover {count:words}.",
            freed,
            length=length,
        )
    return say_count(
        "You can play {length:words} cards from here, and turn up one.",
        "You can play {length:words} cards from here, and turn up {count:words}.",
        freed,
        length=length,
    )


def _objection(choice: StreakChoice, lesson: Lesson, is_longer: bool) -> Phrase | None:
    card = choice.worse.cards[0]
    is_alone = sum(other.rank == card.rank for other in choice.position.uncovered()) == 1
    if is_alone and lesson == _keeps_a_rank(choice) and card == _last_of_a_rank(choice):
        return say(
            "Keep the {card} for later: it is your only uncovered {card:rank}.",
            card=card,
        )
    if is_longer and lesson == _turns_up_more(choice) and not _turned_up(choice.worse.end):
        return say("The {card} would make a longer streak, but turn up nothing.", card=card)
    return None


# How two plans differ.


def _turned_up(position: StreakPosition) -> int:
    return position.uncovered().count(UNSEEN)


def _turns_up_more(choice: StreakChoice) -> Lesson | None:
    more, fewer = _turned_up(choice.better.end), _turned_up(choice.worse.end)
    if more <= fewer:
        return None
    if fewer:
        words = say("That way you turn up two cards at once, not just one.")
    else:
        words = say_count(
            "That way you turn up a card.",
            "That way you turn up {count:words} cards.",
            more,
        )
    ours, theirs = choice.better.cards[0], choice.worse.cards[0]
    return Lesson(SAME_RANK if ours != theirs and ours.rank == theirs.rank else TURN_UP, words)


def _takes_a_hard_card(choice: StreakChoice) -> Lesson | None:
    if not choice.taken:
        return None
    card = min(choice.taken, key=lambda card: starts_for(choice, card))
    ways = starts_for(choice, card)
    if ways > _FEW_WAYS or any(starts_for(choice, other) <= ways for other in choice.kept):
        return None
    if ways:
        words = say_count(
            "The {card} would be hard to play later: only one hidden card goes with it.",
            "The {card} would be hard to play later: only {count:words} hidden cards go with it.",
            ways,
            card=card,
        )
    else:
        words = say(
            "The {card} would be hard to play later: no hidden card goes with it.", card=card
        )
    return Lesson(HARD_CARD, words)


def _last_of_a_rank(choice: StreakChoice) -> Card | None:
    """One that could start a streak later, and that only the worse plan takes out of sight."""
    ranks_left = {card.rank for card in choice.worse.end.uncovered()}
    for card in choice.kept:
        if card.rank not in ranks_left and starts_for(choice, card):
            return card
    return None


def _keeps_a_rank(choice: StreakChoice) -> Lesson | None:
    card = _last_of_a_rank(choice)
    ours, theirs = choice.better.end.uncovered(), choice.worse.end.uncovered()
    if not card or starts_for(choice, *ours) <= starts_for(choice, *theirs):
        return None
    words = say(
        "That way you keep the {card}, instead of playing your last uncovered {card:rank}.",
        card=card,
    )
    return Lesson(KEEP_RANKS, words)


def _half_covered(position: StreakPosition) -> int:
    return sum(sum(position.table[cover] is not None for cover in covers) == 1 for covers in COVERS)


def _loosens_more(choice: StreakChoice) -> Lesson | None:
    ours, theirs = choice.better.end, choice.worse.end
    more, fewer = _half_covered(ours), _half_covered(theirs)
    if more <= fewer or _turned_up(ours) != _turned_up(theirs):
        return None
    if fewer:
        words = say(
            "That way {more:words} face-down cards are half uncovered, not just {fewer:words}.",
            more=more,
            fewer=fewer,
        )
    else:
        words = say_count(
            "That way a face-down card is half uncovered.",
            "That way {count:words} face-down cards are half uncovered.",
            more,
        )
    return Lesson(UNBLOCK, words)


REASONS = Reasons(
    won=say("All three peaks are cleared."),
    effect=_effect,
    differences=(
        plays_first,
        _turns_up_more,
        plays_longer,
        _takes_a_hard_card,
        _keeps_a_rank,
        frees_more,
        _loosens_more,
        keeps_a_link,
    ),
    objection=_objection,
)
