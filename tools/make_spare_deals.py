"""Checks every spare deal, and replaces those that no longer have their level.

    python -m tools.make_spare_deals [RULES ...]

Run it for a new rule set, and after a change to a hint, its weights, a solver or a simple player.
"""

import argparse
import random
from collections.abc import Iterator

from game.catalog import CATALOG
from game.deal import LEVELS, Dealt, numbered
from game.dealer import (
    LAST_RANDOM_NUMBER,
    SPARES_FILE,
    level_of,
    qualifies,
    spare_numbers,
    spare_row_name,
    winnable_deal,
)
from game.jobs import complete
from game.rules import AnyGame
from tools.game_data import data_folder

PER_LEVEL = 24
ROWS = (None, *LEVELS)


def spares(game: AnyGame) -> dict[Dealt | None, list[int]]:
    rng = random.Random(game.name)
    of_any_level = _quickly_found(game, None, rng, [])
    rows = {None: of_any_level, Dealt.EASY: _quickly_found(game, Dealt.EASY, rng, of_any_level)}
    # One game by the hint tells these two apart, so they are looked for together.
    rows |= {Dealt.MEDIUM: [], Dealt.HARD: []}
    taken = {number for row in rows.values() for number in row}
    candidates = _candidates(game, rng)
    while any(len(row) < PER_LEVEL for row in rows.values()):
        if (number := next(candidates)) not in taken:
            taken.add(number)
            level = complete(level_of(numbered(game, number)))
            if level and len(rows[level]) < PER_LEVEL:
                rows[level].append(number)
    return rows


def _quickly_found(
    game: AnyGame, level: Dealt | None, rng: random.Random, taken: list[int]
) -> list[int]:
    old = (number for number in spare_numbers(game, level) if number not in taken)
    row = [number for number in old if complete(qualifies(numbered(game, number), level))]
    while len(row) < PER_LEVEL:
        number = complete(winnable_deal(game, rng, level)).number
        if number and number not in row + taken:
            row.append(number)
    return row[:PER_LEVEL]


def _candidates(game: AnyGame, rng: random.Random) -> Iterator[int]:
    yield from spare_numbers(game, Dealt.MEDIUM) + spare_numbers(game, Dealt.HARD)
    while True:
        yield rng.randint(1, LAST_RANDOM_NUMBER)


def main() -> None:
    games = [game for game in CATALOG.values() if game is game.dealt_face_down()]
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("rules", nargs="*", help="the rule sets; by default, all")
    chosen = parser.parse_args().rules or [game.name for game in games]
    if unknown := set(chosen) - {game.name for game in games}:
        parser.error(f"not a face-down rule set: {', '.join(sorted(unknown))}")
    table = {(game, level): [*spare_numbers(game, level)] for game in games for level in ROWS}
    for game in (CATALOG[name] for name in chosen):
        table |= {(game, level): row for level, row in spares(game).items()}
        lines = (
            " ".join([spare_row_name(rules, level), *map(str, row)]) + "\n"
            for (rules, level), row in table.items()
            if rules.family == game.family
        )
        folder = data_folder(type(game))
        folder.mkdir(exist_ok=True)
        (folder / SPARES_FILE).write_text("".join(lines), "utf-8", newline="\n")
        print(game.name, flush=True)


if __name__ == "__main__":
    main()
