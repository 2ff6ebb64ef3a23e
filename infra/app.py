"""What `cdk.json` runs."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from aws_cdk import Annotations, App, Validations
from cdk_nag import AwsSolutionsChecks

from infra.assets import LAMBDA_PYTHON, build_assets
from infra.settings import WrongSettings, read_settings
from infra.stack import ZolikStack


def main(*, for_this_machine: bool) -> None:
    os.umask(0o022)  # For the copies that CDK makes; see `build_assets`.
    app = App()
    try:
        settings = read_settings(app.node.get_all_context())
    except WrongSettings as wrong:
        sys.exit(str(wrong))
    with TemporaryDirectory() as folder:
        assets = build_assets(Path(folder), for_this_machine=for_this_machine)
        stack = ZolikStack(app, settings, assets)
        warnings = settings.warnings()
        if not assets.has_bytecode:
            warnings.append(
                f"Python {LAMBDA_PYTHON} was not found, so the functions get no bytecode and start"
                f" several times slower. Run `uv python install {LAMBDA_PYTHON}`."
            )
        for number, warning in enumerate(warnings):
            Annotations.of(stack).add_warning_v2(f"zolik:{number}", warning)
        Validations.of(app).add_plugins(AwsSolutionsChecks(app, verbose=True))
        app.synth()


if __name__ == "__main__":
    # A flag and not a setting: code built for this machine must never be deployed.
    main(for_this_machine="--for-this-machine" in sys.argv)
