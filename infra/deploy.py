"""`make deploy`: check the settings and the account, deploy, and print the site's address."""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from infra import ROOT
from infra.assets import LAMBDA_PYTHON, find_lambda_python
from infra.failure import advice
from infra.preflight import Preflight
from infra.settings import Settings, WrongSettings, read_settings


def main() -> None:
    parser = argparse.ArgumentParser("make deploy", allow_abbrev=False)
    parser.add_argument("--cdk", required=True, help="the CDK command")
    parser.add_argument("-c", "--context", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--profile", help="the AWS profile")
    ours, for_cdk = parser.parse_known_args()
    try:
        settings = read_settings(_context(ours.context))
    except WrongSettings as wrong:
        sys.exit(str(wrong))

    preflight = Preflight(settings, ours.profile)
    findings = preflight.run()
    for finding in findings:
        print("Error:" if finding.stops else "Warning:", finding.message, file=sys.stderr)
    if any(finding.stops for finding in findings):
        sys.exit("Nothing was deployed.")
    if find_lambda_python() is None:  # Should this fail, synth warns and goes on without bytecode.
        subprocess.run([os.environ.get("UV", "uv"), "python", "install", "--no-bin", LAMBDA_PYTHON])

    print(
        f"Deploying {settings.name} to account {preflight.account}, {settings.region}.", flush=True
    )
    for_cdk += [f"--context={each}" for each in ours.context]
    for_cdk += [f"--profile={ours.profile}"] if ours.profile else []
    with TemporaryDirectory() as folder:
        written = Path(folder, "outputs.json")
        command = [ours.cdk, "deploy", "--no-notices", f"--outputs-file={written}", *for_cdk]
        if subprocess.run(command, cwd=ROOT).returncode:
            failed = "The deployment failed; CDK's message is above."
            sys.exit("\n".join([failed, *advice(settings, ours.profile)]))
        outputs = (
            json.loads(written.read_text("utf-8")).get(settings.name) if written.exists() else None
        )
    if not outputs:
        sys.exit("CDK ended without deploying the stack.")
    _index_names(settings, ours.profile)
    if settings.domain:
        print(f"Point {settings.domain} at {outputs['CloudFrontName']} in its DNS.")
    print(f"Check it with: .venv/bin/zolik smoke {outputs['SiteUrl']}")
    print(f"Žolík is at {outputs['SiteUrl']}")


def _index_names(settings: Settings, profile: str | None) -> None:
    """Once it has been through the table, this is a single read."""
    words = ["admin", "index-names", "--stage", settings.stage, "--region", settings.region]
    env = os.environ | ({"AWS_PROFILE": profile} if profile else {})
    if subprocess.run([Path(sys.executable).with_name("zolik"), *words], env=env).returncode:
        print(f"Warning: run this to finish: zolik {' '.join(words)}", file=sys.stderr)


def _context(pairs: list[str]) -> dict[str, object]:
    """What CDK will see: the command line over cdk.json over cdk.context.json."""
    context = _read(ROOT / "cdk.context.json") | _read(ROOT / "cdk.json", "context")
    if shared := sorted(context.keys() & {"domain", "certificate_arn", "restored_table"}):
        where = '{"stages": {"prod": {…}}}'
        raise WrongSettings(f"Every stage would share {shared[0]}; put it under {where}.")
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not equals:
            raise WrongSettings(f"Write a setting as -c name=value, not -c {pair}.")
        context[name] = value
    return context


def _read(path: Path, key: str | None = None) -> dict[str, object]:
    try:
        data = json.loads(path.read_bytes()) if path.exists() else {}
        return dict(data.get(key, {}) if key else data)
    except (ValueError, TypeError, AttributeError) as error:
        raise WrongSettings(f"{path.name} is not a JSON object: {error}.") from None


if __name__ == "__main__":
    main()
