"""The command line on a full disk, with a closed stream, and with too much input."""

import errno
import json
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import deal_file, rates, site
from game.cli.main import main

GOOD = '{"rules": "tripeaks", "number": 1}\n'
RATES = "rates tripeaks --deals 1 --players simple --json"

needs_devices = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")


@pytest.fixture
def shell(pytestconfig):
    """A real process with buffered output, since Python flushes once more as it exits."""

    def run(line):
        script = f'fairdeal() {{ "$0" -ES -m game "$@"; }}; {line}'
        command = ["sh", "-c", script, sys.executable]
        done = subprocess.run(
            command, cwd=pytestconfig.rootpath, capture_output=True, text=True, check=False
        )
        return done.returncode, done.stdout, done.stderr

    return run


@needs_devices
@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("fairdeal deal tripeaks 1 >/dev/full", 1, "Cannot write the output: No space left"),
        ("fairdeal --help >/dev/full", 1, "Cannot write the output: No space left"),
        ("fairdeal deal tripeaks 1 >&-", 1, "Cannot write the output: it is closed"),
        ("fairdeal hint --help >&-", 1, "Cannot write the output: it is closed"),
        ("fairdeal hint - <&-", 2, "Cannot read standard input: it is closed"),
        ("fairdeal hint /dev/zero", 2, "A file may be at most 100 MB"),
        ("yes '' 2>&- | fairdeal hint - --rules tripeaks", 2, "A file may be at most 100 MB"),
    ],
)
def test_a_failure_is_one_line(shell, line, status, message):
    got, output, errors = shell(line)
    assert (got, output, errors.count("\n")) == (status, "", 1)
    assert errors.startswith(f"fairdeal: {message}")


@needs_devices
@pytest.mark.parametrize("broken", ["2>/dev/full", "2>&-"])
def test_a_broken_standard_error_changes_neither_answer_nor_status(shell, broken):
    assert shell(f"fairdeal deal spider 1 {broken}") == (2, "", "")
    status, output, _ = shell(f"fairdeal {RATES} {broken}")
    assert (status, json.loads(output)["simple"]["deals"]) == (0, 1)


@needs_devices
def test_a_reader_that_stops_early_is_no_failure(shell):
    line = "{ fairdeal daily tripeaks 2026-01-01 --days 5000; echo $? >&2; } | head -c 8"
    assert shell(line) == (0, "TriPeaks", "0\n")


@needs_devices
def test_export_to_a_full_disk_names_the_cause_once(tmp_path, monkeypatch, capsys):
    built, folder = tmp_path / "built", tmp_path / "export"
    for root in (built, folder):
        (root / "app-1").mkdir(parents=True)
    for name in ("index.html", "app-1/python.zip"):
        (built / name).write_text("some bytes")
        (folder / name).symlink_to("/dev/full")
    monkeypatch.setattr(site, "SITE", built)
    assert main(["export", str(folder)]) == 1
    expected = f"fairdeal: cannot write to {folder}: No space left on device\n"
    assert capsys.readouterr() == ("", expected)


def test_rates_when_the_system_has_no_room_for_its_processes(monkeypatch, capsys):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(rates, "Pool", refuse)
    assert main(RATES.split()) == 1
    assert capsys.readouterr() == ("", "fairdeal: Cannot go on: No space left on device.\n")


def test_one_deal_too_many_is_refused_before_any_is_read(tmp_path, capsys):
    (file := tmp_path / "deals").write_text("\n" + "{}\n" * 250_001)
    assert main(["hint", str(file)]) == 2
    assert "line 250002: A file may hold at most 250,000 deals." in capsys.readouterr().err


def test_a_file_just_within_both_limits_is_answered(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(deal_file, "DEAL_LIMIT", 3)
    monkeypatch.setattr(deal_file, "MEGABYTE_LIMIT", 1)
    (file := tmp_path / "deals").write_bytes((GOOD * 3).ljust(1024 * 1024, "\n").encode())
    assert main(["autoplay", str(file), "--player", "simple"]) == 0
    assert capsys.readouterr().out.count("\n") == 3


def test_a_line_break_in_a_name_does_not_make_a_second_line(capsys):
    assert main(["hint", "two\nlines"]) == 2
    assert capsys.readouterr().err.count("\n") == 1
