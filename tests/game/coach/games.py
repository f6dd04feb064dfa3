"""Games and their reviews, made once for all of the coach's tests."""

from functools import cache

from game.advice import autoplay
from game.coach.report import Label
from game.coach.review import review
from game.jobs import complete
from game.session import Session
from tests.games import deal
from tools.coach.players import PLAYERS


@cache
def played(player, name):
    if player in PLAYERS:
        return PLAYERS[player](deal(name))
    session = Session(deal(name))
    complete(autoplay(session, player))
    return session


@cache
def reviewed(player, name):
    return complete(review(played(player, name)))


def labelled(found, label):
    return [note for note in found.notes + found.remarks if note.label is label]


def first_deal(player, rules, has):
    """The first whose review has something. Which one that is depends on the networks."""
    names = (f"{rules}/{number}" for number in range(1, 41))
    return next(name for name in names if has(reviewed(player, name)))


def mistakes(found):
    return labelled(found, Label.MISTAKE)
