"""`wordgames copy` and `backup`."""

import asyncio
import re
import signal
from pathlib import Path
from typing import Annotated

import typer

from wordgames.clock import system_clock
from wordgames.errors import SetupError

# Sorted by name, these are sorted by age. A killed backup leaves the longer form.
_BACKUP = re.compile(r"wordgames-(?P<date>\d{4}-\d\d-\d\d)-\d{6}\.db(?P<unfinished>\.\w+\.unfinished.*)?")


def copy(
    source: Annotated[str, typer.Argument(metavar="FROM", help="A database's address, or an SQLite file.")],
    target: Annotated[str, typer.Argument(metavar="TO", help="A new file, or a database with no players.")],
) -> None:
    """Copy a whole database: from SQLite to PostgreSQL or back, or out of a backup."""
    if _copy(_as_address(source), _as_address(target), "FROM"):
        typer.echo(
            "The source is in use, and moves made after the copy began are not in it.\n"
            "If you are moving the bot, stop it and copy again, to a new file or an empty database."
        )


def backup(
    folder: Annotated[Path, typer.Argument(help="Where the backups are kept.")] = Path("backups"),
    keep_days: Annotated[
        int | None,
        typer.Option(min=1, help="Afterwards, keep only the backups of this many newest dates."),
    ] = None,
) -> None:
    """Copy the bot's database to a new, dated and checked SQLite file. The bot may be running."""
    from wordgames.settings import load_settings, misspellings

    for warning in misspellings():
        typer.echo(warning, err=True)
    source = load_settings(only=["database_url"]).database_url.get_secret_value()
    file = folder / f"wordgames-{system_clock():%Y-%m-%d-%H%M%S}.db"
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        _copy(source, _address_of(file), "DATABASE_URL")
        if keep_days:
            _prune(folder, keep_days, file)
    except OSError as error:
        raise SetupError(f"Cannot keep backups in {folder}: {error.strerror}. Name another folder.") from None


def _as_address(argument: str) -> str:
    """A mistyped address still has its colon, and must not become the name of a file."""
    return argument if ":" in argument or not argument else _address_of(Path(argument))


def _address_of(file: Path) -> str:
    from wordgames.storage import address

    return address.of_file(file).render_as_string()


def _copy(source_text: str, target_text: str, source_name: str) -> bool:
    """True if the source was in use."""
    from wordgames.storage import address, copying

    source, target = address.parse(source_text, source_name), address.parse(target_text, "TO")
    typer.echo(f"Copying {address.shown(source)} to {address.shown(target)}")
    shown = 0

    def show(done: int, total: int) -> None:
        nonlocal shown
        if (tenths := 10 * done // max(total, done)) > shown and total > copying.BATCH:
            shown = tenths
            typer.echo(f"{10 * tenths}%")

    # As for Ctrl+C, so that a stopped copy clears up after itself.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    copied = asyncio.run(copying.copy(source, target, show))
    typer.echo(f"Copied and checked. Players: {copied.players:,}. Rows: {copied.rows:,}.")
    if copied.left_out:
        typer.echo(f"Left out, as they are not the bot's tables: {', '.join(copied.left_out)}.")
    return copied.source_in_use


def _prune(folder: Path, days: int, newest: Path) -> None:
    """Counts dates that have a backup, so that a long pause or a wrong clock costs no more than one."""
    found = [match for file in folder.iterdir() if (match := _BACKUP.fullmatch(file.name))]
    kept = sorted({it["date"] for it in found if not it["unfinished"]})[-days:]
    for match in found:
        if match[0] < newest.name and (match["unfinished"] or match["date"] not in kept):
            (folder / match[0]).unlink(missing_ok=True)
            typer.echo(f"Removed {match[0]}")
