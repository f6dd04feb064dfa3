"""How each shipped network is made. A network comes after the one that it starts from."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.games.golf.hint import network as golf_network
from game.games.golf.rules import Golf
from game.games.klondike.hint.network import DESIGN
from game.games.klondike.hint.search import Effort
from game.games.klondike.hint.state import UNLIMITED
from game.games.klondike.rules import Klondike
from game.games.spider.hint import design as spider_design
from game.games.spider.hint import search as spider_search
from game.games.spider.rules import Spider
from game.games.tripeaks.hint import network as tripeaks_network
from game.games.tripeaks.rules import TriPeaks
from game.network import Design
from tools.game_data import data_folder

from .klondike import selfplay as klondike
from .klondike.selfplay import SelfPlaySettings
from .model import duel_loss
from .spider import selfplay as spider
from .streaks import golf, selfplay, tripeaks
from .streaks.compiled_runs import rule_arrays
from .trainer import Course, Emphasis, SelfPlay


class Recipe(NamedTuple):
    folder: Path
    """Where the game looks for its weights."""
    starts_from: str | None
    """Another recipe, or None for random weights."""
    courses: Sequence[Course]
    """Each goes on from the one before."""


def _of_runs(design: Design, play: SelfPlay, games: int, rate: float, uses: int) -> list[Course]:
    """A long course, and a short one that lets the weights settle."""
    # Without the last two settings, most of the network's units die.
    emphasis = Emphasis(gap_weight=10, idleness_weight=0.1, mixing_pace=1 / design.blocks)
    course = Course(
        design, play, games, rate, uses, memory=50_000, emphasis=emphasis, pair_loss=duel_loss
    )
    gentler = emphasis._replace(weight_decay=0.01, idleness_weight=0.01)
    return [course, course._replace(games=games // 5, rate=0.0005, emphasis=gentler)]


def _tripeaks(*, wraps: bool, games: int, rate: float) -> list[Course]:
    rules = rule_arrays(TriPeaks(wraps=wraps, is_open=False), tripeaks.describe)
    play = partial(selfplay.play, rules, 40)
    return _of_runs(tripeaks_network.design(wraps), play, games, rate, uses=1)


def _golf(kings: str, *, games: int, rate: float) -> list[Course]:
    """Its games have many runs and are slow to play, so more is learned from each."""
    game = Golf(kings, is_open=False)
    play = partial(selfplay.play, rule_arrays(game, golf.describe), game.tableau.stock_size)
    return _of_runs(golf_network.design(game), play, games, rate, uses=3)


def _klondike(settings: SelfPlaySettings, *, games: int, rate: float) -> Course:
    play = partial(klondike.play, settings)
    return Course(
        DESIGN, play, games, rate, uses=2.5, memory=100_000, emphasis=Emphasis(gap_weight=2)
    )


def _spider(suits: int, *, games: int, rate: float) -> Course:
    """Its games are noisy, so it leans on its own scores, and learns warily."""
    effort = spider_search.Effort(patience=80, most=400, limit=1500)
    settings = spider.SelfPlaySettings(suits, effort, trace=0.6, pairing=0.5, horizon=1)
    design, play = spider_design.DESIGN, partial(spider.play, settings)
    emphasis = Emphasis(
        gap_weight=2, weight_decay=0.1, idleness_weight=0.02, mixing_pace=2 / design.blocks
    )
    return Course(design, play, games, rate, uses=1.5, memory=300_000, emphasis=emphasis)


_TRIPEAKS = data_folder(TriPeaks) / "weights"
_GOLF = data_folder(Golf) / "weights"
_KLONDIKE = data_folder(Klondike) / "weights"
_SPIDER = data_folder(Spider) / "weights"

_DRAW3 = SelfPlaySettings(
    (3, 3), UNLIMITED, Effort(40, 300, 0.08, 1), trace=0.5, pairing=0.7, horizon=2
)
_DRAW1 = SelfPlaySettings(
    (1, 1), UNLIMITED, Effort(30, 200, 0.1, 1), trace=0.5, pairing=0.7, horizon=3
)
_THREE_PASSES = SelfPlaySettings(
    (3, 3), 2, Effort(20, 200, 0.01, 1), trace=0.7, pairing=0.3, horizon=3
)
_DEEPER = _THREE_PASSES._replace(effort=Effort(40, 300, 0.03, 1), pairing=0.5)

_SPIDER_START = (
    # A network that knows nothing never wins with four suits, so it starts with fewer.
    _spider(1, games=1_000, rate=0.003),
    _spider(2, games=4_000, rate=0.002),
    _spider(4, games=160_000, rate=0.0015),
)

RECIPES: Mapping[str, Recipe] = {
    "wrap": Recipe(_TRIPEAKS, None, _tripeaks(wraps=True, games=260_000, rate=0.003)),
    "nowrap": Recipe(_TRIPEAKS, "wrap", _tripeaks(wraps=False, games=90_000, rate=0.002)),
    "golf": Recipe(_GOLF, None, _golf("", games=100_000, rate=0.003)),
    "golf_nowrap": Recipe(_GOLF, "golf", _golf("-nowrap", games=45_000, rate=0.002)),
    "golf_deadking": Recipe(_GOLF, "golf_nowrap", _golf("-deadking", games=35_000, rate=0.002)),
    "draw3": Recipe(_KLONDIKE, None, [_klondike(_DRAW3, games=100_000, rate=0.003)]),
    "draw1": Recipe(_KLONDIKE, "draw3", [_klondike(_DRAW1, games=35_000, rate=0.002)]),
    "draw3_three_passes": Recipe(
        _KLONDIKE,
        "draw3",
        [
            _klondike(_THREE_PASSES, games=40_000, rate=0.002),
            _klondike(_DEEPER, games=45_000, rate=0.0015),
        ],
    ),
    "draw1_three_passes": Recipe(
        _KLONDIKE,
        "draw3_three_passes",
        [_klondike(_THREE_PASSES._replace(draws=(1, 1)), games=12_000, rate=0.002)],
    ),
    "one_pass": Recipe(
        _KLONDIKE,
        "draw1_three_passes",
        [_klondike(_THREE_PASSES._replace(draws=(1, 3), turnovers=0), games=30_000, rate=0.002)],
    ),
    "4suit": Recipe(_SPIDER, None, [*_SPIDER_START, _spider(4, games=52_000, rate=0.0001)]),
    "2suit": Recipe(_SPIDER, None, [*_SPIDER_START, _spider(2, games=56_000, rate=0.00025)]),
    "1suit": Recipe(_SPIDER, "2suit", [_spider(1, games=12_000, rate=0.0002)]),
}
