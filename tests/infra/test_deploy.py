"""`make deploy`, against moto in place of the account and a script in place of the CDK command."""

import json
import os
import subprocess
import sys
import threading

import boto3
import pytest
from moto.core.model_instances import reset_model_data
from moto.moto_api._internal.models import moto_api_backend
from moto.moto_server.werkzeug_app import DomainDispatcherApplication, create_backend_app
from werkzeug.serving import make_server
from werkzeug.wrappers import Request, Response

from infra import ROOT, deploy
from infra.failure import advice
from infra.preflight import BOOTSTRAP_PARAMETER, Preflight
from infra.settings import read_settings
from zolik.aws.store import DynamoStore

pytestmark = pytest.mark.slow

CDK = """#!{python}
import json, pathlib, sys
pathlib.Path(__file__).with_name("arguments").write_text(json.dumps(sys.argv[1:]))
if "--fail" in sys.argv:
    sys.exit(1)
file = next(each for each in sys.argv if each.startswith("--outputs-file=")).partition("=")[2]
outputs = {{"SiteUrl": "https://d111.cloudfront.net", "CloudFrontName": "d111.cloudfront.net"}}
pathlib.Path(file).write_text(json.dumps({{"zolik-test": outputs}}))
"""


class StandIn:
    """moto, with what it lacks: `answers` holds a status and a body for the end of a path."""

    def __init__(self):
        self._moto = DomainDispatcherApplication(create_backend_app)
        self.answers, self.failed = {}, {}
        self.concurrency(1000)

    def __call__(self, environ, start_response):
        if self.failed and "cloudformation" in environ.get("HTTP_AUTHORIZATION", ""):
            action = Request(environ).form["Action"]
            result = f"<{action}Result>{self.failed[action]}</{action}Result>"
            answer = Response(f"<{action}Response>{result}</{action}Response>")
            return answer(environ, start_response)
        for ending, (status, body) in self.answers.items():
            if environ["PATH_INFO"].rstrip("/").endswith(ending):
                return Response(json.dumps(body), status)(environ, start_response)
        return self._moto(environ, start_response)

    def concurrency(self, free):
        limits = {"ConcurrentExecutions": 1000, "UnreservedConcurrentExecutions": free}
        self.answers["/account-settings"] = 200, {"AccountLimit": limits}

    def failed_stack(self, status, *events):
        """moto undoes no stack. An event is a type, an id, a status and a reason; oldest first."""
        tags = ("ResourceType", "PhysicalResourceId", "ResourceStatus", "ResourceStatusReason")
        members = "".join(
            f"<member>{''.join(map('<{0}>{1}</{0}>'.format, tags, event))}</member>"
            for event in reversed(events)
        )
        stack = f"<member><StackStatus>{status}</StackStatus></member>"
        self.failed = {
            "DescribeStacks": f"<Stacks>{stack}</Stacks>",
            "DescribeStackEvents": f"<StackEvents>{members}</StackEvents>",
        }

    def bootstrap(self, version=30):
        parameter = {"Name": BOOTSTRAP_PARAMETER, "Value": str(version), "Type": "String"}
        boto3.client("ssm").put_parameter(**parameter, Overwrite=True)


@pytest.fixture
def aws(monkeypatch):
    stand_in = StandIn()
    server = make_server("127.0.0.1", 0, stand_in)
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    monkeypatch.setenv("AWS_ENDPOINT_URL", f"http://127.0.0.1:{server.server_port}")
    yield stand_in
    server.shutdown()
    moto_api_backend.reset()
    reset_model_data()


def findings(**settings):
    return [
        (finding.stops, finding.message) for finding in Preflight(read_settings(settings)).run()
    ]


def only_finding(stops=True, **settings):
    ((stopped, message),) = findings(**settings)
    assert stopped is stops
    return message


def test_without_credentials(aws, monkeypatch):
    monkeypatch.delenv("AWS_ACCESS_KEY_ID")
    assert "No working AWS credentials" in only_finding()


def test_the_bootstrap_must_be_in_the_chosen_region_and_new_enough(aws):
    aws.bootstrap(5)
    assert "too old" in only_finding()
    aws.bootstrap()
    assert findings() == []
    assert 'make bootstrap ARGS="aws://123456789012/eu-west-1"' in only_finding(region="eu-west-1")


def test_a_small_concurrency_quota_warns_and_none_stops(aws):
    aws.bootstrap()
    aws.concurrency(10)
    assert "10 executions" in only_finding(stops=False)
    aws.concurrency(0)
    assert "concurrency" in only_finding()
    aws.answers["/account-settings"] = 403, {"__type": "AccessDeniedException"}
    assert "Could not check" in only_finding(stops=False)


def test_the_throttle_must_fit_the_accounts_quota(aws):
    aws.bootstrap()
    assert findings(requests_per_second=10_000) == []
    assert "10000 requests a second" in only_finding(requests_per_second=10_001)


def test_the_certificate_must_exist_be_issued_and_cover_the_domain(aws, monkeypatch):
    aws.bootstrap()
    acm = boto3.client("acm", region_name="us-east-1")
    arn = acm.request_certificate(DomainName="*.example.org")["CertificateArn"]
    ours = {"domain": "zolik.example.org", "certificate_arn": arn}
    assert "no certificate" in only_finding(**ours | {"certificate_arn": arn[:-12] + "0" * 12})
    assert "PENDING_VALIDATION" in only_finding(**ours)
    monkeypatch.setattr("moto.settings.ACM_VALIDATION_WAIT", -1)
    assert findings(**ours) == []
    assert "not for example.org" in only_finding(**ours | {"domain": "example.org"})


def test_the_sender_must_be_verified_and_a_sandbox_warns(aws):
    aws.bootstrap()
    sender = {"ses_sender": "zolik@example.org"}
    assert "not verified" in only_finding(**sender)
    aws.answers["/identities/example.org"] = 200, {"VerifiedForSendingStatus": True}
    aws.answers["/email/account"] = 200, {"ProductionAccessEnabled": False}
    assert "sandbox" in only_finding(stops=False, **sender, ses_domain="example.org")
    aws.answers["/email/account"] = 200, {"ProductionAccessEnabled": True}
    assert findings(**sender, ses_domain="example.org") == []


def test_a_restored_table_must_exist_with_its_backups_on(aws):
    aws.bootstrap()
    assert "no table" in only_finding(restored_table="restored")
    DynamoStore("restored").create_if_absent()
    assert "point-in-time" in only_finding(restored_table="restored")
    boto3.client("dynamodb").update_continuous_backups(
        TableName="restored", PointInTimeRecoverySpecification={"PointInTimeRecoveryEnabled": True}
    )
    assert findings(restored_table="restored") == []


def test_a_setting_of_the_deployed_stack_cannot_be_dropped_by_forgetting_it(aws):
    aws.bootstrap()
    outputs = {"LastingSettings": {"Value": "contact,restored_table"}}
    template = {"Resources": {"Topic": {"Type": "AWS::SNS::Topic"}}, "Outputs": outputs}
    boto3.client("cloudformation").create_stack(
        StackName="zolik-prod", TemplateBody=json.dumps(template)
    )
    assert "deployed with restored_table, now missing" in only_finding(contact="us")
    assert findings(contact="us", restored_table="") == findings(stage="test") == []


def test_a_file_cannot_give_every_stage_the_same_table(tmp_path, monkeypatch):
    (tmp_path / "cdk.context.json").write_text('{"restored_table": "restored"}')
    monkeypatch.setattr(deploy, "ROOT", tmp_path)
    monkeypatch.setattr(sys, "argv", ["deploy", "--cdk", "false", "-c", "stage=test"])
    with pytest.raises(SystemExit, match="Every stage would share restored_table"):
        deploy.main()


@pytest.fixture
def make_deploy(aws, tmp_path):
    cdk = tmp_path / "cdk"
    cdk.write_text(CDK.format(python=sys.executable))
    cdk.chmod(0o755)

    def run(arguments):
        """The run, and what the CDK command was given, if it was called."""
        env = os.environ | {"UV_PYTHON_DOWNLOADS": "never", "UV_NO_SYNC": "1"}
        command = ["make", "-s", "deploy", f"CDK={cdk}", f"ARGS={arguments}"]
        done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, encoding="utf-8")
        called = tmp_path / "arguments"
        return done, json.loads(called.read_text()) if called.exists() else None

    return run


def test_a_deployment_ends_with_the_sites_address(aws, make_deploy):
    aws.bootstrap()
    done, arguments = make_deploy("-c stage=test --require-approval never")
    assert (done.returncode, arguments[0]) == (0, "deploy")
    assert arguments[-3:] == ["--require-approval", "never", "--context=stage=test"]
    assert done.stdout.splitlines()[-1] == "Žolík is at https://d111.cloudfront.net"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [("", "not bootstrapped"), ("-c region=mars", "region=mars"), ("-c stage", "name=value")],
)
def test_a_failed_check_deploys_nothing(make_deploy, arguments, message):
    done, called = make_deploy(arguments)
    assert (done.returncode != 0, called) == (True, None)
    assert message in done.stderr
    assert "Traceback" not in done.stderr


def test_a_failed_deployment_gives_no_address(aws, make_deploy):
    aws.bootstrap()
    done, _ = make_deploy("-c stage=test --fail")
    assert done.returncode != 0
    assert "https://" not in done.stdout


def test_cloudfronts_refusal_of_a_new_account_is_explained(aws, make_deploy):
    aws.bootstrap()
    refusal = "Your account must be verified before you can add new CloudFront resources."
    aws.failed_stack(
        "ROLLBACK_COMPLETE",
        ("AWS::CloudFront::Distribution", "", "CREATE_FAILED", f"Access denied: {refusal}"),
        ("AWS::IAM::Policy", "", "CREATE_FAILED", "Resource creation cancelled"),
    )
    done, _ = make_deploy("--fail")
    assert done.returncode != 0
    for part in (refusal, "AWS Support Center", "run `make deploy` again"):
        assert part in done.stderr
    assert "stays behind" not in done.stderr


def test_what_a_failed_first_deployment_leaves_behind_is_named(aws):
    aws.failed_stack(
        "ROLLBACK_FAILED",
        ("AWS::Lambda::Function", "", "CREATE_FAILED", "Too much memory"),
        ("AWS::DynamoDB::Table", "zolik-prod-Table1", "DELETE_SKIPPED", ""),
        ("AWS::Cognito::UserPool", "eu-central-1_Pool1", "DELETE_SKIPPED", ""),
    )
    text = "\n".join(advice(read_settings({})))
    for part in ("Too much memory", "make destroy", "table zolik-prod-Table1", "1_Pool1 stays"):
        assert part in text
    assert "CloudFront" not in text


def test_nobody_is_told_to_delete_a_table_after_a_failed_upgrade(aws):
    assert advice(read_settings({})) == []  # No stack at all.
    kept = ("AWS::DynamoDB::Table", "zolik-prod-Table1", "DELETE_SKIPPED", "")
    aws.failed_stack("UPDATE_ROLLBACK_COMPLETE", kept)
    assert advice(read_settings({})) == []
