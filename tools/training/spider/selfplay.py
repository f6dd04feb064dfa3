"""Games that the compiled hint plays, and the samples that they leave. No deal numbers are used."""

from typing import Any, NamedTuple

import numpy as np
from numba.cpython.unsafe.tuple import tuple_setitem

from game import network as runtime
from game.cards import ACE, KING
from game.games.spider.hint.search import DRAWS, NO_NODE, WINS, Effort, End, Tree
from game.games.spider.rules import COLUMN_SIZES, STOCK_SIZE
from game.games.spider.steps import RANK
from tools.training.compiling import Integers, compiled, inner_routine, pointer_to
from tools.training.samples import Samples, note
from tools.training.scorer import Scorer

from .columns import COLUMN_COUNT, Table, settled, with_card
from .compiled_search import (
    MOST_COLUMNS,
    NO_STEP,
    Notes,
    Sight,
    evaluate,
    hint,
    notes_for,
    start_afresh,
    unseen_inputs,
)

_new_tree, _grow, _finishing_node = hint.new_tree, hint.grow, hint.finishing_node
_best_end, _chance_of = hint.best_end, compiled(runtime.chance_of)

CARELESS_GAMES = 0.12
CARELESS_TURNS = 25
"""Such a game begins with up to so many careless turns, and the hint plays on from there."""
STRAYING = 0.01
"""The share of careless turns in the other games."""
DETOURS = 0.12
"""The share of turns at which some other table of the search is searched from, and learned."""
DECIDED, PLAYED_TO_THE_END = 0.01, 0.25
"""Most games stop once their chance is so near to 0 or 1."""
TRIALS = 13
"""So many other cards, or rows of cards, tell what was to be expected."""

_DEALT = sum(COLUMN_SIZES)


class SelfPlaySettings(NamedTuple):
    suits: int
    effort: Effort
    trace: float
    """The λ of TD(λ): how far a target rests on what happened, and not on the next score."""
    pairing: float
    """The share of plans that are compared with a rival."""
    horizon: int
    """After how many more turns the two are compared."""


class Learner(NamedTuple):
    settings: SelfPlaySettings
    notes: Any
    """A pointer, as are the samples."""
    singles: Any
    pairs: Any


class Shuffle(NamedTuple):
    """A game as far as it has gone. A card is chosen as it turns, so rivals get the same one."""

    unseen: Integers
    """The face-down cards in the order of turning, and then the stock, whose last row is next."""
    draws: int
    table: Table
    is_drawn: int
    """Whether a row is about to land on the table."""


class TrainingTurn(NamedTuple):
    """From one shown card to the next."""

    before: Shuffle
    """At the start of the plan, or on the way."""
    end: Shuffle
    chance: float
    """That of the best end."""
    strayed: bool
    luck: float
    """How much better than average the cards were that then showed."""
    has_rival: bool
    rival: Shuffle
    rival_ahead: float


@inner_routine
def _with_cards(notes: Any, table: Table, unseen: Integers, is_drawn: int) -> tuple[Table, int]:
    """With those that have been drawn or turned; and how many were turned."""
    columns, turned = notes[0].columns, 0
    for at in range(COLUMN_COUNT):
        number = table[at]
        if is_drawn:
            number = with_card(columns, number, unseen[at - COLUMN_COUNT])
        number = settled(columns, number)
        if number and not columns.of[number].card:
            number = with_card(columns, columns.of[number].below, unseen[turned])
            turned += 1
        table = tuple_setitem(table, at, number)
    return table, turned


@compiled
def shown(notes: Any, game: Shuffle) -> Shuffle:
    unseen, draws, table, is_drawn = game
    table, turned = _with_cards(notes, table, unseen, is_drawn)
    rest = unseen[turned : len(unseen) - is_drawn * COLUMN_COUNT]
    return Shuffle(rest, draws - is_drawn, table, 0)


@compiled
def dealt(notes: Any, suits: int) -> Shuffle:
    start_afresh(notes)
    deck = np.empty(_DEALT + STOCK_SIZE, np.int64)
    for at in range(len(deck)):
        deck[at] = 16 * (at // KING % suits) + at % KING + ACE
    _shuffle(deck)
    return shown(notes, Shuffle(deck, STOCK_SIZE // COLUMN_COUNT, COLUMN_SIZES, 0))


@compiled
def _shuffle(cards: Integers) -> None:
    """Numba's own takes seconds to compile."""
    for at in range(1, len(cards)):
        other = int(np.random.random() * (at + 1))
        cards[at], cards[other] = cards[other], cards[at]


@compiled
def sight_of(learner: Learner, game: Shuffle) -> Sight:
    by_rank = np.zeros(KING, np.int64)
    for card in game.unseen:
        by_rank[(card & RANK) - ACE] += 1
    inputs = np.array(unseen_inputs(by_rank))
    return Sight(learner.notes, inputs, game.draws, len(game.unseen) == 0)


@compiled
def _chance(learner: Learner, game: Shuffle) -> float:
    return _chance_of(evaluate(sight_of(learner, game), game.table, game.is_drawn))


@inner_routine
def _note_held(notes: Any, samples: Any, is_drawn: int, target: float) -> None:
    note(samples[0], notes[0].scorers[is_drawn], target)


@inner_routine
def _is_crowded(notes: Any) -> bool:
    return bool(notes[0].columns.used[0] > MOST_COLUMNS // 2)


@compiled
def _note(learner: Learner, samples: Any, game: Shuffle, target: float) -> None:
    _chance(learner, game)
    _note_held(learner.notes, samples, game.is_drawn, target)


@compiled
def luck_at(learner: Learner, end: Shuffle) -> float:
    """It averages 0, so taking it off a target removes most of the noise and adds no bias.

    The cards that are tried for one that turns are spread evenly over the ranks.
    """
    unseen, draws, table, is_drawn = end
    by_rank = [card for rank in range(ACE, KING + 1) for card in unseen if card & RANK == rank]
    cards, trials = np.array(by_rank), min(TRIALS, len(unseen))
    total, offset = 0.0, np.random.random()
    for trial in range(trials):
        at = int((trial + offset) * len(cards) / trials)
        other = cards.copy()
        other[0], other[at] = other[at], other[0]
        _shuffle(other[1 - is_drawn :])
        total += _chance(learner, shown(learner.notes, Shuffle(other, draws, table, is_drawn)))
    return _chance(learner, shown(learner.notes, end)) - total / trials


@compiled
def searched(learner: Learner, game: Shuffle) -> tuple[Tree, End, float]:
    """The hint's search, its best end, and the chance there: 0 with no end, and 1 with a win."""
    sight, table, effort = sight_of(learner, game), game.table, learner.settings.effort
    while True:
        tree: Tree = _new_tree(sight, table, NO_STEP)
        _grow(sight, tree, effort, 2 * effort.limit)
        if len(tree.ends):
            best = _best_end(tree)
            return tree, best, 1.0 if best.kind == WINS else _chance_of(best.score)
        node = _finishing_node(sight, tree)
        if node == NO_NODE:
            return tree, End(0.0, 0.0, NO_NODE, WINS), 0.0
        table = tree.nodes[node].table


@compiled
def at_end(game: Shuffle, tree: Tree, end: End) -> Shuffle:
    return Shuffle(game.unseen, game.draws, tree.nodes[end.node].table, int(end.kind == DRAWS))


@compiled
def _chance_ahead(learner: Learner, end: Shuffle) -> float:
    """The chance at the horizon, less the luck on the way, when the game goes on from this end."""
    chance = luck = 0.0
    for _ in range(learner.settings.horizon):
        luck += luck_at(learner, end)
        game = shown(learner.notes, end)
        tree, best, chance = searched(learner, game)
        if best.kind == WINS:
            break
        end = at_end(game, tree, best)
    return chance - luck


@compiled
def _other_end(tree: Tree, best: End, is_careless: bool) -> End:
    """A good one, mostly of another kind; or one that a hasty player might choose."""
    other, most = best, -np.inf
    spread, may_be_alike = (0.5, True) if is_careless else (0.06, np.random.random() < 0.4)
    for end in tree.ends:
        worth = end.worth - spread * np.log(-np.log(np.random.random()))
        if is_careless:
            worth -= 0.5 * tree.nodes[end.node].moves
        elif end.node == best.node or (end.kind == best.kind and not may_be_alike):
            worth -= 100
        if worth > most:
            other, most = end, worth
    return other


@compiled
def _learn_from(learner: Learner, turns: list[TrainingTurn], result: float) -> None:
    settings, _, singles, pairs = learner
    target = result
    for at in range(len(turns) - 1, -1, -1):
        before, end, chance, strayed, luck, is_fair, rival, rival_ahead = turns[at]
        later = at + settings.horizon
        ahead = turns[later].chance if later < len(turns) else result
        for between in range(at, min(later, len(turns))):
            ahead, is_fair = ahead - turns[between].luck, is_fair and not turns[between].strayed
        if is_fair:
            _note(learner, pairs, end, ahead)
            _note(learner, pairs, rival, rival_ahead)
        target -= luck
        _note(learner, singles, end, target)
        target = chance if strayed else settings.trace * target + (1 - settings.trace) * chance
        _note(learner, singles, before, (target + chance) / 2)


@compiled
def _play_out(learner: Learner, careless_turns: int) -> bool:
    notes, settings = learner.notes, learner.settings
    game, may_stop = dealt(notes, settings.suits), np.random.random() >= PLAYED_TO_THE_END
    turns: list[TrainingTurn] = []
    while True:
        tree, best, chance = searched(learner, game)
        is_decided = may_stop and not DECIDED / 3 < chance < 1 - DECIDED
        if best.kind == WINS or is_decided or _is_crowded(notes):
            break
        nodes = tree.nodes
        if np.random.random() < DETOURS and nodes[-1].parent > 0:
            at = nodes[1 + int(np.random.random() * (len(nodes) - 1))].parent
            detour = Shuffle(game.unseen, game.draws, nodes[at].table, 0)
            _note(learner, learner.singles, detour, searched(learner, detour)[2])

        strays = len(turns) < careless_turns or np.random.random() < STRAYING
        end = rival = at_end(game, tree, _other_end(tree, best, strays) if strays else best)
        has_rival = not strays and len(tree.ends) > 1 and np.random.random() < settings.pairing
        ahead = 0.0
        if has_rival:
            rival = at_end(game, tree, _other_end(tree, best, strays))
            ahead = _chance_ahead(learner, rival)

        before = 0 if np.random.random() < 0.5 else max(nodes[best.node].parent, 0)
        while before and np.random.random() < 0.6:
            before = nodes[before].parent
        start = Shuffle(game.unseen, game.draws, nodes[before].table, 0)
        luck = luck_at(learner, end)
        turns.append(TrainingTurn(start, end, chance, strays, luck, has_rival, rival, ahead))
        game = shown(notes, end)

    _note(learner, learner.singles, game, chance)
    _learn_from(learner, turns, chance)
    return np.random.random() < chance


def play(
    settings: SelfPlaySettings, scorer: Scorer, singles: Samples, pairs: Samples, count: int
) -> tuple[int, int]:
    """With its settings, a `SelfPlay`."""
    return _play(settings, notes_for(scorer), singles, pairs, count)


@compiled
def _play(
    settings: SelfPlaySettings, notes: Notes, singles: Samples, pairs: Samples, count: int
) -> tuple[int, int]:
    learner = Learner(settings, pointer_to(notes), pointer_to(singles), pointer_to(pairs))
    won = careful = 0
    for _ in range(count):
        is_careful = np.random.random() >= CARELESS_GAMES
        careless_turns = 0 if is_careful else 1 + int(np.random.random() * CARELESS_TURNS)
        won += _play_out(learner, careless_turns) and is_careful
        careful += is_careful
    return won, careful
