import json

import pytest

from game.cli.main import main
from game.session import Session
from tests.games import deal, moves

DEAL = {"rules": "tripeaks", "number": 3}


@pytest.fixture
def run(tmp_path, capsys):
    def run_(command, *lines):
        file = tmp_path / "deals.jsonl"
        file.write_text("\n".join(map(json.dumps, lines)))
        assert main([*command.split(), str(file)]) == 0
        printed = capsys.readouterr().out.splitlines()
        return [json.loads(line) for line in printed] if "--json" in command else printed

    return run_


def test_autoplay_gives_the_moves_from_the_given_position(run):
    (whole,) = run("autoplay --json", DEAL)
    (rest,) = run("autoplay --json", {**DEAL, "moves": whole["moves"][:5]})
    assert rest == {"won": whole["won"], "moves": whole["moves"][5:]}
    session = Session(deal("tripeaks/3"), moves(" ".join(whole["moves"])))
    assert session.outcome == ("won" if whole["won"] else "lost")
    assert run("autoplay --json --player simple", DEAL) != [whole]


def test_hint_gives_autoplays_move_and_null_at_the_end(run):
    (game,) = run("autoplay --json", DEAL)
    first, last = run("hint --json", DEAL, {**DEAL, "moves": game["moves"]})
    assert (first["move"], last["move"]) == (game["moves"][0], None)
    assert run("hint", DEAL) == [f"{first['title']}. {first['reason']}"]


def test_review_names_the_losing_move_and_its_notes(run):
    game = {**DEAL, "moves": ["draw"] * 23}
    (found,) = run("review --json", game)
    assert 0 < found["lost_at"] <= 23
    assert all(note.keys() >= {"move", "label", "better", "reason"} for note in found["notes"])
    mistake = next(note for note in found["notes"] if note["label"] == "mistake")
    printed = run("review", game)
    assert printed[:2] == [f"{found['verdict']}.", f"  {found['summary']}"]
    assert found["rating"] < 1000
    assert 0 < found["ordinary"] < found["start"]
    expected = f"  Move {mistake['move']} (draw), mistake: {mistake['reason']}"
    expected += f" Better: {' '.join(mistake['line'])}."
    assert any(line.startswith(expected) for line in printed)
    assert mistake["line"][0] == mistake["better"]
    assert found["start"] - found["cost"] + found["luck"] == pytest.approx(found["chances"][-1])


def test_review_takes_the_deal_as_it_was_dealt(run):
    game = {"rules": "tripeaks-nowrap", "number": 1030}
    plain, winnable, hard = run(
        "review --json", game, {**game, "dealt": "winnable"}, {**game, "dealt": "hard"}
    )
    assert plain["start"] < winnable["start"] == hard["start"]
    assert [found["dealt"] for found in (plain, winnable, hard)] == ["random", "winnable", "hard"]
    assert (plain["accuracy"], plain["rating"]) == (None, None)
    assert not any("Accuracy" in line for line in run("review", game))
