"""The judge of `runs`, with TriPeaks' hint."""

from ..runs.judge import RunJudge
from .hint import HINT

JUDGE = RunJudge(HINT)
