"""The hint's choices in set positions, and the truth of its reasons and of why a game is lost."""

import random
from collections import Counter
from itertools import pairwise

import pytest

from game.advice import hint
from game.cards import UNSEEN
from game.games.pyramid import facts
from game.games.pyramid.losses import cause_of_loss, passes_count_test
from game.games.pyramid.position import COVERS
from game.jobs import complete
from game.judge import judge_for
from game.moves import DRAW
from game.session import Session
from game.wording.sentences import sentence
from tests.game.coach.games import mistakes, played, reviewed
from tests.game.games.pyramid.positions import (
    GAME,
    can_be_won,
    can_pair_off,
    partners_in_reach,
    pyramid,
    random_endgame,
    view_of,
)
from tests.games import deal, moves, proof_of
from tools.coach.players import played_out

LOCKED = pyramid("KC / 5C 4C / 9C KD 8C", stock="2C JC", turnovers_left=2)


def test_it_leaves_a_partner_for_the_card_that_has_no_other():
    session = played("careless", "pyramid/3")
    view = session.view(session.moves.index(*moves("AS+QH")))
    best, other = tuple(moves("AS+QH draw")), tuple(moves("AC+QH draw"))
    assert hint(view).move == best[0]
    assert judge_for(GAME).lesson(view, best, other).difference == facts.Strands(best[0].card)


def test_the_coach_says_why_a_move_lost_with_every_card_known():
    (note,) = mistakes(reviewed("careless", "pyramid-open/1"))
    assert note.theme == "spare-the-stock"  # The pair was of the stock and the waste.
    assert note.reason.startswith(
        "You paired the 2♣ with the J♥. With every card known, that move lost the game. "
        "The way to win was to "
    )
    assert note.reason.endswith(": the other way leaves the 2♦ no partner that it can ever reach.")


def test_a_loss_that_the_cards_seen_prove_needs_no_hindsight():
    (note,) = mistakes(reviewed("careless", "pyramid/1"))
    assert "leaves the 2♦ no partner" in note.reason
    assert not note.hindsight


def test_with_every_card_known_it_passes_over_a_pair_that_loses():
    advice = hint(view_of(pyramid("5C / 2C --", waste="8C", stock="5D JC", turnovers_left=1)))
    assert advice.move == DRAW
    assert advice.reason == "If you pair the 5♦ with the 8♣ now, no way to win is left."


@pytest.mark.parametrize(
    ("position", "reason"),
    [
        (
            pyramid("5C / 8D --", stock="5D", turnovers_left=2),
            "The 5♣ can never leave: every partner that is left lies under it or on it.",
        ),
        (
            LOCKED,
            "The stock has too few partners, and the pyramid’s own pairs block each other.",
        ),
        (
            pyramid("5C / 5D -- / 5H -- -- / 8C -- -- --", stock="8D 8H 5S"),
            "Too few partners are in reach to pair off every 5 and 8.",
        ),
        (
            pyramid("5C / 2C --", waste="8C 6C 7C", stock="JC"),
            "The partners that the pyramid needs cannot all be reached in time.",
        ),
        (pyramid("5C", waste="8C 6C"), "No draw is left, and no two cards in play make 13."),
    ],
)
def test_it_says_why_a_game_is_lost(position, reason):
    advice = hint(view_of(position))
    assert (advice.move, advice.title, advice.reason) == (None, "This game cannot be won", reason)


@pytest.mark.slow
def test_each_cause_of_a_loss_is_true():
    chance, seen = random.Random(3), Counter()
    for position in (LOCKED, *(random_endgame(chance) for _ in range(400))):
        assert passes_count_test(position) == can_pair_off(position)
        if not can_pair_off(position) or not can_be_won(position):
            match cause := cause_of_loss(position):
                case facts.Stranded(card):
                    assert partners_in_reach(position, card) == 0
                case facts.TooFewPartners(card, other):
                    assert not can_pair_off(position, only={card.rank, other.rank})
                case facts.PairsLocked():
                    assert not can_pair_off(position)
                case facts.OutOfDraws(has_moves):
                    assert has_moves == bool(GAME.legal_moves(position))
                    assert can_pair_off(position) or not has_moves
            seen[type(cause)] += 1
    assert len(seen) == 4


def holds(fact, before, move, after):
    match fact:
        case facts.ClearsPyramid():
            return GAME.is_won(after)
        case facts.LaysBare(cards):
            return set(cards) == set(after.uncovered()) - set(before.uncovered())
        case facts.LiftsCover(cards):
            on_each = (
                [before.pyramid[at] for at in COVERS[before.pyramid.index(one)]] for one in cards
            )
            return bool(cards) and all(set(covers) & set(move.cards) for covers in on_each)
        case facts.DigsOut(card):
            return before.waste[-2] == after.waste[-1] == card
        case facts.EmptiesWaste():
            return bool(before.waste) and not after.waste
        case facts.KingIsFree():
            return move.card.rank == 13
        case facts.NothingPairs():
            return GAME.legal_moves(before) == [DRAW]
        case facts.PairLoses(step):
            return not can_be_won(GAME.play(before, *moves(f"{step.card}+{step.other}")))
        case facts.ThenLeaves():
            return move == DRAW and can_be_won(after)
    return None


@pytest.mark.slow
def test_it_wins_every_known_endgame_that_can_be_won_and_its_reasons_are_true():
    chance, seen = random.Random(4), Counter()
    for start in filter(can_be_won, (random_endgame(chance) for _ in range(150))):
        position = start
        while not GAME.is_won(position):
            advice = hint(view_of(position))
            before, position = position, GAME.play(position, advice.move)
            (fact,) = advice.facts
            assert holds(fact, before, advice.move, position), advice.reason
            seen[type(fact)] += 1
    assert seen.keys() >= {facts.PairLoses, facts.ThenLeaves, facts.DigsOut, facts.LiftsCover}


@pytest.mark.parametrize("rules", ["pyramid", "pyramid-1pass"])
def test_its_reasons_are_true_while_cards_are_unseen(rules):
    seen = Counter()
    for number in (1, 2, 3):
        session = played("hint", f"{rules}/{number}")
        for cursor, (before, after) in enumerate(pairwise(session.steps)):
            if UNSEEN in (view := session.view(cursor)).position.stock:
                advice = hint(view)
                for fact in advice.facts:
                    verdict = holds(fact, before.position, advice.move, after.position)
                    assert verdict is not False, sentence(fact)
                    seen[type(fact)] += bool(verdict)
    assert len(+seen) >= 4


@pytest.mark.slow
def test_it_wins_far_more_than_the_simple_player():
    names = [f"pyramid/{number}" for number in range(1, 21)]
    simple, ours = (
        sum(GAME.is_won(played(player, name).position) for name in names)
        for player in ("simple", "hint")
    )
    winnable = sum(bool(proof_of(deal(name))) for name in names)
    assert 1.5 * simple < 0.85 * winnable <= ours


def test_a_win_is_told_the_fewest_passes_possible():
    wasteful = played_out(Session(deal("pyramid/2"), [DRAW] * 25))
    (fact,) = complete(judge_for(GAME).facts_of_win(wasteful))
    assert proof_of(deal("pyramid-1pass/2"))
    assert fact.best == 1 < fact.achieved == wasteful.tally.turnovers + 1
