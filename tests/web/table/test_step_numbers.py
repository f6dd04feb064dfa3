import pytest

from game.moves import DRAW, Move
from game.session import Session
from tests.games import deal, moves, proof_of
from tests.tables import PHONE_ROOM, scene_at
from web.play.table_state import PlanAhead
from web.table.dress import step_numbers

SESSION = Session(deal("klondike-draw1/24"))


def numbered(plan, done=0):
    scene = scene_at(SESSION)
    names = {sprite.box: str(sprite.card) for sprite in scene.sprites.values() if sprite.look}
    found = step_numbers(scene, PlanAhead(tuple(plan), done))
    return {names.get(caption.box, "stock"): caption.text for caption in found}


def test_each_card_gets_its_step_and_a_last_draw_is_one_too():
    assert numbered(moves("AC-F 8C-2 draw")) == {"AC": "1", "8C": "2", "stock": "3"}


def test_one_step_needs_no_number():
    assert numbered(moves("AC-F")) == numbered([DRAW] * 3) == numbered([]) == {}


def test_steps_keep_their_numbers_as_the_plan_is_followed():
    assert numbered(moves("AC-F draw 8C-2"), done=1) == {"8C": "2"}


def test_a_card_that_moves_twice_has_both_numbers():
    assert numbered(moves("AC-F 8C-2 AC-3")) == {"AC": "1, 3", "8C": "2"}


def test_a_waste_card_that_takes_draws_to_reach_has_its_number_on_the_stock():
    session = Session(deal("klondike-draw3/24"), [DRAW])
    scene, covered = scene_at(session), session.position.waste[-2]
    plan = PlanAhead((DRAW, Move(covered, "1"), *moves("AC-F")))
    assert step_numbers(scene, plan)[0][1:3] == ("1", scene.at(scene.stock).box)


@pytest.mark.parametrize(("faces", "kind"), [("classic", "step-corner"), ("large", "step-between")])
def test_a_number_keeps_clear_of_the_rank_of_a_covered_card(faces, kind):
    room = PHONE_ROOM._replace(faces=faces)
    scene = scene_at(Session(deal("klondike-draw1/24"), moves("AC-F 8C-2")), room)
    covered = next(one.card for one in scene.sprites.values() if one.look and one.edge == "top")
    plan = PlanAhead((Move(covered, "1"), *moves("8C-3")))
    assert [found.kind for found in step_numbers(scene, plan)] == [kind, "step"]


def test_a_narrow_covered_card_has_room_for_its_next_number_only():
    room = PHONE_ROOM._replace(faces="classic")
    scene = scene_at(Session(deal("klondike-draw1/24"), moves("AC-F 8C-2")), room)
    covered = next(one.card for one in scene.sprites.values() if one.look and one.edge == "top")
    plan = PlanAhead((Move(covered, "1"), Move(covered, "3")))
    assert [step_numbers(scene, plan, pixels)[0].text for pixels in (31, 43)] == ["1", "1, 2"]


def test_the_numbers_stop_before_a_card_that_is_still_hidden():
    hidden = SESSION.position.columns[6].down[0]
    assert numbered([*moves("AC-F 8C-2"), Move(hidden, "F"), DRAW]) == {"AC": "1", "8C": "2"}


@pytest.mark.parametrize("name", ["tripeaks/1", "golf/2", "pyramid/1", "klondike-draw3/24"])
def test_a_winning_line_can_be_numbered_from_any_point_of_it(name):
    line = proof_of(deal(name))
    session, with_numbers = Session(deal(name), line), 0
    for cursor in range(len(line)):
        scene = scene_at(session, cursor=cursor)
        with_numbers += bool(step_numbers(scene, PlanAhead(line[cursor:])))
    assert with_numbers > 10
