import datetime
import itertools
import json
import time

import pytest

from game.cli.main import main
from game.cli.rates import rate, wilson
from game.daily import LAST_DAY, daily_deal, daily_series
from game.jobs import complete
from game.moves import parse_move
from game.session import Session
from game.solving import tidy_line
from tests.games import deal, proof_of, winning_line

HARD = {"rules": "klondike-draw1", "number": 100_089}


@pytest.fixture
def run(capsys):
    def run_(*arguments):
        assert main([*map(str, arguments), "--json"]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run_


@pytest.fixture
def file(tmp_path):
    def file_(*lines):
        (path := tmp_path / "deals.jsonl").write_text("\n".join(map(json.dumps, lines)))
        return str(path)

    return file_


def test_solve_answers_each_line_from_its_position(run, file):
    line = winning_line("klondike-draw3/31999")
    begun, over = (
        {"rules": "klondike-draw3", "number": 31999, "moves": list(map(str, played))}
        for played in (line[:30], line)
    )
    lost = {"rules": "tripeaks-nowrap", "number": 1}
    first, second, third = run("solve", file(begun, lost, over), "--seconds", 600)
    session = Session(deal("klondike-draw3/31999"), [*line[:30], *map(parse_move, first["moves"])])
    assert (first["verdict"], session.outcome) == ("winnable", "won")
    assert second == {**lost, "verdict": "unwinnable"}
    assert (third["verdict"], third["moves"]) == ("winnable", [])


def test_solve_stops_when_the_time_is_up(run, file, monkeypatch):
    clock = itertools.count()
    monkeypatch.setattr(time, "process_time", lambda: next(clock))
    assert run("solve", file(HARD), "--seconds", 5) == [{**HARD, "verdict": "unknown"}]
    assert next(clock) == 6


def test_solve_finds_the_shortest_win_and_the_best_score(run, file):
    opening = proof_of(deal("tripeaks/2"))[:3]
    games = (
        {"rules": "pyramid", "number": 3},
        {"rules": "tripeaks", "number": 2, "moves": list(map(str, opening))},
        {"rules": "tripeaks-nowrap", "number": 1},
    )
    plain, shortest, richest = (
        run("solve", file(*games), "--seconds", 600, *aim)
        for aim in ((), ["--shortest"], ["--best-score"])
    )
    assert "proven" not in plain[0]
    assert plain[2] == shortest[2] == richest[2] == {**games[2], "verdict": "unwinnable"}
    assert len(shortest[0]["moves"]) < len(plain[0]["moves"])
    assert richest[1]["score"] > shortest[1]["score"]
    assert all(answer["proven"] for answer in (*shortest[:2], *richest[:2]))
    ended = Session(deal("tripeaks/2"), [*opening, *map(parse_move, richest[1]["moves"])])
    assert (ended.outcome, ended.tally.points) == ("won", richest[1]["score"])


@pytest.mark.parametrize(
    ("aim", "proven", "found"),
    [
        ("--shortest", "in 34 moves. No win is shorter.", "only the shortest found"),
        ("--best-score", "is 415, and no win scores more.", "only the best found"),
    ],
)
def test_solve_says_whether_its_line_is_proven(file, capsys, monkeypatch, aim, proven, found):
    clock = itertools.count()
    monkeypatch.setattr(time, "process_time", lambda: next(clock))
    for seconds, words in (("100000", proven), ("12", found)):
        main(["solve", file({"rules": "pyramid", "number": 3}), aim, "--seconds", seconds])
        assert words in capsys.readouterr().out


def test_a_game_without_best_lines_is_refused_before_any_work(file, capsys):
    assert main(["solve", file({"rules": "golf", "number": 1}, HARD), "--shortest"]) == 2
    output, complaint = capsys.readouterr()
    assert not output
    assert "2: Klondike has no search for the shortest win or the best score." in complaint


def test_with_no_score_solve_makes_the_line_short_unasked(run, file, capsys, monkeypatch):
    monkeypatch.setattr("game.cli.solve.PAGE_BUDGET", 3_000)
    dealt, typed = deal("freecell/4"), {"rules": "freecell", "number": 4}
    (answer,) = run("solve", file(typed), "--seconds", 600)
    assert Session(dealt, map(parse_move, answer["moves"])).outcome == "won"
    assert len(answer["moves"]) < len(complete(tidy_line(dealt.game, dealt.start, proof_of(dealt))))
    assert main(["solve", file(typed), "--best-score"]) == 2
    assert "FreeCell has no score." in capsys.readouterr().err


def test_solve_for_people(file, capsys):
    assert main(["solve", file({"rules": "tripeaks", "number": 1})]) == 0
    assert capsys.readouterr().out.startswith("TriPeaks, deal 1: winnable in ")


def test_daily_gives_a_line_a_day(run):
    days = run("daily", "klondike-draw3", "2028-02-28", "--days", 3)
    assert [day["date"] for day in days] == ["2028-02-28", "2028-02-29", "2028-03-01"]
    number = daily_deal([*daily_series()][2], datetime.date(2028, 2, 29)).number
    (dealt,) = run("deal", "klondike-draw3", number)
    assert days[1] == {**dealt, "date": "2028-02-29", "dealt": "winnable"}


def test_daily_is_for_today_by_default(run):
    before = datetime.datetime.now().astimezone().date()
    date = datetime.date.fromisoformat(run("daily", "tripeaks")[0]["date"])
    assert (date - before).days in (0, 1)


def test_rates_counts_what_the_other_commands_give(run, file):
    (rates,) = run("rates", "tripeaks-nowrap", "--deals", 8, "--first", 5)
    deals = file(*({"rules": "tripeaks-nowrap", "number": number} for number in range(5, 13)))
    won = {"solver": sum(each["verdict"] == "winnable" for each in run("solve", deals))}
    for player in ("hint", "simple"):
        won[player] = sum(each["won"] for each in run("autoplay", deals, "--player", player))
    for name, count in won.items():
        assert rates[name] == rate(count, 0, 8)._asdict()


def test_rates_counts_unknowns_apart_and_shows_progress(capsys):
    command = "rates klondike-draw1 --deals 2 --budget 1 --players solver"
    assert main(command.split()) == 0
    out, err = capsys.readouterr()
    assert out.endswith("0.0% won (0 of 2), 95% interval 0.0% to 100.0%, 2 unknown\n")
    assert err.endswith("2 of 2 deals\n")


def test_wilson_intervals():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
    assert rate(60, 21, 263)[3:] == (wilson(60, 263)[0], wilson(81, 263)[1])


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("solve - --seconds 0", "seconds above 0"),
        ("solve - --seconds nan", "seconds above 0"),
        ("daily tripeaks-nowrap", "have a daily deal"),
        ("daily tripeaks 2026-02-30", "not a day of the calendar"),
        ("daily tripeaks 2025-12-31", "no daily deal"),
        (f"daily tripeaks {LAST_DAY} --days 2", "past the last daily deal"),
        ("daily tripeaks --days 0", "whole number from 1"),
        ("daily tripeaks --days 1,5", "whole number from 1"),
        ("rates tripeaks --deals many", "whole number from 1"),
        ("rates tripeaks --first 99999999999999999999 --deals 2", "out of range"),
        ("rates tripeaks --players solver,me", "“me” is not one of solver, hint, simple"),
    ],
)
def test_bad_input(command, cause, capsys):
    assert main(command.split()) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err
