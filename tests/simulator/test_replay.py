"""A seed is all that it takes to see a run again."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.simulator.campaign import Campaign, first_to_catch, simulate

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]


def _command(*arguments, hash_seed=0):
    return subprocess.run(
        [sys.executable, "-m", "tests.simulator", *arguments],
        cwd=ROOT,
        env=os.environ | {"PYTHONHASHSEED": str(hash_seed), "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


def _trace(seed, plant=None):
    lines = []
    simulate(seed, plant, lines.append)
    return lines


def test_a_seed_takes_the_same_steps_whatever_ran_before_it():
    traces = {seed: _trace(seed) for seed in range(4)}
    assert {seed: _trace(seed) for seed in reversed(traces)} == traces
    assert len({tuple(trace) for trace in traces.values()}) == len(traces)


@pytest.mark.parametrize(("hash_seed", "processes"), [(1, 1), (2, 2)])
def test_seeds_run_the_same_in_other_processes_with_other_hashes(hash_seed, processes, tmp_path):
    campaign, kept = Campaign(), tmp_path / "counts.txt"
    list(campaign.run(range(15)))
    options = ["--seeds", "15", "--processes", str(processes), "--report", str(kept)]
    done = _command(*options, hash_seed=hash_seed)
    assert done.returncode == 0, done.stdout + done.stderr
    assert campaign.report() in done.stdout
    assert kept.read_text(encoding="utf-8").rstrip() == campaign.report()


def test_a_failure_gives_its_seed_and_a_command_that_replays_it():
    plant = "table-condition-dropped"
    caught = first_to_catch(plant, range(100))
    *_, violation, verdict, command = caught.failure.splitlines()
    assert verdict.startswith(f"Seed {caught.seed} failed: {caught.broken}.")

    _python, *arguments = shlex.split(command)
    assert arguments[:2] == ["-m", "tests.simulator"]
    again = _command(*arguments[2:], hash_seed=3)
    assert again.returncode == 1
    assert again.stdout.startswith("\n".join(_trace(caught.seed, plant)))
    assert f"{violation}\n{verdict}\n{command}\n" in again.stdout


@pytest.mark.parametrize("arguments", [("--seeds", "0"), ("--seeds", "1", "--plant", "weeds")])
def test_a_bad_option_is_named(arguments):
    done = _command(*arguments)
    assert done.returncode == 2
    assert f"argument {arguments[-2]}" in done.stderr
