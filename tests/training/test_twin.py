"""The C++ twin against the Python, on views from seeded deals.

Where two ways to lay a hand are equally good, the two copies may pick different ones. So a few
candidates are on one side only, and those shares have bounds; all else is compared exactly.
"""

import ctypes
import json
import os
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

import numpy as np
import pytest

from training import check_review
from training.tune_expert import saved_networks
from training.twin import Twin
from training.twin.comparison import arguments_of, python_candidates, sample_views, twin_candidates
from zolik.opponents.discards import connectedness, least_connected
from zolik.opponents.expert import network
from zolik.opponents.solver.layings import Layings
from zolik.opponents.solver.masks import CARDS
from zolik.rules.cards import JOKER, value_of

pytestmark = pytest.mark.slow

WEIGHTS = Path(network.__file__).with_name(network.WEIGHTS)


@pytest.fixture(scope="module")
def compiler():
    """Root gets one installed. Anybody else without one gets a failure, never a skip."""
    name = os.environ.get("CXX", "c++")
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if name == "c++" and not shutil.which(name) and is_root and shutil.which("apt-get"):
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update"], env=quiet, check=False)
        subprocess.run(["apt-get", "install", "-y", "g++"], env=quiet, check=False)
    assert shutil.which(name), "Install a C++20 compiler, or name one in CXX."


@pytest.fixture(scope="module")
def twin(compiler, tmp_path_factory):
    twin = Twin(tmp_path_factory.mktemp("twin"))
    for four in (False, True):
        twin.use(saved_networks(WEIGHTS, four), four)
    return twin


@pytest.fixture(scope="module")
def views():
    return list(sample_views(300))


@pytest.fixture(scope="module")
def candidates(twin, views):
    """For each view that leaves a choice: the view, the Python's candidates and the twin's rows."""
    found = [(view, python_candidates(view)) for view in views]
    return [(view, ours, twin_candidates(twin, view)) for view, ours in found if ours]


def test_the_fullest_laying_leaves_as_many_cards(twin, views):
    seen = set()
    for view in views:
        layings = Layings(view)
        fullest = layings.fullest()
        left = layings.left_after(fullest) if fullest else -1
        assert twin.library.fewest_left(*arguments_of(view)) == left, (view.hand, view)
        seen.add((view.step, layings.opening, min(left, 1)))
    assert seen >= {
        (step, opening, left)
        for step in ("draw", "play")
        for opening, left in ((True, -1), (True, 1), (False, -1), (False, 0), (False, 1))
    }


def test_a_candidate_has_the_same_features(candidates):
    compared = {False: [], True: []}
    for view, ours, rows in candidates:
        for key in ours.keys() & rows.keys():
            theirs = rows[key][:-3].tolist()
            assert theirs == pytest.approx(ours[key].features, abs=1e-4), (view.hand, view)
            compared[ours[key].opened].append(theirs)
    # The sample proves nothing of a feature that it never moves. Only one cannot move: after the
    # opening, the number of turns until an opening is allowed.
    constant = {opened: sum(np.ptp(rows, axis=0) == 0) for opened, rows in compared.items()}
    assert constant == {False: 0, True: 1}


def test_both_weigh_nearly_the_same_candidates(candidates):
    every, one_sided = Counter(), Counter()
    for _, ours, rows in candidates:
        lays = any(candidate.pieces for candidate in ours.values())
        every[lays] += len(ours.keys() | rows.keys())
        one_sided[lays] += len(ours.keys() ^ rows.keys())
    assert one_sided[False] / every[False] < 0.002
    assert one_sided[True] / every[True] < 0.025


def test_the_networks_forecast_alike(candidates):
    units = [network.PENALTY_UNIT, network.PENALTY_UNIT, 1]
    for view, ours, rows in candidates[::10]:
        for key in ours.keys() & rows.keys():
            [forecast] = network.forecasts(
                len(view.opened), ours[key].opened, [rows[key][:-3].tolist()]
            )
            assert (rows[key][-3:] * units).tolist() == pytest.approx(forecast, abs=1e-2)


def test_the_greedy_player_sheds_an_equally_loose_card(twin, views):
    twin.library.greedy_discard.restype = ctypes.c_uint64
    alike = []
    for view in views:
        naturals = tuple(card for card in view.hand if card != JOKER)
        if naturals and view.step != "draw":
            rules, words, _ = arguments_of(view)
            theirs = CARDS[twin.library.greedy_discard(rules, words)]
            cards = (theirs, least_connected(view, Random(0)))
            alike.append(
                len({(connectedness(card, naturals), value_of(card)) for card in cards}) == 1
            )
    assert sum(alike) / len(alike) > 0.995


def test_in_the_twins_deals_the_expert_leads_normal_as_documented(twin):
    own, others, _ = twin.measure(2, False, 32_000).mean(0) * network.PENALTY_UNIT
    # docs/computer.md gives 15.5 ± 0.7. Another compiler's library shuffles other deals.
    assert others - own == pytest.approx(15.5, abs=1.5)


def test_four_seats_have_networks_of_their_own():
    networks = json.loads(WEIGHTS.read_text())
    for opened in (False, True):
        assert networks[network.name_of(4, opened)] != networks[network.name_of(2, opened)]


@pytest.mark.parametrize("seats", [2, 4])
def test_a_mistakes_real_gain_is_near_its_stated_cost(twin, seats):
    ratio, _ = check_review.ratio_of(check_review.played_out(twin, seats, "test", within=0.15))
    assert 0.7 < ratio < 1.3


def test_the_points_lost_in_a_classic_match_rank_the_levels():
    assert check_review.ranked(("easy", "normal", "expert"), "test", 0)[0]


def test_a_round_of_tuning_writes_weights_of_the_shape_in_use(compiler, tmp_path):
    def shapes(file):
        networks = json.loads(file.read_text())
        return {name: [np.shape(layer) for layer in layers] for name, layers in networks.items()}

    file = tmp_path / "weights.json"
    command = [sys.executable, "-m", "training.tune_expert", "--rounds", "1", "--measure", "40"]
    subprocess.run([*command, "--file", file], cwd=Path(__file__).parents[2], check=True)
    assert shapes(file) == {name: shapes(WEIGHTS)[name] for name in ("unopened", "opened")}
