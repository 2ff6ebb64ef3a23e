"""Work that moto and the SDK would repeat, with the same result, in every test."""

import copy
from collections import defaultdict
from functools import cache

from botocore.loaders import create_loader
from moto.core import DEFAULT_ACCOUNT_ID, responses
from moto.dynamodb.models import dynamodb_backends
from moto.dynamodb.models.dynamo_type import DynamoType
from moto.dynamodb.models.table import Table

# Each session would otherwise parse the SDK's data files anew.
SDK_DATA = create_loader()
_method_names = cache(responses.method_names_from_class)


def _to_roll_back_to(table, memo):
    """moto copies every item for each transaction. The store only ever replaces whole items."""
    kept = copy.copy(table)
    kept.items = defaultdict(dict, {key: dict(rows) for key, rows in table.items.items()})
    return kept


def hasten(monkeypatch):
    monkeypatch.setattr(Table, "__deepcopy__", _to_roll_back_to, raising=False)
    monkeypatch.setattr(responses, "method_names_from_class", _method_names)


def recalling(get, table, region):
    """A store's `get` that asks moto again only once moto holds something else under the key."""
    answers = {}

    def recall(key):
        items = dynamodb_backends[DEFAULT_ACCOUNT_ID][region].get_table(table).items
        held = items.get(DynamoType({"S": key.partition}), {}).get(DynamoType({"S": key.sort}))
        if key not in answers or answers[key][0] is not held:
            answers[key] = held, get(key)
        return answers[key][1]

    return recall
