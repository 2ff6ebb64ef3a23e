"""Taking an order to a data folder or to a stage."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from zolik.cli.admin.terminal import REGION, fail, folder, on_this_machine, say

if TYPE_CHECKING:
    from zolik.handlers.orders import Order, Report, Verb


class Target(NamedTuple):
    data: Path | None
    stage: str | None
    region: str | None

    def give(self, verb: "Verb", subject: str | None = None, **more: Any) -> None:
        for line in self.ask(verb, subject, **more):
            say(line)

    def is_running(self) -> bool:
        from zolik.local.admin.ordering import is_served

        with on_this_machine():
            return self.stage is not None or is_served(folder(self.data))

    def ask(self, verb: "Verb", subject: str | None = None, **more: Any) -> tuple[str, ...]:
        from zolik.handlers.orders import Order

        data, stage, region = self
        if stage is not None and data is not None:
            fail("Give --data or --stage, not both.")
        if stage is None and region is not None:
            fail("--region goes with --stage.")
        order = Order(verb, subject or "", **more)
        report = _to_folder(order, data) if stage is None else _to_stage(order, stage, region)
        if report.error:
            fail(report.error)
        return report.lines


def _to_folder(order: "Order", data: Path | None) -> "Report":
    from zolik.local.admin.ordering import give_order

    with on_this_machine():
        return give_order(folder(data), order, _Warnings())


def _to_stage(order: "Order", name: str, region: str | None) -> "Report":
    from zolik.aws.stage import StageError, deployed
    from zolik.handlers.orders import carry_out
    from zolik.service.app import FEATURES
    from zolik.service.core.platform import Platform

    name, region = name.strip().lower(), (region or REGION).strip().lower()
    if not re.fullmatch(r"[a-z][a-z0-9]*", name):
        fail("--stage must be letters and digits, such as prod.")
    if not re.fullmatch(r"[a-z]+(-[a-z]+)+-\d+", region, re.ASCII):
        fail(f"--region must be like {REGION}.")
    try:
        with deployed(name, region) as stage:
            platform = Platform(
                stage.store,
                stage.connections,
                stage.alarm,
                _Warnings(),
                min_step_seconds=0,  # No order makes a table.
                sign_ins=stage.sign_ins,
                features=FEATURES,
            )
            return carry_out(platform, stage.sign_ins.id_of, order)
    except StageError as error:
        fail(str(error))


class _Warnings:
    """The monitor of a command: a fault leaves what is stored standing, so it only warns."""

    def count(self, metric: str) -> None:
        pass

    def note(self, event: str, **fields: str | int | None) -> None:
        pass

    def fault(self, event: str, error: Exception, **fields: str | int | None) -> None:
        what = {
            "push_failed": "a player could not be told",
            "close_failed": "a connection stays open until its next request",
        }
        say(f"Warning: {what.get(event, event)} ({type(error).__name__}).", err=True)

    def flush(self) -> None:
        pass
