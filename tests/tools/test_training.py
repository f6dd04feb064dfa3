"""A few seconds of every recipe. Most of the time goes on compiling, so each game has one test.

The trainer is imported late, because the quick run does not install what it needs.
"""

import json
from functools import partial, reduce
from importlib import import_module
from pathlib import Path

import numpy as np
import pytest

import game
from game.advice import autoplay
from game.catalog import find_game
from game.games.klondike.hint import network as klondike_network
from game.games.klondike.hint.features import planes
from game.games.klondike.hint.state import pack
from game.games.spider.hint import network as spider_network
from game.games.spider.hint.choice import Seen
from game.games.spider.hint.design import DESIGN as SPIDER_DESIGN
from game.games.spider.hint.features import unseen_inputs
from game.games.streaks.boards import numbering_of
from game.games.streaks.hint.sight import all_streaks, sight_of
from game.jobs import complete
from game.network import SUREST, parse_weights
from game.session import Session
from tests.games import deal, random_session

pytestmark = pytest.mark.slow

GOLF_NETWORKS = ("golf", "golf_nowrap", "golf_deadking")

ROUNDING = 0.05
"""In log-odds. The game rounds each feature's weights once more."""


def made(family, folder, games):
    """Runs the recipes of all the networks that a game ships. Gives their designs and weights."""
    from tools.training.__main__ import make
    from tools.training.recipes import RECIPES
    from tools.training.weight_files import read_weights

    shipped = Path(game.__file__).parent / "games" / family / "data" / "weights"
    names = [name for name, recipe in RECIPES.items() if recipe.folder == shipped]
    assert sorted(names) == sorted(file.stem for file in shipped.glob("*.bin"))
    networks = {}
    for name in names:
        make(name, seed=1, games=games, into=folder)
        manifest, data = ((folder / f"{name}.{kind}").read_bytes() for kind in ("json", "bin"))
        assert json.loads(manifest)["recipe"].endswith(f"{name} --seed 1 --games {games}")
        design = RECIPES[name].courses[-1].design
        weights = parse_weights(manifest, data, design)
        assert all(weights != other for _, _, other in networks.values())
        networks[name] = design, read_weights(folder / name, design), weights
    return networks


def by_the_model(design, parameters, scorer):
    """The log-odds in JAX of the position that the scorer holds."""
    from tools.training import model, samples

    room, buffer = (
        samples.room_for_samples(1, len(scorer.counts)),
        samples.ReplayBuffer(design, 1, 1),
    )
    samples.note(room, scorer, 0.5)
    buffer.take(room)
    traits, _ = buffer.draw(1, np.random.default_rng(0))
    return float(model.log_odds(design, parameters, traits)[0])


@pytest.mark.parametrize("chances", [(0.6, 0.5), (0.02, 0.3), (0.999, 0.9)])
def test_rivals_are_pulled_to_their_true_chances_and_no_further(chances):
    import jax

    from tools.training.model import duel_loss

    targets = np.array([chances])
    right = np.log(targets / (1 - targets))
    assert jax.grad(duel_loss)(right, targets) == pytest.approx(0, abs=1e-4)
    for error in ([9, 0], [0, -9], [9, 9], [-9, -9], [9, -9], [-9, 9]):
        assert np.vdot(jax.grad(duel_loss)(right + error, targets), np.array(error)) > 0


def test_the_klondike_recipes_make_networks_that_the_game_computes_as_trained(tmp_path):
    from tools.training.klondike.compiled_search import evaluate, plane_scorer
    from tools.training.scorer import scorer_for

    design, parameters, weights = made("klondike", tmp_path, games=64)["draw3"]
    compiled = plane_scorer(scorer_for(design, parameters))
    network, scores = klondike_network.KlondikeNetwork(weights), []
    for seed, rules in enumerate(("draw1", "draw3", "draw3-3pass", "draw1-1pass") * 2):
        session = random_session(find_game(f"klondike-{rules}"), seed, length=15 * seed)
        row = planes(*pack(session.game, session.view().position))
        scores.append(score := evaluate(compiled, row))
        assert by_the_model(design, parameters, compiled.scorer) == pytest.approx(score, abs=1e-3)
        assert klondike_network.evaluate(network, row) == pytest.approx(score, abs=ROUNDING)
    assert np.ptp(scores) > 5 * ROUNDING


@pytest.mark.parametrize(
    ("family", "games", "least", "rule_sets"),
    [
        ("tripeaks", 1500, 0.12, {"wrap": "tripeaks", "nowrap": "tripeaks-nowrap"}),
        ("golf", 64, None, {name: name.replace("_", "-") for name in GOLF_NETWORKS}),
    ],
    ids=["tripeaks", "golf"],
)
def test_the_recipes_for_runs_learn_and_the_game_computes_what_was_trained(
    family, games, least, rule_sets, tmp_path
):
    from tools.training.recipes import RECIPES
    from tools.training.samples import room_for_samples
    from tools.training.scorer import log_odds, scorer_for
    from tools.training.streaks import compiled_runs
    from tools.training.weight_files import read_weights

    networks = made(family, tmp_path, games)
    if least:  # The self-play is the same for both games, and learns sooner on the peaks.
        first = next(iter(networks))
        scorer = scorer_for(*networks[first][:2])
        room = room_for_samples(100_000, len(scorer.counts))
        won, played = RECIPES[first].courses[0].play(scorer, room, room, 500)
        assert won / played > least, "an untrained network wins a few games in a hundred"

    trained = import_module(f"game.games.{family}.hint.network").trained
    for name, (design, _, _) in networks.items():  # Only the shipped weights tell runs well apart.
        parameters = read_weights(RECIPES[name].folder / name, design)
        scorer = scorer_for(design, parameters)
        sight, board = a_sight_with_runs(find_game(rule_sets[name]), trained)
        seen = compiled_runs.nothing_seen(scorer, RECIPES[name].courses[-1].play.args[0])
        seen.ranks[:], seen.unseen[:] = sight.ranks, sight.unseen
        _, count = compiled_runs.appraise(scorer, seen, board, sight.top, sight.stock)
        assert by_the_model(design, parameters, scorer) == pytest.approx(log_odds(scorer), abs=1e-3)

        runs = complete(all_streaks(sight))
        in_game = np.array([trained(sight.game).log_odds(sight, run) for run in runs])
        assert np.ptp(in_game) > 20 * ROUNDING
        gaps = abs(in_game[:, np.newaxis] + np.log(1 / seen.chances[:count] - 1))
        assert max(gaps.min(axis=0).max(), gaps.min(axis=1).max()) < ROUNDING


def a_sight_with_runs(rules, trained):
    """Of an open fight, with runs that differ and turn cards up; and the number of its board."""

    def interest(sight):
        runs = complete(all_streaks(sight))
        scores = np.array([trained(rules).log_odds(sight, run) for run in runs])
        glimpses = sum(bool(run.glimpses) for run in runs)
        return abs(scores).max() < 5, min(4, glimpses), min(8, len(runs)), np.ptp(scores)

    sessions = [random_session(rules, seed, length=8) for seed in range(20)]
    views = (session.view(at) for session in sessions for at in range(session.cursor))
    sights = {sight_of(rules, view.position, view.unseen): view for view in views}
    sight = max(sights, key=interest)
    return sight, numbering_of(rules.tableau).number_of(sights[sight].position)


def test_spider_is_scored_and_searched_in_training_as_it_is_in_the_game():
    from tools.training.compiling import compiled, pointer_to
    from tools.training.recipes import RECIPES
    from tools.training.scorer import scorer_for
    from tools.training.spider import compiled_search as twin
    from tools.training.spider.columns import with_card
    from tools.training.weight_files import read_weights

    evaluate, steps_from = twin.evaluate, twin.hint.steps_from

    @compiled
    def appraised(notes, unseen, draws, table, is_drawn):
        sight = twin.Sight(pointer_to(notes), unseen, draws, False)
        return evaluate(sight, table, is_drawn), steps_from(sight, table, 0)

    parameters = read_weights(RECIPES["2suit"].folder / "2suit", SPIDER_DESIGN)
    notes = twin.notes_for(scorer_for(SPIDER_DESIGN, parameters))
    compiled(lambda notes: twin.start_afresh(pointer_to(notes)))(notes)

    def number_of(pile):
        return reduce(partial(with_card, notes.columns), pile.up, pile.hidden)

    def changes(steps, number_of):
        return {(*sorted(step[:2]), *sorted(map(number_of, step[2:4]))) for step in steps}

    session, scores, shared, in_all = Session(deal("spider-2suit/1")), [], 0, 0
    complete(autoplay(session, "hint"))
    for view in map(session.view, range(0, session.cursor, 3)):
        sight, piles = Seen.at(view, view.position).sight()
        ranks = np.bincount([card.rank - 1 for card in view.unseen], minlength=13)
        unseen = np.array(unseen_inputs(ranks.tolist()))
        for is_drawn in range(1 + view.position.can_draw):
            table = tuple(map(number_of, piles))
            score, steps = appraised(notes, unseen, sight.draws, table, is_drawn)
            in_jax = by_the_model(SPIDER_DESIGN, parameters, notes.scorers[is_drawn])
            assert np.clip(in_jax, -SUREST, SUREST) == pytest.approx(score, abs=1e-2)
            in_game = spider_network.log_odds(sight, piles, is_drawn)
            assert in_game == pytest.approx(score, abs=ROUNDING)
            scores.append(score)
        trained = changes(steps, int)
        played = changes(spider_network.steps_from(sight, piles, table.count(0)), number_of)
        shared, in_all = shared + len(trained & played), in_all + len(trained | played)
    assert np.ptp(scores) > 20 * ROUNDING
    assert shared > 0.97 * in_all, "the game is a little more thorough about where cards can wait"
