"""A deployment's settings, read from CDK context. Names are added to, never changed or removed."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from typing import Annotated, Final, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, model_validator

from zolik.service.core.platform import MOST_GUESTS

_HOST: Final = r"([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)+[a-z][a-z0-9-]+"
_EMAIL: Final = rf"[a-z0-9._%+-]+@{_HOST}"
# Context that the CDK itself reads, beside its keys with a colon or an at sign.
_CDK_KEYS: Final = {"cli-telemetry", "acknowledged-issue-numbers"}
# Where CloudFormation has every type of resource in the stack. Other regions lack budgets.
REGIONS: Final = (
    *("eu-central-1", "eu-west-1", "eu-west-2", "eu-west-3", "ca-central-1", "sa-east-1"),
    *("us-east-1", "us-east-2", "us-west-1", "us-west-2", "me-south-1", "ap-south-1"),
    *("ap-northeast-1", "ap-northeast-2", "ap-southeast-1", "ap-southeast-2"),
)
# API Gateway's burst for an account. It cannot be raised, and a stage that asks for more fails.
MOST_BURST: Final = 5000


class WrongSettings(Exception):
    pass


def _like(pattern: str, wanted: str, *, fold: bool = True) -> AfterValidator:
    def check(text: str) -> str:
        text = text.lower() if fold else text
        if not re.fullmatch(pattern, text, re.IGNORECASE | re.ASCII):
            raise ValueError(f"must be {wanted}")
        return text

    return AfterValidator(check)


_Stage = Annotated[
    str, _like(r"[a-z][a-z0-9]{0,19}", "up to 20 letters and digits, a letter first")
]
_Region = Annotated[str, _like("|".join(REGIONS), f"one of {', '.join(REGIONS)}")]
_Domain = Annotated[str, _like(_HOST, "a host name such as zolik.example.org, with no https://")]
_Address = Annotated[str, _like(_EMAIL, "an e-mail address", fold=False)]
_Certificate = Annotated[
    str,
    _like(
        r"arn:aws:acm:us-east-1:\d{12}:certificate/[0-9a-f-]{36}",
        "the ARN of an ACM certificate in us-east-1, since CloudFront takes none from elsewhere",
    ),
]
_TableName = Annotated[str, _like(r"[\w.-]{3,255}", "a DynamoDB table's name", fold=False)]
_Line = Annotated[
    str, Field(min_length=1, max_length=200), _like(r"[^\x00-\x1f]+", "one line", fold=False)
]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, str_strip_whitespace=True)

    stage: _Stage = "prod"
    region: _Region = "eu-central-1"
    domain: _Domain | None = None
    certificate_arn: _Certificate | None = None
    ses_sender: _Address | None = None
    ses_domain: _Domain | None = None
    operator: _Line | None = None
    contact: _Line | None = None
    alarm_email: _Address | None = None
    monthly_budget: Annotated[float, Field(gt=0, le=1_000_000)] = 20
    # The alarm wakes at least once a step, and each wake-up is billed. The queue's games have 60.
    min_step_seconds: Annotated[int, Field(ge=2, le=60)] = 15
    daily_matches: Annotated[int, Field(ge=0, le=1_000_000)] = 300  # 0 is no limit.
    guests: Annotated[int, Field(ge=0, le=100_000_000)] = MOST_GUESTS  # 0 turns them off.
    # For each route, from all clients together: a ceiling on what a flood can cost.
    requests_per_second: Annotated[int, Field(ge=10, le=1_000_000)] = 500
    restored_table: _TableName | None = None
    refuse_new_tables: bool = False

    @model_validator(mode="after")
    def _go_together(self) -> Self:
        if (self.domain is None) != (self.certificate_arn is None):
            raise ValueError("domain and certificate_arn go together")
        if self.ses_domain and not (self.ses_sender or "").lower().endswith(f"@{self.ses_domain}"):
            raise ValueError("ses_domain needs a ses_sender in that domain")
        return self

    @property
    def name(self) -> str:
        """Of the stack, and of whatever else needs a name of its own in the account."""
        return f"zolik-{self.stage}"

    @property
    def is_production(self) -> bool:
        return self.stage in ("prod", "production")

    @property
    def burst(self) -> int:
        return min(2 * self.requests_per_second, MOST_BURST)

    @property
    def alarm_recipient(self) -> str | None:
        is_address = self.contact and re.fullmatch(_EMAIL, self.contact, re.IGNORECASE)
        return self.alarm_email or (self.contact if is_address else None)

    @property
    def lasting(self) -> list[str]:
        """The changed settings that a later deployment must not drop by forgetting them."""
        passing = {"stage", "region", "refuse_new_tables"}
        return sorted(self.model_dump(exclude_defaults=True, exclude=passing))

    def warnings(self) -> list[str]:
        warnings = []
        if self.is_production and not self.ses_sender:
            warnings.append(
                "Without ses_sender, Cognito sends at most 50 mails a day for the whole account;"
                " after that nobody can sign up or reset a password."
            )
        if self.is_production and not self.alarm_recipient:
            warnings.append("Without alarm_email, nobody is told of an alarm or of the budget.")
        if self.is_production and not (self.operator and self.contact):
            warnings.append(
                "Without operator and contact, the privacy page and the terms cannot say who runs"
                " the site and how to reach them."
            )
        return warnings


def read_settings(context: Mapping[str, object]) -> Settings:
    ours = {key: value for key, value in context.items() if not re.search("[:@]", key)}
    ours = _of_stage(ours.pop("stages", {}), ours.get("stage")) | ours
    # An empty value asks for the default in so many words.
    ours |= {key: f.default for key, f in Settings.model_fields.items() if ours.get(key) == ""}
    problems = []
    for key in sorted(ours.keys() - Settings.model_fields.keys() - _CDK_KEYS):
        close = get_close_matches(key.lower(), Settings.model_fields, n=1)
        hint = f"did you mean {close[0]}?" if close else "see docs/aws.md."
        problems.append(f"There is no setting {key}; {hint}")
    try:
        settings = Settings.model_validate(ours)
    except ValidationError as error:
        for each in error.errors():
            which = f" {each['loc'][0]}={each['input']}" if each["loc"] else "s"
            problems.append(f"Wrong setting{which}: {each['msg'].removeprefix('Value error, ')}.")
    if problems:
        raise WrongSettings("\n".join(problems))
    return settings


def _of_stage(stages: object, stage: object) -> dict[str, object]:
    """`stages` holds each stage's own settings, so that none inherits another's table or domain."""
    if not isinstance(stages, dict) or not all(isinstance(s, dict) for s in stages.values()):
        raise WrongSettings('Wrong setting stages: must be like {"prod": {"contact": "…"}}.')
    wanted = str(stage or Settings().stage).strip().lower()
    return next((dict(own) for name, own in stages.items() if name.lower() == wanted), {})
