from typing import Final

from zolik.service.conduct import blocking, own_data, reporting
from zolik.service.conduct.reports import Report, ReportFiling
from zolik.service.core.blocks import BlockList
from zolik.service.core.feature import Feature
from zolik.service.core.personal_data import RecordKind

FEATURE: Final = Feature(
    actions=(*reporting.ACTIONS, *blocking.ACTIONS),
    records=(
        RecordKind(BlockList, own_data.erase_blocks, own_data.export_blocks),
        # Each of these two erasers removes whole reports, with all their filings.
        RecordKind(Report, own_data.erase_reports_by, own_data.export_reports_by),
        RecordKind(ReportFiling, own_data.erase_reports_about, own_data.export_reports_about),
    ),
    has_something=own_data.has_something,
)
