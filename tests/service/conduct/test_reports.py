"""Reports: making them, the operator's side, and their end."""

import pytest

from tests.support.export import exported
from tests.support.world import DAY, SECOND
from zolik.protocol import conduct
from zolik.protocol.replies import Refusal
from zolik.service.conduct.reports import close_report, list_reports
from zolik.service.core import limits


def listed(world, **which):
    found, after = list_reports(world.platform, limit=7, **which)
    while after:
        more, after = list_reports(world.platform, limit=7, after=after, **which)
        found += more
    return found


def stored(world):
    """The items of reports that were ever written and are still there."""
    keys = {key for writes in world.store.commits for key in writes}
    items = (world.store.real.get(key) for key in keys if key.partition.startswith("report"))
    return [item for item in items if item]


def test_the_operator_reads_a_report_and_closes_it(world):
    jana, petr = world.rated()
    jana.ok("report", player=petr.id, reason=" Zdržuje\n\tpartii. ", table=jana.table)
    world.wait(1)
    petr.ok("report", player=jana.id, reason="Podvádí.")
    first, second = listed(world)
    said = first.reporter, first.player, first.reason, first.table, first.closed_at
    assert said == (jana.id, petr.id, "Zdržuje partii.", jana.table, None)
    closed = close_report(world.platform, f" {first.id.upper()} ")
    world.wait(SECOND)
    assert close_report(world.platform, first.id) == closed
    assert closed.closed_at == world.time - SECOND
    assert (listed(world), listed(world, closed=True)) == ([second], [closed])
    assert listed(world, about=petr.id) == [closed]
    with pytest.raises(Refusal, match="No report"):
        close_report(world.platform, "0")


def test_a_resend_makes_no_second_report_and_spends_nothing(world):
    jana, petr = world.guest(), world.guest()
    for _ in range(limits.DAILY["reports"][0] + 1):
        world.connect(jana.token).ok("report", id="r", player=petr.id, reason="Nadává.")
    assert len(listed(world)) == 1


@pytest.mark.parametrize("reason", ["", " \n", "\u200b", "\x1b[2J", "a\x00", "a" * 501, 7, None])
def test_a_reason_is_one_line_of_text(sqlite_world, reason):
    jana, petr = sqlite_world.connect(), sqlite_world.connect()
    refusal = jana.send("report", player=petr.id, reason=reason)
    assert (refusal["code"], refusal["field"]) == ("bad_request", "reason")


def test_a_reason_keeps_its_words_and_cannot_turn_the_operators_text_round():
    assert conduct.parse_reason("<b>\u202ez\u030c</b> 👩\u200d🌾") == "<b>ž</b> 👩\u200d🌾"


def test_a_report_names_only_a_match_of_the_two(world):
    (jana, petr), eva = world.rated(), world.connect()
    for caller, player in ((jana, eva), (eva, petr)):
        assert (
            caller.refused("report", player=player.id, reason="?", table=jana.table) == "not_found"
        )


def test_deleting_a_bot_does_not_rid_its_owner_of_a_report(world):
    jana, owner = world.connect(), world.connect()
    bot = owner.make_bot("Robot")
    jana.ok("report", player=bot.id, reason="Zdržuje.")
    owner.ok("delete_bot", bot=bot.id)
    world.wait(10 * SECOND)
    assert [report.player for report in listed(world, about=owner.id)] == [bot.id]


def test_a_report_is_kept_for_its_time_and_no_longer(world):
    jana, petr = world.connect(), world.connect()
    jana.ok("report", player=petr.id, reason="Podvádí.")
    end = world.time + conduct.REPORT_DAYS * DAY
    world.wait(end - world.time - 1)
    [report] = listed(world)
    close_report(world.platform, report.id)
    assert [item.expires_at for item in stored(world)] == [end // SECOND + 1] * 4
    world.wait(1)
    assert listed(world, closed=True) == exported(jana)["reports"] == []
    with pytest.raises(Refusal, match="No report"):
        close_report(world.platform, report.id)


def test_an_account_and_its_bots_share_a_days_limit_and_a_total(sqlite_world):
    world, (a_day, _) = sqlite_world, limits.DAILY["reports"]
    owner, petr = world.connect(), world.connect()
    bot = owner.make_bot("Robot")
    longest = {"player": petr.id, "reason": "🃏" * conduct.LONGEST_REASON}
    for _ in range(conduct.MOST_REPORTS // a_day):
        for number in range(a_day):
            (owner, bot)[number % 2].ok("report", **longest)
        refusal = owner.send("report", **longest)
        assert (refusal["code"], refusal["limit"]) == ("rate_limited", "reports")
        world.wait(DAY)
    refusal = bot.send("report", **longest)
    assert (refusal["code"], refusal["limit"]) == ("not_allowed", "reports")
    assert len(exported(owner)["reports"]) == len(listed(world)) == conduct.MOST_REPORTS
    assert "reports" not in exported(bot)
    world.wait(conduct.REPORT_DAYS * DAY - conduct.MOST_REPORTS // a_day * DAY)
    bot.ok("report", **longest)
    owner.ok("delete_account")
    world.wait(60 * SECOND)
    assert stored(world) == []


def test_the_download_holds_ones_own_reports_and_only_a_count_of_the_others(world):
    jana, petr = world.connect(), world.connect()
    jana.ok("report", player=petr.id, reason="Podvádí.")
    own = {"at": world.time, "reporter": jana.id, "player": petr.id, "reason": "Podvádí."}
    assert exported(jana)["reports"] == [own | {"table": None, "closed_at": None}]
    assert exported(petr)["closed_reports_about"] == 0
    close_report(world.platform, listed(world)[0].id)
    document = exported(petr)
    assert document["closed_reports_about"] == 1
    assert jana.id not in str(document)


@pytest.mark.parametrize("deleted", [0, 1])
def test_a_report_is_erased_with_either_account(world, deleted):
    jana, petr = both = world.connect(), world.connect()
    for reason in ("Podvádí.", "Zdržuje."):
        jana.ok("report", player=petr.id, reason=reason)
    close_report(world.platform, listed(world)[0].id)
    assert len(stored(world)) == 8
    both[deleted].ok("delete_account")
    world.wait(10 * SECOND)
    assert stored(world) == []


def test_a_report_that_is_slower_than_an_erasure_is_not_left_behind(world):
    jana, petr = world.connect(), world.connect()

    def erase():
        petr.ok("delete_account")
        world.wait(5 * SECOND)

    world.store.before_commit = erase
    assert jana.refused("report", player=petr.id, reason="Podvádí.") == "not_found"
    assert stored(world) == []
