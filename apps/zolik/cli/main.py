"""The command and its subcommands."""

import io
import sys

import typer

from zolik.cli.admin import admin
from zolik.cli.arena import arena
from zolik.cli.bot import bot, choose
from zolik.cli.bots import bots
from zolik.cli.judge import judge
from zolik.cli.review import review
from zolik.cli.serve import serve
from zolik.cli.smoke import smoke
from zolik.cli.verify import verify

# A traceback's local variables could hold a hand or a token.
app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command()(serve)
app.command()(judge)
app.command()(smoke)
app.command()(bot)
app.command()(arena)
app.command()(choose)
app.command()(verify)
app.command()(review)
app.add_typer(bots, name="bots")
app.add_typer(admin, name="admin")


@app.callback()
def main() -> None:
    """Zolik, the Czech rummy, online."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A console may lack the letters of "Žolík".
            stream.reconfigure(errors="replace")
