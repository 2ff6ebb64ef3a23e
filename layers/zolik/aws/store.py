"""The store on one DynamoDB table."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Final

from botocore.exceptions import BotoCoreError, ClientError
from botocore.session import Session
from pynamodb.attributes import BinaryAttribute, NumberAttribute, UnicodeAttribute
from pynamodb.exceptions import DoesNotExist, PynamoDBException, TransactWriteError
from pynamodb.expressions.condition import Condition
from pynamodb.models import Model
from pynamodb.transactions import TransactWrite

from zolik.service.core.store import (
    Conflict,
    EpochSeconds,
    Item,
    Key,
    Keys,
    Page,
    Put,
    StoreError,
    Write,
    check_limits,
)

# pynamodb's own time-outs are longer than the gateway waits for an answer.
TIMEOUT_SECONDS: Final = 2

# After these, and the SDK's own retries, reading again and deciding anew is right.
_CONFLICTS: Final = {
    "ConditionalCheckFailedException",
    "TransactionConflictException",
    "TransactionInProgressException",
    "ProvisionedThroughputExceededException",
    "RequestLimitExceeded",
    "ThrottlingException",
}
_CANCELLING_CONFLICTS: Final = {
    "ConditionalCheckFailed",
    "TransactionConflict",
    "ProvisionedThroughputExceeded",
    "ThrottlingError",
}


class Row(Model):
    pk = UnicodeAttribute(hash_key=True)
    sk = UnicodeAttribute(range_key=True)
    version = UnicodeAttribute()
    format = NumberAttribute()
    expires_at = NumberAttribute(null=True)  # The table's TTL attribute.
    body = BinaryAttribute(legacy_encoding=False)

    def item(self) -> Item:
        expires_at = None if self.expires_at is None else EpochSeconds(int(self.expires_at))
        return Item(self.version, int(self.format), self.body, expires_at)


class DynamoStore:
    def __init__(self, table: str, in_region: str | None = None) -> None:
        class TableRow(Row):
            class Meta:
                table_name = table
                # botocore reads only AWS_DEFAULT_REGION.
                region = in_region or os.environ.get("AWS_REGION")
                connect_timeout_seconds = TIMEOUT_SECONDS
                read_timeout_seconds = TIMEOUT_SECONDS

        self._table = table
        self._row: type[Row] = TableRow
        # Transactions use the model's own connection: a second would be a second client to start.
        self._connection = TableRow._get_connection().connection

    @property
    def session(self) -> Session:
        """For the other adapters. A session of their own would read the SDK's data files again."""
        return self._connection.session

    def create_if_absent(self) -> None:
        with _store_errors():
            if not self._row.exists():
                self._row.create_table(wait=True, billing_mode="PAY_PER_REQUEST")
                self._connection.update_time_to_live(self._table, "expires_at")

    def get(self, key: Key) -> Item | None:
        return self._read(key, consistent=True)

    def glance(self, key: Key) -> Item | None:
        return self._read(key, consistent=False)

    def _read(self, key: Key, *, consistent: bool) -> Item | None:
        with _store_errors():
            try:
                return self._row.get(key.partition, key.sort, consistent_read=consistent).item()
            except DoesNotExist:
                return None

    def query(
        self, partition: str, *, limit: int, after: str | None = None, descending: bool = False
    ) -> Page:
        beyond = None
        if after is not None:
            beyond = Row.sk < after if descending else Row.sk > after
        with _store_errors():
            rows = self._row.query(
                partition,
                beyond,
                consistent_read=True,
                scan_index_forward=not descending,
                limit=limit,
            )
            return Page.of({row.sk: row.item() for row in rows}, limit)

    def scan(self, prefix: str, *, limit: int, after: Key | None = None) -> Keys:
        start = after and {"pk": {"S": after.partition}, "sk": {"S": after.sort}}
        with _store_errors():
            # One call, whose limit counts the items that the filter drops too.
            page = self._connection.scan(
                self._table,
                filter_condition=Row.pk.startswith(prefix),
                attributes_to_get=["pk", "sk"],
                limit=limit,
                exclusive_start_key=start,  # type: ignore[arg-type]  # It takes a whole key too.
                consistent_read=True,
            )
        last = page.get("LastEvaluatedKey")
        return Keys([_key_of(item) for item in page["Items"]], _key_of(last) if last else None)

    def commit(self, writes: Mapping[Key, Write]) -> None:
        check_limits(writes)
        with _store_errors():
            try:
                self._write(writes)
            except PynamoDBException as error:
                if _is_conflict(error):
                    raise Conflict from None
                raise

    def _write(self, writes: Mapping[Key, Write]) -> None:
        if len(writes) <= 1:  # A transaction costs double.
            for key, write in writes.items():
                row = self._row_of(key, write)
                (row.save if isinstance(write, Put) else row.delete)(_condition(write))
            return
        with TransactWrite(connection=self._connection) as transaction:
            for key, write in writes.items():
                stage = transaction.save if isinstance(write, Put) else transaction.delete
                stage(self._row_of(key, write), _condition(write))

    def _row_of(self, key: Key, write: Write) -> Row:
        row = self._row(key.partition, key.sort)
        if isinstance(write, Put):
            row.version, row.format, row.body = (
                write.item.version,
                write.item.format,
                write.item.body,
            )
            row.expires_at = write.item.expires_at
        return row


def _key_of(item: Mapping[str, Mapping[str, str]]) -> Key:
    return Key(item["pk"]["S"], item["sk"]["S"])


def _condition(write: Write) -> Condition:
    return Row.pk.does_not_exist() if write.expected is None else Row.version == write.expected


def _cause(error: PynamoDBException) -> str:
    # `cause_response_code` itself fails when there was no response, as after a time-out.
    code = error.cause_response_code if isinstance(error.cause, ClientError) else None
    return code or type(error.cause or error).__name__


def _is_conflict(error: PynamoDBException) -> bool:
    if _cause(error) == "TransactionCanceledException" and isinstance(error, TransactWriteError):
        return all(r.code in _CANCELLING_CONFLICTS for r in error.cancellation_reasons if r)
    return _cause(error) in _CONFLICTS


@contextmanager
def _store_errors() -> Iterator[None]:
    """Keep an error's code and drop its text, which may quote the item."""
    try:
        yield
    except PynamoDBException as error:
        raise StoreError(f"DynamoDB: {_cause(error)}") from None
    except (BotoCoreError, ClientError) as error:
        raise StoreError(f"DynamoDB: {type(error).__name__}") from None
