"""python -m tests.simulator --seeds N [--first S] [--processes P] [--plant F] [--trace]"""

import argparse
import sys
import time
from pathlib import Path

from tests.simulator.campaign import COMMAND, Campaign
from tests.simulator.planted import PLANTS

_REPORT_EVERY = 500


def _at_least(lowest):
    def whole_number(text):
        if int(text) < lowest:
            raise argparse.ArgumentTypeError(f"must be at least {lowest}")
        return int(text)

    return whole_number


def main():
    parser = argparse.ArgumentParser(
        prog=COMMAND, description="Run the handlers under seeded faults."
    )
    parser.add_argument("--seeds", type=_at_least(1), required=True, help="how many to run")
    parser.add_argument("--first", type=_at_least(0), default=0, help="the first seed")
    parser.add_argument("--processes", type=_at_least(1), default=1)
    parser.add_argument("--trace", action="store_true", help="print every step, in one process")
    parser.add_argument("--plant", choices=PLANTS, help="break the service in this way first")
    parser.add_argument("--report", type=Path, help="a file for the counts so far")
    options = parser.parse_args()

    seeds = range(options.first, options.first + options.seeds)
    started, campaign = time.monotonic(), Campaign()
    echo = print if options.trace else None
    for outcome in campaign.run(seeds, options.processes, options.plant, echo):
        if outcome.failure:
            print(outcome.failure, flush=True)
        if campaign.seeds % _REPORT_EVERY == 0:
            print(f"… up to seed {outcome.seed}", file=sys.stderr, flush=True)
        if options.report and (campaign.seeds % _REPORT_EVERY == 0 or outcome.seed == seeds[-1]):
            options.report.write_text(campaign.report() + "\n", encoding="utf-8")
    print(campaign.report())
    print(f"{time.monotonic() - started:.0f} s, of which {campaign.cpu_seconds:.0f} s on a CPU")
    return 1 if campaign.failures else 0


if __name__ == "__main__":
    sys.exit(main())
