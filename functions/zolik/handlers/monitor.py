"""Logs and metrics through Powertools. An ordinary move has neither, and does not import it."""

from collections import defaultdict
from functools import cached_property
from traceback import extract_tb
from typing import TYPE_CHECKING, Any, Final

from zolik.service.core.store import StoreError

if TYPE_CHECKING:
    from aws_lambda_powertools import Logger

NAMESPACE: Final = "Zolik"


class PowertoolsMonitor:
    def __init__(self, service: str, *, metrics: bool = True, **logging: Any) -> None:
        """`logging` goes to Powertools' `Logger`."""
        self._service, self._logging = service, logging
        self._metrics = metrics
        self._counts: defaultdict[str, int] = defaultdict(int)

    @cached_property
    def _logger(self) -> "Logger":
        from aws_lambda_powertools import Logger

        return Logger(self._service, **self._logging)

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
            from aws_lambda_powertools.metrics import EphemeralMetrics, MetricUnit

            metrics = EphemeralMetrics(namespace=NAMESPACE, service=self._service)
            for name, value in counts.items():
                metrics.add_metric(name=name, unit=MetricUnit.Count, value=value)
            metrics.flush_metrics()
