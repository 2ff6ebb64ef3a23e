"""`zolik admin`."""

import typer

from zolik.cli.admin import backups, players, site, tables

admin = typer.Typer(no_args_is_help=True, help="Look after a data folder or a deployed stage.")
for part in (players, tables, site, backups):
    admin.add_typer(part.commands)
