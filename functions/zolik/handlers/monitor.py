"""Logs and metrics through Powertools."""

from collections import defaultdict
from traceback import extract_tb
from typing import Final

from aws_lambda_powertools import Logger
from aws_lambda_powertools.metrics import EphemeralMetrics, MetricUnit

from zolik.service.core.store import StoreError

NAMESPACE: Final = "Zolik"


class PowertoolsMonitor:
    def __init__(self, logger: Logger, *, metrics: bool = True) -> None:
        self._logger = logger
        self._metrics = metrics
        self._counts: defaultdict[str, int] = defaultdict(int)

    def count(self, metric: str) -> None:
        self._counts[metric] += 1

    def note(self, event: str, **fields: str | int | None) -> None:
        self._logger.info(event, extra=fields)

    def fault(self, event: str, error: Exception, **fields: str | int | None) -> None:
        """Log the error's type and place. Its text may quote data, unless the store wrote it."""
        self.count("Faults")
        where = [f"{f.filename}:{f.lineno} in {f.name}" for f in extract_tb(error.__traceback__)]
        cause = str(error) if isinstance(error, StoreError) else None
        details = {"error": type(error).__name__, "cause": cause, "where": where}
        self._logger.error(event, extra={**fields, **details})

    def flush(self) -> None:
        counts, self._counts = self._counts, defaultdict(int)
        if counts and self._metrics:
            metrics = EphemeralMetrics(namespace=NAMESPACE, service=self._logger.service)
            for name, value in counts.items():
                metrics.add_metric(name=name, unit=MetricUnit.Count, value=value)
            metrics.flush_metrics()
