"""The ports on AWS, put together."""

from zolik.aws.alarm import StepFunctionsAlarm
from zolik.aws.connections import GatewayConnections
from zolik.aws.sign_ins import CognitoSignIns
from zolik.aws.store import DynamoStore
from zolik.lambdas.settings import monitor, setting
from zolik.service.app import FEATURES
from zolik.service.core.platform import Platform


def aws_platform(pool: str | None = None) -> Platform:
    store = DynamoStore(setting("ZOLIK_TABLE"))
    return Platform(
        store=store,
        connections=GatewayConnections(store.session, setting("ZOLIK_CALLBACK_URL")),
        alarm=StepFunctionsAlarm(store.session, setting("ZOLIK_STATE_MACHINE")),
        monitor=monitor(),
        min_step_seconds=int(setting("ZOLIK_MIN_STEP_SECONDS")),
        sign_ins=CognitoSignIns(store.session, pool or setting("ZOLIK_USER_POOL")),
        daily_matches=int(setting("ZOLIK_DAILY_MATCHES")) or None,
        refuse_new_tables=setting("ZOLIK_NEW_TABLES") == "refuse",
        most_guests=int(setting("ZOLIK_GUESTS")),
        features=FEATURES,
    )
