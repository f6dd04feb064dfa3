"""The judge of `streaks`, with TriPeaks' hint."""

from ..streaks.judge import StreakJudge
from .hint import HINT

JUDGE: StreakJudge = StreakJudge(HINT)
