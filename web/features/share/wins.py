"""A win in a few words, and how two wins of one deal compare."""

from game.deal import Deal
from game.phrase import Phrase, say, say_count, with_commas
from game.text.claims import Claim
from web.names import duration, moves_count


def stars_count(count: int) -> Phrase:
    return say_count("{count:,} star", "{count:,} stars", count)


def days_count(count: int) -> Phrase:
    return say_count("{count:,} day", "{count:,} days", count)


def win_in_brief(deal: Deal, win: Claim) -> Phrase:
    stars = stars_count(win.stars) if deal.date else ""
    time = duration(win.seconds) if win.seconds else ""
    return with_commas(filter(None, (stars, time, moves_count(win.moves))))


def comparison(deal: Deal, mine: Claim, theirs: Claim) -> Phrase:
    """Stars count first, then the time if both know theirs, then the moves."""
    stars = mine.stars - theirs.stars if deal.date else 0
    seconds = theirs.seconds - mine.seconds if mine.seconds and theirs.seconds else 0
    if stars:
        lead, margin = stars, stars_count(abs(stars))
    elif seconds:
        lead, margin = seconds, _time_gap(abs(seconds))
    elif moves := theirs.moves - mine.moves:
        lead, margin = moves, moves_count(abs(moves))
    else:
        return say("You and your friend are level.")
    if lead > 0:
        return say("You beat your friend by {margin}.", margin=margin)
    return say("Your friend is ahead by {margin}.", margin=margin)


def _time_gap(seconds: int) -> Phrase:
    if seconds >= 60:
        return say("{time}", time=duration(seconds))
    return say_count("{count} second", "{count} seconds", seconds)
