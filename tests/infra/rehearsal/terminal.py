"""The `zolik` command, as a handler for the runtime."""

from typer.testing import CliRunner

from zolik.cli.main import app


def run(words, context):
    result = CliRunner().invoke(app, words, catch_exceptions=False)
    return {"code": result.exit_code, "stdout": result.stdout, "stderr": result.stderr}
