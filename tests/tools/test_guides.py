"""Each game's guide, as the build records it."""

import json
import re

import pytest

from game.cards import parse_card
from game.catalog import FAMILIES
from game.deal import Dealt, numbered
from game.dealer import spare_numbers
from game.moves import DRAW
from game.session import Session
from tools.site.guides import ROOMS, guide_of, guides_json, recorded
from tools.site.workspace import BuildError
from web.games.guide import Step
from web.play.first_game import easy_deal
from web.table.dress import placed
from web.table.scene_builder import scene_on_table


@pytest.fixture(scope="module")
def record():
    return json.loads(guides_json()[0])


@pytest.fixture(scope="module")
def guides(record):
    return record["games"]


def before_each_step(family):
    game, guide = FAMILIES[family].default, guide_of(family)
    session = Session(numbered(game, guide.deal))
    for step in guide.steps:
        move = game.name_card(session.position, game.notation.parse(step.move))
        yield session, move, str(step.rule)
        session.play(move)


def test_every_game_has_one_and_the_classic_comes_first(guides, record):
    assert set(guides) == set(FAMILIES)
    name, first = next(iter(guides.items()))
    assert (name, record["words"][first["about"]]["spoken"]) == (
        "klondike",
        "The classic Solitaire",
    )


@pytest.mark.parametrize("family", FAMILIES)
def test_the_frames_add_up_to_the_real_table_with_the_rings_on_the_moves_cards(guides, family):
    for room, table in zip(ROOMS, guides[family]["tables"], strict=True):
        nodes = {}
        for (session, move, _), frame in zip(
            before_each_step(family), table["frames"], strict=False
        ):
            nodes |= frame["nodes"]
            scene = scene_on_table(session, room)
            shown = {
                name: (node[0].get("data-face"), node[1].partition(";--z")[0])
                for name, node in nodes.items()
                if node and name.startswith("card-")
            }
            assert shown == {
                f"card-{spot.number}": (str(one.card) if one.look else None, placed(one.box))
                for spot, one in scene.sprites.items()
                if not one.is_buried
            }
            tapped = [nodes[tap["nodes"][0]][0] for tap in frame["taps"]]
            if move == DRAW:
                assert "data-draw" in tapped[0] or tapped[0]["data-pile"] == "stock"
            else:
                faces = [parse_card(one["data-face"]) for one in tapped]
                assert faces == [card.face for card in move.cards]
                nodes_meant = [f"card-{session.deal.layout.index(card)}" for card in move.cards]
                assert [tap["nodes"][0] for tap in frame["taps"]] == nodes_meant


@pytest.mark.parametrize("family", FAMILIES)
def test_what_a_step_says_of_the_cards_is_true(family):
    for session, move, rule in before_each_step(family):
        position = session.position
        if re.match("No card fits|Nothing makes", rule):
            assert list(session.game.legal_moves(position)) == [DRAW]
        if top := re.search(r"the (\d) (below|is on top)", rule):
            assert position.waste[-1].rank == int(top[1])
        if played := re.search(r"a (?:black )?(\d) (fits|on)|The (\d) follows", rule):
            assert move.card.rank == int(played[1] or played[3])


@pytest.mark.parametrize(
    ("moves", "complaint"),
    [
        (["KH-1"], "Klondike, at KH-1: "),
        (["6H+7S"], "is not a move"),
        (["9C-3", "AC-F", "KH-1", "KH-2"], "at KH-2: "),
        (["9C-3", "AC-F", "draw", "2C-5"], "at 2C-5: A tap would not"),
    ],
)
def test_a_step_that_the_table_would_not_take_stops_the_build(moves, complaint):
    guide = guide_of("klondike")._replace(steps=tuple(Step(move, "") for move in moves))
    with pytest.raises(BuildError, match=complaint):
        recorded(FAMILIES["klondike"].default, guide, str)


def test_a_game_without_a_guide_is_named():
    with pytest.raises(BuildError, match=r"web/games/absent/guide\.py is needed"):
        guide_of("absent")


@pytest.mark.parametrize("family", FAMILIES)
def test_the_first_deal_is_an_easy_one_by_the_default_rules(family):
    game, deal = FAMILIES[family].default, easy_deal(family)
    assert deal.game is game
    assert deal.number in spare_numbers(game, Dealt.EASY)
