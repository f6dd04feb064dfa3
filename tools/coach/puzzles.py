"""Makes the starter puzzles, a few for each theme, and writes `game/coach/puzzles.json`.

python -m tools.coach.puzzles [FAMILY ...]

Run it after `tools.coach.calibrate`. A puzzle is a position of a careless game, with a short answer
that the coach prefers by far to a tempting plan, and that also wins more often when played out.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, chain, cycle, islice
from pathlib import Path

from game.catalog import CATALOG, FAMILIES
from game.coach import plans, puzzles
from game.coach.books import stretches
from game.coach.puzzles import Puzzle, set_up, starter_puzzles
from game.coach.report import Grade
from game.coach.tries import judge_try
from game.deal import numbered
from game.family import Family
from game.jobs import complete, stop_full_collections
from game.judge import judge_for
from game.moves import Moves
from game.session import Session

from .players import careless, true_gain

PATH = Path(puzzles.__file__).with_name(puzzles.FILE)

LEAST_COST = 0.07
LONGEST_PLAN = 10
USUAL_DEALS = 200


def _grade(puzzle: Puzzle, moves: Moves) -> Grade:
    session = Session(set_up(puzzle).deal, puzzle.moves + moves)
    return complete(judge_try(session, len(puzzle.moves))).grade


def fault(puzzle: Puzzle) -> str | None:
    """What is wrong with a puzzle, by the coach as it is now."""
    view = set_up(puzzle).view()
    answer = complete(plans.best_plan(view))
    if not 0 < len(answer) <= LONGEST_PLAN or answer[0] == puzzle.tempting[0]:
        return "the answer is too long, or begins like the tempting plan"
    judge = judge_for(view.game)
    to_go = list(
        map(view.game.cards_left, accumulate(answer, view.game.play, initial=view.position))
    )
    if to_go != sorted(to_go, reverse=True):
        return "the answer takes a card back, which is not for newcomers"
    if judge.lesson(view, answer, puzzle.tempting).theme.key != puzzle.theme:
        return "it teaches another theme"
    chance = complete(plans.chance_after(view, answer))
    if complete(plans.cost_of(view, answer, puzzle.tempting, chance)).at_least < LEAST_COST:
        return "the tempting plan costs too little"
    if (_grade(puzzle, answer), _grade(puzzle, puzzle.tempting)) != (Grade.GOOD, Grade.NOT_GOOD):
        return "a try is not judged as it should be"
    return None


def _temptations(session: Session) -> Iterator[tuple[int, Moves]]:
    """Where the player left the hint's plan, and the hint's second choices."""
    for stretch in stretches(session):
        if (view := session.view(stretch.start)).unseen:
            best, played = (
                complete(plans.best_plan(view)),
                session.moves[stretch.start : stretch.stop],
            )
            if (shared := plans.shared_moves(best, played)) < len(played):
                yield stretch.start + shared, played[shared:]
            if 0 < len(best) <= LONGEST_PLAN:
                for other in complete(judge_for(view.game).other_plans(view, best))[:1]:
                    yield stretch.start, other


def _candidates(session: Session) -> Iterator[Puzzle]:
    """By a first look, which is far cheaper than `fault`."""
    game, number = session.game, session.deal.number or 0
    for cursor, tempting in _temptations(session):
        view = session.view(cursor)
        if len(tempting) <= 2 * LONGEST_PLAN and plans.is_whole_plan(view, tempting):
            best = complete(plans.best_plan(view))
            better, worse = (complete(plans.chance_after(view, plan)) for plan in (best, tempting))
            if better - worse >= LEAST_COST:
                theme, _ = judge_for(game).lesson(view, best, tempting)
                yield Puzzle(theme.key, game.name, number, session.moves[:cursor], tempting)


def _wins_more(puzzle: Puzzle, redeals: int) -> bool:
    session = set_up(puzzle)
    answer = complete(plans.best_plan(session.view()))
    return true_gain(session, session.cursor, answer, puzzle.tempting, redeals) >= LEAST_COST


def made_for(family: Family, sizes: argparse.Namespace) -> list[Puzzle]:
    """Those that still hold stay. A deal gives one at most; a daily's rule sets are tried first."""
    own = (one for one in starter_puzzles() if CATALOG[one.rules].family == family.name)
    found = [one for one in own if not fault(one)]
    wanted = Counter({theme.key: sizes.each for theme in family.themes})
    wanted.subtract(one.theme for one in found)
    print(f"{family.name}: looking for {dict(+wanted)}", flush=True)
    usual = [series.game for series in family.dailies] or [family.default]
    closed = [game for game in family.rule_sets if not game.is_open]
    games = chain(islice(cycle(usual), USUAL_DEALS), cycle(closed))
    for number, game in enumerate(islice(games, sizes.deals), 1):
        if not +wanted:
            break
        if any(one.number == number for one in found):
            continue
        for puzzle in _candidates(careless(numbered(game, number))):
            if wanted[puzzle.theme] > 0 and not fault(puzzle) and _wins_more(puzzle, sizes.redeals):
                wanted[puzzle.theme] -= 1
                found.append(puzzle)
                break
    print(f"{family.name}: {len(found)} puzzles; still wanted: {dict(+wanted)}", flush=True)
    return sorted(found, key=lambda puzzle: (list(wanted).index(puzzle.theme), len(puzzle.moves)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("families", nargs="*", default=list(FAMILIES), metavar="FAMILY")
    parser.add_argument("--each", type=int, default=2, help="puzzles for each theme")
    parser.add_argument("--deals", type=int, default=3000, help="at most, for each game")
    parser.add_argument("--redeals", type=int, default=16, help="to play each puzzle out on")
    arguments = parser.parse_args()
    if unknown := set(arguments.families) - set(FAMILIES):
        parser.error(f"there is no game {min(unknown)}")
    stop_full_collections()
    made: list[Puzzle] = []
    for name, family in FAMILIES.items():
        kept = (one for one in starter_puzzles() if CATALOG[one.rules].family == name)
        made += made_for(family, arguments) if name in arguments.families else kept
    rows = (json.dumps(puzzle.to_json(), separators=(",", ":")) for puzzle in made)
    PATH.write_text("[\n" + ",\n".join(rows) + "\n]\n")


if __name__ == "__main__":
    main()
