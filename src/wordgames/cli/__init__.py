"""The command line. Commands import what they need when they run: aiogram alone takes seconds."""

import sys
from typing import Annotated

import typer

from wordgames.cli import copying, serving
from wordgames.cli.coach import solving
from wordgames.errors import SetupError


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"wordgames {version('wordgames')}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Wordle and Fillword for Telegram, and a Wordle solver."""


def main() -> None:
    app = typer.Typer(
        callback=_options, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False
    )
    for command in (
        serving.run,
        serving.demo,
        serving.check,
        serving.migrate,
        serving.adopt,
        serving.delete_webhook,
        copying.backup,
        copying.copy,
        solving.solve,
        solving.evaluate,
    ):
        app.command()(command)
    try:
        app(solving.translate_flags(sys.argv[1:]), prog_name="wordgames")
    except SetupError as error:
        sys.exit(str(error))
