"""What would make a deployment fail halfway, or fail its players afterwards. It only reads."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

import boto3
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError

from infra.settings import Settings

BOOTSTRAP_PARAMETER: Final = "/cdk-bootstrap/hnb659fds/version"
OLDEST_BOOTSTRAP: Final = 6
# New accounts often have 10, which also allows only 100 requests a second.
COMFORTABLE_CONCURRENCY: Final = 100

CLIENT_CONFIG: Final = Config(connect_timeout=5, read_timeout=15, retries={"total_max_attempts": 2})


@dataclass(frozen=True, slots=True)
class Finding:
    message: str
    stops: bool = True


class Preflight:
    def __init__(self, settings: Settings, profile: str | None = None) -> None:
        self._settings = settings
        self._profile = profile
        self.account = ""

    def run(self) -> list[Finding]:
        try:
            self._aws = boto3.Session(profile_name=self._profile, region_name=self._settings.region)
            self.account = self._aws.client("sts", config=CLIENT_CONFIG).get_caller_identity()[
                "Account"
            ]
        except (BotoCoreError, ClientError) as error:
            hint = "Sign in with the AWS CLI, or set AWS_PROFILE."
            return [Finding(f"No working AWS credentials ({error}). {hint}")]
        checks: dict[str, Callable[[], Finding | None]] = {
            "the CDK bootstrap": self._bootstrap,
            "the deployed stack": self._forgotten_settings,
            "Lambda's concurrency": self._concurrency,
            "API Gateway's throttle": self._throttle,
            "the certificate": self._certificate,
            "the SES sender": self._sender,
            "the restored table": self._restored_table,
        }
        findings = []
        for what, check in checks.items():
            try:
                findings.append(check())
            except (BotoCoreError, ClientError) as error:
                # CDK deploys through its own roles, so it may work where looking is not allowed.
                findings.append(Finding(f"Could not check {what}: {error}", stops=False))
        return [finding for finding in findings if finding]

    def _bootstrap(self) -> Finding | None:
        ssm, region = self._aws.client("ssm", config=CLIENT_CONFIG), self._settings.region
        profile = f" --profile {self._profile}" if self._profile else ""
        fix = f'Run this once: make bootstrap ARGS="aws://{self.account}/{region}{profile}"'
        try:
            version = int(ssm.get_parameter(Name=BOOTSTRAP_PARAMETER)["Parameter"]["Value"])
        except ssm.exceptions.ParameterNotFound:
            return Finding(f"The account is not bootstrapped for CDK in {region}. {fix}")
        if version < OLDEST_BOOTSTRAP:
            return Finding(f"The CDK bootstrap in {region} is too old (version {version}). {fix}")
        return None

    def _forgotten_settings(self) -> Finding | None:
        """A checkout without the settings file would undo a restore, or take the domain away."""
        cloudformation = self._aws.client("cloudformation", config=CLIENT_CONFIG)
        try:
            (stack,) = cloudformation.describe_stacks(StackName=self._settings.name)["Stacks"]
        except ClientError as error:
            if error.response["Error"]["Code"] == "ValidationError":  # There is no stack yet.
                return None
            raise
        outputs = {each["OutputKey"]: each["OutputValue"] for each in stack.get("Outputs", [])}
        deployed = set(outputs.get("LastingSettings", "-").split(",")) - {"-"}
        if forgotten := sorted(deployed - self._settings.model_fields_set):
            return Finding(
                f"{self._settings.name} was deployed with {', '.join(forgotten)}, now missing."
                f" Give each again, or drop it on purpose with -c {forgotten[0]}="
            )
        return None

    def _concurrency(self) -> Finding | None:
        limits = self._aws.client("lambda", config=CLIENT_CONFIG).get_account_settings()[
            "AccountLimit"
        ]
        free = limits.get("UnreservedConcurrentExecutions", limits["ConcurrentExecutions"])
        if free >= COMFORTABLE_CONCURRENCY:
            return None
        return Finding(
            f"Lambda's concurrency quota leaves {free} executions at once, so a busy evening is"
            " throttled. Ask for more under Service Quotas, AWS Lambda, Concurrent executions.",
            stops=free == 0,  # The upload of the site is itself a Lambda function.
        )

    def _throttle(self) -> Finding | None:
        quota = self._aws.client("apigateway", config=CLIENT_CONFIG).get_account()
        rate, burst = (quota["throttleSettings"][each] for each in ("rateLimit", "burstLimit"))
        if self._settings.requests_per_second <= rate and self._settings.burst <= burst:
            return None
        return Finding(
            f"API Gateway allows this account {rate:.0f} requests a second and a burst of {burst};"
            f" the stack asks for {self._settings.requests_per_second} and {self._settings.burst}."
            " Lower requests_per_second, or ask for more under Service Quotas, API Gateway."
        )

    def _certificate(self) -> Finding | None:
        arn, domain = self._settings.certificate_arn, self._settings.domain
        if arn is None or domain is None:
            return None
        acm = self._aws.client("acm", region_name="us-east-1", config=CLIENT_CONFIG)
        try:
            certificate = acm.describe_certificate(CertificateArn=arn)["Certificate"]
        except acm.exceptions.ResourceNotFoundException:
            return Finding(f"This account has no certificate {arn}.")
        if certificate["Status"] != "ISSUED":
            return Finding(f"The certificate is {certificate['Status']}; it must be ISSUED.")
        names = {name.lower() for name in certificate["SubjectAlternativeNames"]}
        if not names & {domain, f"*.{domain.partition('.')[2]}"}:
            return Finding(f"The certificate is for {', '.join(sorted(names))}, not for {domain}.")
        return None

    def _sender(self) -> Finding | None:
        identity = self._settings.ses_domain or self._settings.ses_sender
        if identity is None:
            return None
        ses = self._aws.client("sesv2", config=CLIENT_CONFIG)
        try:
            verified = ses.get_email_identity(EmailIdentity=identity)["VerifiedForSendingStatus"]
        except ses.exceptions.NotFoundException:
            verified = False
        if not verified:
            hint = "If you verified its whole domain, set ses_domain."
            return Finding(f"{identity} is not verified in SES in {self._settings.region}. {hint}")
        if not ses.get_account()["ProductionAccessEnabled"]:
            message = "SES is in its sandbox, so only verified addresses will get their codes."
            return Finding(message, stops=False)
        return None

    def _restored_table(self) -> Finding | None:
        name = self._settings.restored_table
        if name is None:
            return None
        dynamodb = self._aws.client("dynamodb", config=CLIENT_CONFIG)
        try:
            table = dynamodb.describe_table(TableName=name)["Table"]
        except dynamodb.exceptions.ResourceNotFoundException:
            return Finding(f"There is no table {name} in {self._settings.region}.")
        if [key["AttributeName"] for key in table["KeySchema"]] != ["pk", "sk"]:
            return Finding(f"The table {name} is not one of Žolík's: its keys are not pk and sk.")
        if table["TableStatus"] != "ACTIVE":
            return Finding(f"The table {name} is {table['TableStatus']}; wait until it is ACTIVE.")
        ttl = dynamodb.describe_time_to_live(TableName=name)["TimeToLiveDescription"]
        backups = dynamodb.describe_continuous_backups(TableName=name)[
            "ContinuousBackupsDescription"
        ]
        recovery = backups["PointInTimeRecoveryDescription"]["PointInTimeRecoveryStatus"]
        if not ttl["TimeToLiveStatus"].startswith("ENABL") or recovery != "ENABLED":
            return Finding(
                f"A restore does not turn on TTL or point-in-time recovery, and {name} lacks one."
                " The commands are in docs/aws.md."
            )
        return None
