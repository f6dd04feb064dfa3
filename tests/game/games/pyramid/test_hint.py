"""The hint's choices in set positions, and the truth of its reasons and of why a game is lost."""

import random
from collections import Counter
from itertools import pairwise

import pytest

from game.advice import hint
from game.cards import UNSEEN, Card
from game.games.pyramid.losses import cause_of_loss, passes_count_test
from game.games.pyramid.rules import COVERS
from game.jobs import complete
from game.judge import judge_for
from game.moves import DRAW
from game.session import Session
from tests.game.coach.claims import read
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
    why = judge_for(GAME).lesson(view, best, other).difference
    assert str(why) == "That way the A♠ is not left without a partner."


def test_the_coach_says_why_a_move_lost_with_every_card_known():
    (note,) = mistakes(reviewed("careless", "pyramid-open/1"))
    assert note.theme == "spare-the-stock"  # The pair was of the stock and the waste.
    assert note.reason.startswith(
        "You paired the 2♣ with the J♥. With every card known, "
        "that threw away a certain win. You could have"
    )
    assert note.reason.endswith(". That way the 2♦ is not left without a partner.")


def test_a_loss_that_the_cards_seen_prove_needs_no_hindsight():
    (note,) = mistakes(reviewed("careless", "pyramid/1"))
    assert "the 2♦ is not left without a partner" in note.reason
    assert not note.hindsight


def test_with_every_card_known_it_passes_over_a_pair_that_loses():
    advice = hint(view_of(pyramid("5C / 2C --", waste="8C", stock="5D JC", turnovers_left=1)))
    assert advice.move == DRAW
    assert advice.reason == "Pairing the 5♦ with the 8♣ now would lose the game."


@pytest.mark.parametrize(
    ("position", "reason"),
    [
        (
            pyramid("5C / 8D --", stock="5D", turnovers_left=2),
            "The 5♣ can never be paired: its only partners are under it or on top of it.",
        ),
        (
            LOCKED,
            "The stock has too few partners, and the pairs in the pyramid block each other.",
        ),
        (
            pyramid("5C / 5D -- / 5H -- -- / 8C -- -- --", stock="8D 8H 5S"),
            "Not all the fives and eights can be paired.",
        ),
        (
            pyramid("5C / 2C --", waste="8C 6C 7C", stock="JC"),
            "You cannot reach all the partners you need before the stock runs out.",
        ),
        (pyramid("5C", waste="8C 6C"), "The stock is used up, and no two cards in play make 13."),
    ],
)
def test_it_says_why_a_game_is_lost(position, reason):
    advice = hint(view_of(position))
    assert (advice.move, advice.title, advice.reason) == (None, "This game cannot be won", reason)


CAUSES = {
    "The CARD can never be paired: .*": lambda at, card: partners_in_reach(at, card) == 0,
    "Not all the PLURAL and PLURAL can be paired.": lambda at, *ranks: (
        not can_pair_off(at, only=ranks)
    ),
    "The stock has too few partners, .*": lambda at: not can_pair_off(at),
    "You cannot reach all the partners .*": lambda at: GAME.legal_moves(at) and can_pair_off(at),
    "The stock is used up, .*": lambda at: not GAME.legal_moves(at),
}


@pytest.mark.slow
def test_each_cause_of_a_loss_is_true():
    chance, seen = random.Random(3), Counter()
    for position in (LOCKED, *(random_endgame(chance) for _ in range(400))):
        assert passes_count_test(position) == can_pair_off(position)
        if not can_pair_off(position) or not can_be_won(position):
            claim, blanks = read(CAUSES, str(cause_of_loss(position)))
            assert CAUSES[claim](position, *blanks), claim
            seen[claim] += 1
    assert seen.keys() == CAUSES.keys()


def lifts_covers(before, move, _after, cards):
    on_each = (
        [before.pyramid[at] for at in COVERS[before.pyramid.index(card)]] for card in each(cards)
    )
    return all(set(covers) & set(move.cards) for covers in on_each)


def each(cards):
    return {cards} if isinstance(cards, Card) else set(cards)


LIFTS, DIGS = r"This helps to uncover the (.*)\.", "This uncovers the CARD in the waste."
LOSES, LEAVES = "Pairing the CARD with the CARD now .*", "Then .* That leads to a certain win."
REASONS = {
    "This clears the pyramid.": lambda _before, _move, after: GAME.is_won(after),
    r"This uncovers the (.*[♣♦♥♠])\.": lambda before, _move, after, cards: (
        each(cards) == set(after.uncovered()) - set(before.uncovered())
    ),
    LIFTS: lifts_covers,
    DIGS: lambda before, _move, after, card: before.waste[-2] == after.waste[-1] == card,
    "This empties the waste.": lambda before, _move, after: before.waste and not after.waste,
    "A king needs no partner.": lambda _before, move, _after: move.card.rank == 13,
    "No two cards in play make 13.": lambda before, *_: GAME.legal_moves(before) == [DRAW],
    LOSES: lambda before, _move, _after, card, other: (
        not can_be_won(GAME.play(before, *moves(f"{card}+{other}")))
    ),
    LEAVES: lambda _before, move, after: move == DRAW and can_be_won(after),
}


def checked(reason, before, move, after):
    claim, blanks = read(REASONS, reason)
    assert REASONS[claim](before, move, after, *blanks), reason
    return claim


@pytest.mark.slow
def test_it_wins_every_known_endgame_that_can_be_won_and_its_reasons_are_true():
    chance, seen = random.Random(4), Counter()
    for start in filter(can_be_won, (random_endgame(chance) for _ in range(150))):
        position = start
        while not GAME.is_won(position):
            advice = hint(view_of(position))
            before, position = position, GAME.play(position, advice.move)
            seen[checked(advice.reason, before, advice.move, position)] += 1
    assert seen.keys() >= {LOSES, LEAVES, DIGS, LIFTS}


@pytest.mark.parametrize("rules", ["pyramid", "pyramid-1pass"])
def test_its_reasons_are_true_while_cards_are_unseen(rules):
    seen = Counter()
    for number in (1, 2, 3):
        session = played("hint", f"{rules}/{number}")
        for cursor, (before, after) in enumerate(pairwise(session.stages)):
            if UNSEEN in (view := session.view(cursor)).position.stock:
                advice = hint(view)
                # What it says against another move is checked in coach/test_claims.py.
                if reason := advice.reason.partition("Don’t pair ")[0].strip():
                    seen[checked(reason, before.position, advice.move, after.position)] += 1
    assert len(seen) >= 4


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
    used = wasteful.tally.turnovers + 1
    assert str(fact) == f"Passes used: {used}. It can be won with 1."
