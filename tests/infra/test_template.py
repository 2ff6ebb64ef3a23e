"""What the stack promises, read from the template that the CDK command itself makes."""

import json
import os
import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from infra import ROOT
from infra.assets import build_assets
from infra.preflight import BOOTSTRAP_PARAMETER, OLDEST_BOOTSTRAP
from tests.infra.assembly import Assembly, resolve, synthesise
from tests.infra.cloudfront import DOMAIN, CloudFront
from tests.support.site_answers import CHECKS, Page
from zolik.handlers.alarm import NAPS, NAPS_IN_A_ROW
from zolik.handlers.routes import ROUTES
from zolik.service.app import ACTIONS

pytestmark = pytest.mark.slow

EVERY_SETTING = {
    "stage": "test",
    "region": "eu-west-1",
    "domain": "zolik.example.org",
    "certificate_arn": f"arn:aws:acm:us-east-1:123456789012:certificate/{'0' * 36}",
    "ses_sender": "zolik@example.org",
    "ses_domain": "example.org",
    "contact": 'Klub "Žolík"',
    "operator": "Klub přátel žolíků, z. s.",
    "requests_per_second": "4000",
    "alarm_email": "alarms@example.org",
    "monthly_budget": "7",
    "min_step_seconds": "30",
    "daily_matches": "0",
    "guests": "0",
    "restored_table": "zolik-restored",
    "refuse_new_tables": "true",
}


def cdk_synth(folder, *arguments):
    """With no credentials, and an AWS endpoint at which nothing listens."""
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        env = {name: value for name, value in os.environ.items() if "_ACCESS_KEY" not in name}
        env |= {"AWS_ENDPOINT_URL": f"http://127.0.0.1:{deaf.getsockname()[1]}"}
        env |= {"CDK_DISABLE_CLI_TELEMETRY": "true", "UV_NO_SYNC": "1"}
        command = [ROOT / "infra/node_modules/.bin/cdk", "synth", "--no-notices", "--no-lookups"]
        command += ["--quiet", "--output", folder, *arguments]
        return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)


@pytest.fixture(scope="module")
def production(tmp_path_factory):
    """Synth also runs cdk-nag's AWS Solutions rules, and fails on a finding."""
    folder = tmp_path_factory.mktemp("production")
    run = cdk_synth(folder)
    assert run.returncode == 0, run.stderr
    assert "50 mails a day" in run.stderr
    return Assembly(folder)


@pytest.fixture(scope="module")
def staged(tmp_path_factory):
    return synthesise(tmp_path_factory.mktemp("staged"), **EVERY_SETTING)


def test_a_wrong_setting_stops_synth(tmp_path):
    run = cdk_synth(tmp_path, "-c", "monthly_budget=lots")
    assert run.returncode != 0
    assert "Wrong setting monthly_budget=lots" in run.stderr


@pytest.mark.parametrize("which", ["production", "staged"])
def test_cfn_lint_finds_nothing(request, which):
    assembly = request.getfixturevalue(which)
    command = [Path(sys.executable).with_name("cfn-lint"), "--template", assembly.template_file]
    # W3005 is about a DependsOn that a reference already implies, which CDK writes by itself.
    command += ["--regions", assembly.region, "--ignore-checks", "W3005"]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout


def test_cdk_nag_stops_a_synth_that_breaks_a_rule(tmp_path):
    script = "import infra.exceptions as e; e.accept = lambda *_: None; import infra.app as a; "
    command = [sys.executable, "-c", script + "a.main(for_this_machine=False)"]
    env = os.environ | {"CDK_OUTDIR": str(tmp_path)}
    run = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
    assert run.returncode != 0
    assert "AwsSolutions-APIG4" in run.stdout + run.stderr


def test_in_production_the_table_and_the_pool_keep_their_ids_and_outlive_the_stack(production):
    # A new logical id would give an upgraded site an empty table, or a pool with no accounts.
    for name in ("StorageTableB43FDCE7", "AccountsPool5D126928"):
        resource = production.resources[name]
        assert resource["DeletionPolicy"] == resource["UpdateReplacePolicy"] == "Retain"
    assert "AccountsPoolClientE2DB7E72" in production.resources  # Refresh tokens are its own.
    assert "ClockMachineB45E67FF" in production.resources  # Every live clock is its execution.
    assert production.one("Cognito::UserPool")["DeletionProtection"] == "ACTIVE"
    table = production.one("DynamoDB::Table")
    assert (table["BillingMode"], table["DeletionProtectionEnabled"]) == ("PAY_PER_REQUEST", True)
    assert table["TimeToLiveSpecification"] == {"AttributeName": "expires_at", "Enabled": True}
    assert table["PointInTimeRecoverySpecification"]["PointInTimeRecoveryEnabled"]


def test_another_stage_leaves_nothing_behind_and_shares_no_name(production, staged):
    assert "Retain" not in {each.get("DeletionPolicy") for each in staged.resources.values()}

    for assembly in (production, staged):
        machine = assembly.one("StepFunctions::StateMachine")["StateMachineName"]
        assert machine == f"{assembly.name}-alarm"
        account_wide = [
            assembly.one("CloudWatch::Dashboard")["DashboardName"],
            assembly.one("CloudFront::Function")["Name"],
            *(
                assembly.one(f"CloudFront::{kind}")[f"{kind}Config"]["Name"]
                for kind in ("OriginAccessControl", "ResponseHeadersPolicy")
            ),
        ]
        for name in account_wide:
            assert assembly.region in name
            assert assembly.name.removeprefix("zolik-") in name


def test_the_stack_is_small_enough_to_be_made_at_once(production, staged):
    for assembly in (production, staged):
        assert len(assembly.resources) < 130
        kinds = [each["Type"] for each in assembly.resources.values()]
        assert sum("ApiGatewayV2" in kind for kind in kinds) < 40  # The control API's burst.


def test_a_hundred_more_actions_add_no_resource(production, tmp_path):
    script = (
        "from zolik.service import app; "
        "app.ACTIONS = {**app.ACTIONS, **{f'new_{n}': app.ACTIONS['move'] for n in range(100)}}; "
        "import infra.app as a; a.main(for_this_machine=False)"
    )
    context = json.dumps(json.loads((ROOT / "cdk.json").read_text())["context"])
    env = os.environ | {"CDK_OUTDIR": str(tmp_path), "CDK_CONTEXT_JSON": context}
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, env=env, check=True)
    assert Assembly(tmp_path).resources.keys() <= production.resources.keys()


def test_routes_share_their_functions_one_integration_and_permission(production):
    routes = {each["RouteKey"]: each for each in production.all("ApiGatewayV2::Route").values()}
    assert set(routes) == {*ROUTES, "$connect", "$disconnect"}
    assert set(ROUTES) - set(ACTIONS) == {"$default"}
    assert len(production.all("ApiGatewayV2::Integration")) == 2
    for key, function in ROUTES.items():
        integration = production.resources[routes[key]["Target"]["Fn::Join"][1][1]["Ref"]]
        assert f"Functions{function.title()}" in json.dumps(integration["Properties"])
    (api,) = production.all("ApiGatewayV2::Api")
    for permission in production.all("Lambda::Permission").values():
        if permission["Principal"] == "apigateway.amazonaws.com":
            assert f":{api}/" in resolve(permission["SourceArn"], lambda name, _: name)


def test_a_route_keeps_its_id(production):
    # CloudFormation would make the new one first, and API Gateway refuses a key that it has.
    released = {"connectRouteF179830C", "defaultRoute2B2FE370", "moveRouteDE681C0A"}
    assert {f"SocketApi{each}" for each in released} <= set(production.all("ApiGatewayV2::Route"))


def test_no_function_gets_two_permissions_at_the_same_time(production):
    earlier = {}
    for name, permission in production.all("Lambda::Permission").items():
        others = earlier.setdefault(str(permission["FunctionName"]), set())
        assert others <= set(production.resources[name].get("DependsOn", ()))
        others.add(name)
    assert len(earlier) == 4


def test_the_throttles_burst_stays_within_the_accounts(production, staged):
    for assembly, rate, burst in ((production, 500, 1000), (staged, 4000, 5000)):
        settings = assembly.one("ApiGatewayV2::Stage")["DefaultRouteSettings"]
        assert settings == {"ThrottlingRateLimit": rate, "ThrottlingBurstLimit": burst}  # No trace.


def test_what_outlives_a_failed_deployment_is_made_only_once_cloudfront_has_agreed(production):
    (distribution,) = production.all("CloudFront::Distribution")
    kept = [r for r in production.resources.values() if r.get("DeletionPolicy") == "Retain"]
    assert [distribution in each["DependsOn"] for each in kept] == [True, True]


def test_the_functions_and_their_layer_are_built_for_lambda(production):
    functions = production.game_functions().values()
    assert len({json.dumps(each["Role"]) for each in functions}) == len(functions) == 5
    for function in functions:
        assert (function["Runtime"], function["Architectures"]) == ("python3.13", ["arm64"])
        assert function["Timeout"] < 29
        assert "ReservedConcurrentExecutions" not in function
        group = production.resources[function["LoggingConfig"]["LogGroup"]["Ref"]]
        assert group["Properties"]["RetentionInDays"] == 30
    layer = production.resources[function["Layers"][0]["Ref"]]["Properties"]
    folder = production.asset(layer["Content"]["S3Key"])
    assert list(folder.glob("python/pydantic_core/*.cpython-313-aarch64-linux-gnu.so"))
    # 183 is the ELF header's number for arm64.
    assert {file.read_bytes()[18] for file in folder.rglob("*.so")} == {183}
    assert sum(file.stat().st_size for file in folder.rglob("*")) < 200 * 2**20
    compiled = list(folder.glob("python/zolik/rules/__pycache__/*.cpython-313.pyc"))
    assert bool(compiled) != ("get no bytecode" in production.notes())


def test_built_files_have_hash_based_bytecode_and_suit_lambdas_user_whatever_the_umask(tmp_path):
    umask = os.umask(0o077)
    try:
        build_assets(tmp_path, for_this_machine=True)
    finally:
        os.umask(umask)
    compiled = list(tmp_path.rglob("*.pyc"))
    assert len(compiled) == len(list(tmp_path.rglob("*.py"))) > 100
    assert {file.read_bytes()[4] for file in compiled} == {1}  # Hash-based and unchecked.
    assert {file.stat().st_mode & 0o777 for file in tmp_path.rglob("*.*") if file.is_file()} == {
        0o644
    }


def test_the_pool_signs_people_in_as_the_local_server_does(production):
    pool, client = production.one("Cognito::UserPool"), production.one("Cognito::UserPoolClient")
    assert not pool["AdminCreateUserConfig"]["AllowAdminCreateUserOnly"]
    assert (pool["UsernameAttributes"], pool["AutoVerifiedAttributes"]) == (["email"], ["email"])
    assert pool["UsernameConfiguration"] == {"CaseSensitive": False}
    assert {k: v for k, v in pool["Policies"]["PasswordPolicy"].items() if v} == {
        "MinimumLength": 8
    }
    (recovery,) = pool["AccountRecoverySetting"]["RecoveryMechanisms"]
    assert recovery["Name"] == "verified_email"
    # The old address serves until the new one is confirmed.
    assert pool["UserAttributeUpdateSettings"] == {
        "AttributesRequireVerificationBeforeUpdate": ["email"]
    }
    assert set(pool["LambdaConfig"]) == {"PreSignUp", "PostConfirmation"}
    mail = pool["VerificationMessageTemplate"]["EmailMessage"]
    assert mail.index("Váš kód") < mail.index("your code")
    assert client["ExplicitAuthFlows"] == ["ALLOW_USER_PASSWORD_AUTH", "ALLOW_REFRESH_TOKEN_AUTH"]
    assert (client["GenerateSecret"], client["AllowedOAuthFlowsUserPoolClient"]) == (False, False)
    assert client["PreventUserExistenceErrors"] == "ENABLED"
    assert client["TokenValidityUnits"]["RefreshToken"] == "minutes"
    assert client["RefreshTokenValidity"] == 365 * 24 * 60


def test_the_site_is_private_cached_by_kind_and_keeps_old_files(production):
    assert all(production.one("S3::Bucket")["PublicAccessBlockConfiguration"].values())
    (first, hashed), (second, entry) = production.all("Custom::CDKBucketDeployment").items()
    assert (hashed["Prune"], entry["Prune"]) == (False, False)
    assert "immutable" in hashed["SystemMetadata"]["cache-control"]
    assert entry["SystemMetadata"]["cache-control"] == "no-cache"
    assert {first, *production.game_functions()} <= set(production.resources[second]["DependsOn"])
    assert not list(production.asset(entry["SourceObjectKeys"][0]).glob("assets/*"))
    assert hashed["DestinationBucketKeyPrefix"] == "assets"
    for script in Page(CloudFront(production).get("/")[1]).scripts:
        folder = production.asset(hashed["SourceObjectKeys"][0])
        assert (folder / script.removeprefix("/assets/")).is_file()


def test_the_sites_headers_allow_the_socket_and_cognito_and_nothing_else(production):
    config = production.one("CloudFront::ResponseHeadersPolicy")["ResponseHeadersPolicyConfig"]
    headers = config["SecurityHeadersConfig"]
    assert len(headers) == 5
    before, api, after = headers["ContentSecurityPolicy"]["ContentSecurityPolicy"]["Fn::Join"][1]
    assert before == "default-src 'self'; connect-src 'self' "
    assert api["Fn::GetAtt"][1] == "ApiEndpoint"
    assert after.startswith(" https://cognito-idp.eu-central-1.amazonaws.com;")
    assert "unsafe" not in after


@pytest.mark.parametrize("check", CHECKS)
def test_cloudfront_answers_as_the_local_server_does(production, check):
    check(CloudFront(production).get, f"https://{DOMAIN}")


def test_cloudfronts_function_fits_its_10_kb(production):
    assert len(production.one("CloudFront::Function")["FunctionCode"].encode()) < 10_000


def test_until_an_upgrade_has_uploaded_its_pages_the_older_one_starts_the_app(production):
    site = CloudFront(production)
    site.bucket = {"/index.html": b"the older page"}
    assert {site.get(path)[1] for path in ("/", "/table/1", "/join/A")} == {b"the older page"}


def test_the_alarms_watch_metrics_that_are_written_and_tell_the_topic(production):
    watched = {}
    for alarm in production.all("CloudWatch::Alarm").values():
        assert alarm["AlarmActions"] == [{"Ref": next(iter(production.all("SNS::Topic")))}]
        for metric in (each["MetricStat"]["Metric"] for each in alarm["Metrics"][1:]):
            watched[metric["MetricName"]] = metric
    assert {"Faults", "Errors", "ExecutionsFailed", "Throttles", "LateTimeOuts"} <= set(watched)
    for function in production.game_functions().values():
        service = function["Environment"]["Variables"]["POWERTOOLS_SERVICE_NAME"]
        assert watched["Faults"]["Dimensions"] == [{"Name": "service", "Value": service}]
    assert {"ExecutionError", "ExecutionThrottled", "WriteThrottleEvents"} <= set(watched)
    assert "LateTournaments" in watched


def test_the_budget_and_the_alarms_may_publish_to_the_topic(production):
    (topic,) = production.all("SNS::Topic")
    notifications = production.one("Budgets::Budget")["NotificationsWithSubscribers"]
    assert [each["Subscribers"][0]["Address"] for each in notifications] == [{"Ref": topic}] * 3
    statements = production.one("SNS::TopicPolicy")["PolicyDocument"]["Statement"]
    (allowed,) = [each["Principal"] for each in statements if each["Effect"] == "Allow"]
    assert sorted(allowed["Service"]) == ["budgets.amazonaws.com", "cloudwatch.amazonaws.com"]


def test_every_metric_that_is_counted_is_on_the_dashboard_and_no_other(production):
    sources = [*ROOT.glob("layers/**/*.py"), *ROOT.glob("functions/**/*.py")]
    code = "".join(file.read_text("utf-8") for file in sources)
    body = resolve(production.one("CloudWatch::Dashboard")["DashboardBody"], lambda *_: "")
    shown = set(re.findall(r'\["Zolik","(\w+)"', body))
    assert shown == set(re.findall(r'\.count\("([A-Z]\w+)"\)', code))


@pytest.fixture
def clock(production):
    text = resolve(production.one("StepFunctions::StateMachine")["DefinitionString"], lambda *_: "")
    return json.loads(text)


def test_the_clock_goes_round_until_it_is_done(clock):
    kinds, state = [], clock["States"][clock["StartAt"]]
    while state["Type"] != "Choice":
        kinds.append(state["Type"])
        state = clock["States"][state["Next"]]
    assert kinds == ["Wait", "Task"]
    assert state["Default"] == clock["StartAt"]
    assert "TimeoutSeconds" not in clock  # A tournament may sleep for half a year.


def test_the_clock_retries_every_kind_of_failure_with_a_capped_pause(clock):
    retry = clock["States"]["Wake"]["Retry"][-1]
    assert (retry["ErrorEquals"], retry["MaxDelaySeconds"]) == (["States.ALL"], 30)
    assert retry["MaxAttempts"] > 100


def test_the_clock_sleeps_as_long_as_each_nap_says_however_often_it_comes(clock):
    retries = {each["ErrorEquals"][0]: each for each in clock["States"]["Wake"]["Retry"]}
    for nap in NAPS.values():
        retry = retries[nap.__name__]
        assert (retry["IntervalSeconds"], retry["BackoffRate"]) == (nap.seconds, 1)
        assert retry["MaxAttempts"] >= NAPS_IN_A_ROW


def test_cloudfront_reads_the_bucket_and_serves_it_over_https_with_its_function(production):
    ((name, site),) = production.all("CloudFront::Distribution").items()
    behaviour = site["DistributionConfig"]["DefaultCacheBehavior"]
    assert behaviour["ViewerProtocolPolicy"] == "redirect-to-https"
    assert behaviour["ResponseHeadersPolicyId"]["Ref"].startswith("SiteHeaders")
    assert [each["EventType"] for each in behaviour["FunctionAssociations"]] == ["viewer-request"]
    statements = production.one("S3::BucketPolicy")["PolicyDocument"]["Statement"]
    (reading,) = [each for each in statements if each["Action"] == "s3:GetObject"]
    assert reading["Principal"] == {"Service": "cloudfront.amazonaws.com"}
    assert name in json.dumps(reading["Condition"])


def test_preflight_asks_for_the_bootstrap_that_the_template_needs(production):
    manifest = json.loads((production.folder / "manifest.json").read_text())
    needs = manifest["artifacts"][production.name]["properties"]
    assert needs["requiresBootstrapStackVersion"] == OLDEST_BOOTSTRAP
    assert needs["bootstrapStackVersionSsmParameter"] == BOOTSTRAP_PARAMETER


def test_each_setting_reaches_the_template(staged):
    assert (staged.name, staged.region) == ("zolik-test", "eu-west-1")
    site = staged.one("CloudFront::Distribution")["DistributionConfig"]
    assert site["Aliases"] == ["zolik.example.org"]
    assert site["ViewerCertificate"]["AcmCertificateArn"] == EVERY_SETTING["certificate_arn"]
    assert staged.template["Outputs"]["SiteUrl"]["Value"] == "https://zolik.example.org"
    front = Page(CloudFront(staged).get("/")[1])
    assert front.said["canonical"] == "https://zolik.example.org/"
    mail = staged.one("Cognito::UserPool")["EmailConfiguration"]
    assert (mail["EmailSendingAccount"], mail["From"]) == ("DEVELOPER", "Zolik <zolik@example.org>")
    assert "identity/example.org" in json.dumps(mail["SourceArn"])
    assert staged.one("SNS::Subscription")["Endpoint"] == "alarms@example.org"
    assert staged.one("Budgets::Budget")["Budget"]["BudgetLimit"] == {"Amount": 7, "Unit": "USD"}
    (config,) = staged.folder.glob("asset.*/config.json")
    for name in ("contact", "operator"):
        assert json.dumps(EVERY_SETTING[name], ensure_ascii=False) in config.read_text("utf-8")
    assert re.search(r'"guests": ?false', config.read_text("utf-8"))
    for name, function in staged.game_functions().items():
        if "Authorizer" not in name:
            assert function["Environment"]["Variables"].items() >= {
                ("ZOLIK_TABLE", "zolik-restored"),
                ("ZOLIK_MIN_STEP_SECONDS", "30"),
                ("ZOLIK_DAILY_MATCHES", "0"),
                ("ZOLIK_GUESTS", "0"),
                ("ZOLIK_NEW_TABLES", "refuse"),
            }
    policies = json.dumps(staged.all("IAM::Policy") | staged.all("IAM::ManagedPolicy"))
    assert (policies.count("table/zolik-restored"), policies.count("StorageTable")) == (6, 0)
    assert "restored_table" in staged.template["Outputs"]["LastingSettings"]["Value"].split(",")
    assert "StorageTableB43FDCE7" in staged.resources
