"""Sets the sentences that head a review beside its proof and its figures."""

import re

from game.coach.report import Label
from game.moves import DRAW

PRAISE = "So far, so good|Keep playing|Well played|nothing wrong|have played well"
PLAYED_DOWN = (
    "[Nn]o big mistake|only small|Too few of|hardly mattered|Too early|little to say"
    "|Play some cards"
)


def contradictions(session, found):
    """The names of the rules that the review breaks."""
    text = f"{found.verdict}. {found.takeaway} {found.summary} {found.books}"
    notes = found.notes + found.remarks
    mistakes = [note for note in notes if note.label is Label.MISTAKE]
    is_won, is_lost = session.game.is_won(session.position), found.lost_from is not None
    has_ended = is_won or bool(re.search("game ended|cards? short", text))
    only_drew, best = set(session.moves) <= {DRAW}, max(found.chances)
    figures = [int(figure) for figure in re.findall(r"\d+", found.books)]
    given_away = re.search(r"choices took away (\d+)", found.books)
    named = re.search(r"[Mm]oves? ([\d, and]+)", found.takeaway)
    of_its_theme = [note.move for note in notes if note.line and note.theme == found.takeaway_theme]

    def says(pattern):
        return bool(re.search(pattern, text))

    rules = {
        "hope for a lost game": says("So far|still be won|Play some cards") and is_lost,
        "hope after the end": says("So far|still be won|could not tell whether a") and has_ended,
        "a loss without a proof": says("[Nn]o win is left|no way to win|never win") and not is_lost,
        "doubt of a promised win": says("never winnable|ever was one") and found.dealt != "random",
        "praise of a costly game": says(PRAISE) and (found.cost >= 0.04 or mistakes),
        "praise of a low mark": says(PRAISE) and found.accuracy is not None and found.accuracy < 90,
        "praise without a mark": says(PRAISE) and found.accuracy is None,
        "praise of drawing": only_drew and (says(PRAISE) or (found.accuracy or 0) >= 90),
        "a great cost played down": says(PLAYED_DOWN) and (found.cost >= 0.15 or mistakes),
        "a small cost played up": says("added up|hard way") and found.cost < 0.045,
        "a high mark for a win thrown away": found.cost > best / 2 and (found.accuracy or 0) > 65,
        "a mark for nothing": best < 0.01 and found.accuracy is not None,
        "no mark for a cost": found.cost >= 0.15 and found.accuracy is None,
        "bad luck before a loss": says("nothing wrong") and not (is_lost or has_ended),
        "a win that is none": says("You won|Well played|good win") != is_won,
        "decided by no mistake": says("decided it")
        and found.lost_at not in [note.move for note in mistakes],
        "a lost deal that was not": says("could not be won") and found.lost_at != 0,
        "credit for drawing": only_drew and found.credit,
        "a figure past 100": max(figures, default=0) > 100,
        "a cost past the stake": given_away and int(given_away[1]) > round(100 * found.start),
        "a note past its stake": any(n.cost > found.chances[n.move - 1] + 1e-9 for n in notes),
        "a sure win that is not": says("wins 100 of") and found.start < 1,
        "a sure win that was not lost": says("let it go|got away") and not (is_lost and best == 1),
        "bad luck that was good": says("Bad luck") and has_ended and found.luck >= 0,
        "luck in a picked deal": found.dealt.is_by_level
        and not session.game.is_open
        and (says("[Ll]uck") or any(note.label is Label.UNLUCKY for note in notes)),
        "other moves than the notes": named
        and list(map(int, re.findall(r"\d+", named[1]))) != of_its_theme,
        "circles that nobody went in": says("led back")
        and len({stage.position for stage in session.stages}) == len(session.stages),
    }
    return [name for name, is_broken in rules.items() if is_broken]
