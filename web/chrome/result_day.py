"""The part of a daily's result that shows today: its ticks, the run, and the way on."""

from game.catalog import family_of
from game.daily.stars import stars_of
from game.deal import Deal
from game.wording.language import say, say_count
from web.browser.dom import Element, by_id, part, set_text, stamp_choice
from web.play.daily_record import DailyRecord, dailies_of
from web.wording.names import capitalised

from .star_row import star_row


def show_day(record: DailyRecord | None, deal: Deal) -> None:
    """No record for a deal that is no daily."""
    has_next = bool(record and record.next_daily(deal))
    has_day = bool(
        record and not has_next and deal.date and len(record.wins.get(deal.date, ())) > 1
    )
    by_id("result-day").hidden = record is None
    by_id("result-next-daily").hidden = not has_next
    by_id("result-share-day").hidden = not has_day
    by_id("result-share").hidden = has_day
    by_id("result-next-deal").hidden = has_next
    by_id("result-next-deal").classList.toggle("primary", not has_day)
    if record:
        dailies, left = dailies_of(record.latest_day), record.left_on(record.latest_day)
        set_text(by_id("result-today"), _today(len(dailies), len(left)))
        run = say_count("{count} day in a row", "{count} days in a row", record.run.current)
        set_text(by_id("result-run"), run if record.run.current else "")
        by_id("result-best-run").hidden = not record.run_is_a_record
        ticks = (_tick(record, one, is_left=one in left) for one in dailies)
        by_id("result-dailies").replaceChildren(*ticks)


def _today(dailies: int, left: int) -> str:
    if not left:
        return say("All done for today")
    if left == dailies:
        return say("Today’s are waiting")
    return say("Today: {done} of {all}", done=dailies - left, all=dailies)


def _tick(record: DailyRecord, deal: Deal, *, is_left: bool) -> Element:
    game, win = deal.game, record.win_of(deal)
    name = capitalised(game.variant) if len(family_of(game).dailies) > 1 else game.title
    status = "" if win else say("Play") if is_left else say("Done")
    tick = stamp_choice("result-daily", game.name, name=name, status=status)
    tick.toggleAttribute("data-won", bool(win))
    if win:
        part(tick, "status").append(star_row(sum(stars_of(win))))
    return tick
