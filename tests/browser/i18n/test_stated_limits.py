"""The site states the server's figures. These tests need no browser."""

import json
import re
from pathlib import Path

import pytest

from zolik.local.accounts.attempts import FAMILIAR_MS
from zolik.protocol.bots import MOST_BOTS
from zolik.protocol.conduct import REPORT_DAYS
from zolik.protocol.rooms import MOST_MEMBERS, MOST_ROOMS
from zolik.protocol.talk import TALK_DAYS
from zolik.protocol.views import FIRST_RATING
from zolik.rules.turn import MOST_REMAKES
from zolik.service.accounts.guest_sweep import ABSENCE_MS, DAY_MS
from zolik.service.core.limits import MOST_WRONG_CODES, MOVES_A_MATCH
from zolik.service.lobby.adjourning import MOST_ADJOURNED
from zolik.service.rooms.room_tables import MOST_TABLES
from zolik.service.rooms.storage import IDLE_LIFE_MS
from zolik.service.tables.parts import ADJOURNED_LIFE_MS, WAIT_FOR_ALL_MS
from zolik.service.tables.table import MOST_TIMEOUTS
from zolik.service.tournaments.entries import MOST_ENTRANTS
from zolik.service.tournaments.player_tournaments import MOST_ENTERED, MOST_ORGANISED

SOURCE = Path(__file__).parents[3] / "web/src"
STATED = {
    "limit.bots": [MOST_BOTS],
    "limit.tournaments": [MOST_ORGANISED],
    "limit.entries": [MOST_ENTERED],
    "limit.entrants": [MOST_ENTRANTS],
    "limit.rooms": [MOST_ROOMS],
    "limit.members": [MOST_MEMBERS],
    "limit.room_tables": [MOST_TABLES],
    "limit.adjourned": [MOST_ADJOURNED],
    "faq.roomText": [IDLE_LIFE_MS // DAY_MS // 365, MOST_MEMBERS, MOST_ROOMS, ABSENCE_MS // DAY_MS],
    "faq.adjournText": [ADJOURNED_LIFE_MS // DAY_MS, WAIT_FOR_ALL_MS // DAY_MS],
    "faq.talkText": [TALK_DAYS],
    "privacy.roomsText": [TALK_DAYS],
    "talk.kept": [TALK_DAYS],
    "adjourn.text": [ADJOURNED_LIFE_MS // DAY_MS],
    "faq.guestText": [ABSENCE_MS // DAY_MS],
    "privacy.guestsText": [ABSENCE_MS // DAY_MS],
    "faq.limitsText": [
        MOST_BOTS,
        MOST_ORGANISED,
        MOST_ENTERED,
        MOST_ENTRANTS,
        MOST_WRONG_CODES,
        MOVES_A_MATCH,
    ],
    "privacy.conductText": [REPORT_DAYS],
    "conduct.kept": [REPORT_DAYS],
    "privacy.logsText": [FAMILIAR_MS // DAY_MS],
}


@pytest.mark.parametrize("language", ["cs", "en"])
def test_the_sentences_state_the_servers_limits(language):
    messages = {}
    for file in SOURCE.rglob("*messages.json"):
        messages |= json.loads(file.read_text(encoding="utf-8"))
    unspaced = {
        key: re.sub(r"(?<=\d)[\s,](?=\d)", "", messages[f"{key}:{language}"]) for key in STATED
    }
    assert {key: list(map(int, re.findall(r"\d+", unspaced[key]))) for key in STATED} == STATED


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("most_bots", MOST_BOTS),
        ("most_remakes", MOST_REMAKES),
        ("most_timeouts", MOST_TIMEOUTS),
        ("first_rating", FIRST_RATING),
    ],
)
def test_the_site_takes_a_constant_of_the_servers_from_the_schema(name, value):
    code = "".join(file.read_text(encoding="utf-8") for file in SOURCE.rglob("*.ts*"))
    schema = json.loads((SOURCE / "protocol/schema.json").read_text(encoding="utf-8"))
    assert schema["x-limits"][name] == value
    assert f"LIMITS.{name}" in code
    assert f"const {name.upper()}" not in code
