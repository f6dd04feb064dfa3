"""What docs/games/klondike.md says of its worked position is what the solver does."""

import re
from pathlib import Path

from game.cards import DECK
from game.catalog import find_game
from game.games.klondike.packed.cardsets import CARD_AT, indices, set_of
from game.games.klondike.packed.steps import HOME, moves_of
from game.games.klondike.rules import Column, KlondikePosition
from game.games.klondike.solver.pruning import settled, successors
from game.games.klondike.solver.relaxation import Relaxation
from game.games.klondike.solver.state import Piles, legal_steps

GAME = find_game("klondike-draw3")
PAGE = (Path(__file__).parents[5] / "docs/games/klondike.md").read_text("utf-8")
DIAGRAM = re.search(r"```text\n(home .*?)```", PAGE, re.DOTALL)[1]
BY_LABEL = {card.label: card for card in DECK}


def labelled(text):
    return tuple(BY_LABEL[label] for label in text.split())


def drawn(diagram):
    home, stock, *rows = (line.split(maxsplit=1)[1] for line in diagram.splitlines())
    columns = [Column(*map(labelled, row[1:].split("]"))) for row in rows]
    heights = tuple(card.rank for card in labelled(home))
    return KlondikePosition((*columns, *[Column((), ())] * 2), heights, (), labelled(stock), None)


def named(steps):
    return [CARD_AT[step % HOME].label + " home" * (step >= HOME) for step in steps]


def test_three_cards_go_home_with_no_search():
    position = drawn(DIAGRAM)
    piles = Piles(position, GAME.draw)
    assert piles.start.talon.reach == set_of(labelled("Q♥ K♥ 10♦"))
    steps = settled(piles, piles.start).trail
    assert named(steps) == ["10♣ home", "7♥ home", "10♦ home"]
    assert f"`{' '.join(map(str, moves_of(GAME, position, steps)))}`" in PAGE


def test_six_steps_are_left_to_try():
    piles = Piles(drawn(DIAGRAM), GAME.draw)
    state = settled(piles, piles.start)
    tried = named(result.trail[len(state.trail)] for result in successors(piles, state))
    assert sorted(tried) == sorted(["J♣ home", "10♠", "Q♦", "Q♥", "K♥", "K♦"])
    assert {"J♣", "K♠"} <= set(named(indices(legal_steps(state))))


def test_the_relaxation_drops_it_only_with_both_black_kings_under_the_queen():
    def is_kept(diagram):
        piles = Piles(drawn(diagram), GAME.draw)
        return Relaxation(piles).rounds(piles.start) is not None

    assert is_kept(DIAGRAM)
    assert not is_kept(DIAGRAM.replace("[K♠]", "[]").replace("K♣]", "K♣ K♠]"))
