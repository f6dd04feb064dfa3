"""The coach, where Spider differs: twins, a draw of ten cards, and losses that have no proof."""

import random
from functools import cache

from game.advice import hint
from game.coach import winnability
from game.coach.books import scorecard
from game.coach.notes import what_would_have_won
from game.coach.parting import parting_of
from game.coach.report import Label, Side
from game.coach.review import review
from game.deal import Dealt
from game.jobs import complete
from game.judge import judge_for
from game.moves import DRAW
from game.session import Session
from game.solving import Solution, Verdict, solve
from tests.game.coach.claims import lay_as_said
from tests.game.coach.games import labelled, mistakes, played
from tests.game.coach.headlines import contradictions
from tests.game.coach.reader import Reader
from tests.games import deal
from tools.coach.players import dealt_anew


@cache
def opening(number):
    """The hint's game, up to its second draw."""
    session = Session(deal(f"spider-2suit/{number}"))
    while session.position.draws_left > 3:
        for move in hint(session.view()).moves:
            session.play(move)
    return session


def test_the_worst_draw_is_named_as_bad_luck_unless_the_deal_was_picked_for_its_level():
    reviews = ((opening(number), complete(review(opening(number)))) for number in range(1, 20))
    session, found = next(pair for pair in reviews if labelled(pair[1], Label.UNLUCKY))
    (note,) = labelled(found, Label.UNLUCKY)
    assert note.reason.startswith("You drew, and the ten new cards fell badly.")
    assert (found.cost, found.opens_on) == (0, note.move)
    Reader(session).note(note, found.chances)
    assert not labelled(complete(review(session, Dealt.HARD)), Label.UNLUCKY)


def test_all_that_is_said_of_a_careless_game_is_true():
    whole = played("simple", "spider-2suit/3")
    session = Session(whole.deal, whole.moves[:50])
    found = complete(review(session))
    assert mistakes(found)
    assert contradictions(session, found) == []
    assert Reader(session).read_all(found)["checked"] > 5


def test_the_books_owe_nothing_to_where_a_twin_lies():
    session = played("simple", "spider-1suit/1")
    worlds = [dealt_anew(session, 15, random.Random(seed)) for seed in range(2)]
    assert worlds[0].deal.layout != worlds[1].deal.layout
    one, other = (complete(scorecard(world)) for world in worlds)
    assert one == other


def test_hindsight_says_where_a_card_lay():
    session = played("simple", "spider-1suit/1")
    stage, judge = session.stages[0], judge_for(session.game)
    for card in (stage.position.columns[9].down[0], *stage.position.stock[9:11]):
        place = judge.hiding_place(stage.position, card)
        assert lay_as_said(str(place.sentence).removesuffix("."), stage) == card.face
    assert "That way there was a win." in str(complete(what_would_have_won(session, 0)).text)


def test_a_friend_who_turned_up_cards_did_better_than_one_who_drew_at_once():
    theirs = opening(1)
    hasty = (Session(theirs.deal, (*theirs.moves[:at], DRAW)) for at in range(12))
    partings = [complete(parting_of(mine, theirs)) for mine in hasty]
    assert Side.MINE not in {one.better for one in partings if one}
    found = next(one for one in partings if one and one.better)
    assert str(found.mine) == "Draw from the stock"
    assert str(found.reason).startswith("That way you turn up a card")


def test_with_all_cards_face_up_a_loss_without_a_proof_is_not_claimed(monkeypatch):
    def decides_only_before_a_draw(game, position, budget):
        if position.draws_left < 5:
            return Solution(Verdict.UNKNOWN)
        return (yield from solve(game, position, budget))

    monkeypatch.setattr(winnability, "_solved", decides_only_before_a_draw)
    whole = played("simple", "spider-1suit-open/1")
    session = Session(whole.deal, (*whole.moves[:2], DRAW, DRAW))
    found = complete(review(session))
    (note,) = found.remarks
    assert (note.move, note.label, found.lost_from, mistakes(found)) == (3, Label.SLIP, None, [])
    assert note.reason.startswith("You drew from the stock. No win was found after that.")
    assert found.verdict == "A win may have slipped away"
    assert "you could still win after move 2." in found.summary
    assert contradictions(session, found) == []
