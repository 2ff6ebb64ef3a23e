"""The rehearsal's scenes, in order. A new action needs a line in one, or the rehearsal fails."""

from tests.infra.rehearsal import (
    conduct,
    daily,
    guests,
    operating,
    playing,
    records,
    rooms,
    signing_out,
    tournaments,
)
from tests.infra.rehearsal.function import RehearsalFailed
from zolik.service.app import ACTIONS

SETTINGS = {"min_step_seconds": 2, "daily_matches": records.DAILY_MATCHES, "guests": guests.MOST}


def rehearse(account):
    playing.arriving(account)
    guests.reading(account)
    playing.every_other_action(account)
    playing.a_real_time_out(account)
    stalled = operating.a_table_that_loses_its_clock(account)
    records.bots_and_their_tokens(account)
    records.a_career_from_the_first_match_to_deletion(account)
    signing_out.a_reset_and_a_change_of_password(account)
    guests.signing_up_in_mid_match(account)
    rooms.a_room_from_its_link_to_its_score(account)
    daily.a_go_and_its_review(account)
    guests.staying_away(account)
    records.guessing_and_flooding(account)
    tournaments.one_that_runs_itself(account)
    tournaments.two_that_are_cancelled(account)
    conduct.a_block_and_a_report(account)
    operating.looking_after_the_site(account)
    operating.a_career_of_the_last_release(account)
    operating.a_ban(account)
    operating.mending_and_ending_a_table(account, stalled)
    if missed := set(account.gateway.routes) - account.gateway.routed:
        raise RehearsalFailed(f"the script never takes these routes: {sorted(missed)}")
    if missed := set(ACTIONS) - account.gateway.sent:
        raise RehearsalFailed(f"the script never sends these actions: {sorted(missed)}")
    playing.a_whole_match(account)
    account.check()
    for caller in (*account.functions.values(), account.operator):
        if unused := account.front.unused_grants(caller.role):
            raise RehearsalFailed(f"{caller.role} has grants that it never uses: {unused}")
