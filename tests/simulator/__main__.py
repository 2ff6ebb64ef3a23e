"""python -m tests.simulator --seeds N [--first S] [--processes P] [--trace]"""

import argparse
import sys
import time

from tests.simulator.campaign import Campaign


def _at_least(lowest):
    def whole_number(text):
        if int(text) < lowest:
            raise argparse.ArgumentTypeError(f"must be at least {lowest}")
        return int(text)

    return whole_number


def main():
    parser = argparse.ArgumentParser(
        prog="python -m tests.simulator", description="Run the handlers under seeded faults."
    )
    parser.add_argument("--seeds", type=_at_least(1), required=True, help="how many to run")
    parser.add_argument("--first", type=_at_least(0), default=0, help="the first seed")
    parser.add_argument("--processes", type=_at_least(1), default=1)
    parser.add_argument("--trace", action="store_true", help="print every step, in one process")
    options = parser.parse_args()

    seeds = range(options.first, options.first + options.seeds)
    started, campaign = time.monotonic(), Campaign()
    for outcome in campaign.run(seeds, options.processes, echo=print if options.trace else None):
        if outcome.failure:
            print(outcome.failure, flush=True)
        if (outcome.seed - seeds.start + 1) % 500 == 0:
            print(f"… up to seed {outcome.seed}", file=sys.stderr, flush=True)
    print(campaign.report())
    print(f"{time.monotonic() - started:.0f} s, of which {campaign.cpu_seconds:.0f} s on a CPU")
    return 1 if campaign.failures else 0


if __name__ == "__main__":
    sys.exit(main())
