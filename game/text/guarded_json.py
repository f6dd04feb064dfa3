"""JSON that a person brings: pasted, imported, or left in the browser's storage.

In Pyodide, deeply nested JSON does not raise an exception: it kills the interpreter.
"""

import json
import re
from typing import Any

from ..errors import InputError
from ..phrase import say

_DEEPEST = 20
_UP_TO_A_BRACKET = re.compile(r'(?:[^"\[\]{}]++|"(?:[^"\\]++|\\.)*+")*+([\[\]{}])', re.DOTALL)


class TooDeepError(InputError):
    """JSON that is not safe to decode."""


class GuardedDecoder(json.JSONDecoder):
    """Use it as `json.loads(text, cls=GuardedDecoder)`."""

    def raw_decode(self, s: str, idx: int = 0) -> tuple[Any, int]:
        if s.startswith(("[", "{"), idx):
            _check_depth(s, idx)
        return super().raw_decode(s, idx)


def _check_depth(text: str, start: int) -> None:
    depth = 0
    while found := _UP_TO_A_BRACKET.match(text, start):
        depth += 1 if found[1] in "[{" else -1
        if depth > _DEEPEST:
            raise TooDeepError(say("It is nested more deeply than anything that Fair Deal writes."))
        if depth == 0:
            return
        start = found.end()
