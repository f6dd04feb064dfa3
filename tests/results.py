"""Made-up results, for the tests of all that is derived from them."""

from game.results.result import WON, Result


def result(index, ending=WON, **fields):
    plain = Result(
        id=f"{index:012x}",
        rules="tripeaks",
        deal=str(index + 1),
        ended=1_790_000_000_000 + index,
        ending=ending,
        seconds=100,
        moves=45,
        scheme="streaks",
        score=80,
        longest=6,
        helped=False,
        daily="",
    )
    return plain._replace(**fields)
