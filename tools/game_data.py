"""Where the tools write what they make for a game."""

import inspect
from pathlib import Path

from game.rules import AnyGame


def data_folder(game: type[AnyGame]) -> Path:
    """The folder that `Game.read_data` reads."""
    return Path(inspect.getfile(game)).with_name("data")
