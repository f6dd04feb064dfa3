"""A friend's game in a few words, how it compares with the player's, and the running score."""

from collections import Counter
from typing import NamedTuple

from game.deal import Deal
from game.phrase import Phrase, Words, paragraph, say, say_count
from game.results.result import Result
from game.rules import Outcome
from game.session import Session
from game.text.claims import LOSS, Claim, claim_of
from game.text.nicknames import in_a_sentence, name_key
from web.names import duration, moves_count
from web.play.game_runner import GameRunner
from web.saves.saved_data import SavedData
from web.saves.wins_to_beat import FriendsGame


def stars_count(count: int) -> Phrase:
    return say_count("{count:,} star", "{count:,} stars", count)


def days_in_a_row(count: int) -> Words:
    """One day is no row yet."""
    return say_count("{count} day in a row", "{count} days in a row", count) if count > 1 else ""


def name_first(name: str) -> Words:
    """At the start of a sentence."""
    return in_a_sentence(name) or say("Your friend")


def name_later(name: str) -> Words:
    return in_a_sentence(name) or say("your friend")


def their_result(deal: Deal, friend: FriendsGame) -> Phrase:
    name, claim = name_first(friend.name), friend.claim
    if not claim.won:
        return say("{name} did not win it.", name=name)
    took = duration(claim.seconds) if claim.seconds else moves_count(claim.moves)
    if deal.date:
        stars = stars_count(claim.stars)
        return say("{name} won in {took}, with {stars}.", name=name, took=took, stars=stars)
    return say("{name} won in {took}.", name=name, took=took)


class Lead(NamedTuple):
    sign: int
    """1 if the first of two games is the better, -1 if the second is, else 0."""
    margin: Words = ""
    """Empty unless both were won."""


def lead_of(mine: Claim, theirs: Claim, *, has_stars: bool) -> Lead:
    """A win counts first, then stars, then the time if both know theirs, then the moves."""
    if not (mine.won and theirs.won):
        return Lead(mine.won - theirs.won)
    stars = mine.stars - theirs.stars if has_stars else 0
    seconds = theirs.seconds - mine.seconds if mine.seconds and theirs.seconds else 0
    moves = theirs.moves - mine.moves
    for ahead, in_words in ((stars, stars_count), (seconds, _time_gap), (moves, moves_count)):
        if ahead:
            return Lead(1 if ahead > 0 else -1, in_words(abs(ahead)))
    return Lead(0)


def _time_gap(seconds: int) -> Phrase:
    if seconds >= 60:
        return say("{time}", time=duration(seconds))
    return say_count("{count} second", "{count} seconds", seconds)


def own_claim(saved: SavedData, result: Result) -> Claim:
    return claim_of(result, with_time=saved.settings.is_on("clock")) if result.won else LOSS


def lead_over(saved: SavedData, result: Result, friend: FriendsGame) -> Lead:
    return lead_of(own_claim(saved, result), friend.claim, has_stars=bool(result.daily))


def who_won(lead: Lead, name: str) -> Phrase:
    """As a title."""
    if not lead.sign:
        return say("You and {name} are even", name=name_later(name))
    if lead.sign > 0 and lead.margin:
        return say("You beat {name} by {margin}", name=name_later(name), margin=lead.margin)
    if lead.sign > 0:
        return say("You beat {name}", name=name_later(name))
    if lead.margin:
        return say("{name} beat you by {margin}", name=name_first(name), margin=lead.margin)
    return say("{name} beat you", name=name_first(name))


class Score(NamedTuple):
    """Deals that went to each. A tie counts for neither."""

    name: str
    mine: int
    theirs: int

    @property
    def in_words(self) -> Phrase:
        name, mine, theirs = self
        if mine > theirs:
            return say("You lead {more}–{fewer}.", more=mine, fewer=theirs)
        if mine < theirs:
            name_ = name_first(name)
            return say("{name} leads {more}–{fewer}.", name=name_, more=theirs, fewer=mine)
        return say("The score is {each}–{each}.", each=mine)


def scores(saved: SavedData) -> dict[str, Score]:
    """For each name with a deal that both have finished, by `name_key`, the latest first."""
    names: dict[str, str] = {}
    signs = Counter[tuple[str, int]]()
    for friend, result in saved.wins_to_beat.with_own_results(saved.log.results()):
        if key := name_key(friend.name):
            names.setdefault(key, friend.name)
            signs[key, lead_over(saved, result, friend).sign] += 1
    return {key: Score(name, signs[key, 1], signs[key, -1]) for key, name in names.items()}


def score_with(saved: SavedData, name: str) -> Score | None:
    return scores(saved).get(name_key(name)) if name else None


def against(
    saved: SavedData, deal: Deal, result: Result, friend: FriendsGame
) -> tuple[Phrase, Phrase]:
    """Who won this deal, as a title; and the running score."""
    score = score_with(saved, friend.name)
    loss = "" if friend.claim.won else their_result(deal, friend)
    text = paragraph([loss, score.in_words if score else ""])
    return who_won(lead_over(saved, result, friend), friend.name), text


def game_to_compare(runner: GameRunner) -> tuple[Session, FriendsGame] | None:
    """The player's win of the deal on the table, or their loss there; and a friend's moves."""
    in_hand, saved = runner.in_hand, runner.saved
    friend = next(
        (one for one in saved.friends_games(in_hand.session.deal) if one.claim.line), None
    )
    if not friend:
        return None
    if result := in_hand.history.result:
        stored = saved.games.recent.open(result.id)
        return (stored.session, friend) if stored else None
    return (in_hand.session.snapshot(), friend) if runner.outcome is Outcome.LOST else None
