"""`wordgames copy` and `backup`."""

import asyncio
import re
import signal
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wordgames.cli import container
from wordgames.clock import system_clock
from wordgames.errors import SetupError

if TYPE_CHECKING:
    from wordgames.storage.upkeep.copying import Copied

# Sorted by name, these are sorted by age. A killed backup leaves the longer form.
_BACKUP = re.compile(r"wordgames-(?P<date>\d{4}-\d\d-\d\d)-\d{6}\.db(?P<unfinished>\.\w+\.unfinished.*)?")


def copy(
    source: Annotated[str, typer.Argument(metavar="FROM", help="A database's address, or an SQLite file.")],
    target: Annotated[str, typer.Argument(metavar="TO", help="A new file, or a database with no players.")],
) -> None:
    """Copy a whole database: from SQLite to PostgreSQL or back, or out of a backup."""
    from wordgames.storage.machinery import address

    if file := address.file_of(address.parse(_as_address(target), "TO")):
        _refuse_to_vanish(file.parent)
    if _copy(_as_address(source), _as_address(target), "FROM").source_in_use:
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
    now = system_clock()
    file = folder / f"wordgames-{now:%Y-%m-%d-%H%M%S}.db"
    _refuse_to_vanish(folder)
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        if not _copy(source, _address_of(file), "DATABASE_URL").players:
            typer.echo("It has no players, so all older backups stay. Is this the bot's database?", err=True)
        elif keep_days:
            _prune(folder, keep_days, now.date().isoformat())
    except OSError as error:
        raise SetupError(f"Cannot keep backups in {folder}: {error.strerror}. Name another folder.") from None


def _refuse_to_vanish(folder: Path) -> None:
    if container.will_vanish(folder):
        raise SetupError(
            f"Nothing was copied: {folder.resolve()} will be deleted with this container.\n"
            "Under Compose, run `docker compose run --rm backup wordgames backup`. "
            "Otherwise mount a named volume or a folder of the host, and copy there."
        )


def _as_address(argument: str) -> str:
    """A mistyped address still has its colon, and must not become the name of a file."""
    return argument if ":" in argument or not argument else _address_of(Path(argument))


def _address_of(file: Path) -> str:
    from wordgames.storage.machinery import address

    return address.of_file(file).render_as_string()


def _copy(source_text: str, target_text: str, source_name: str) -> "Copied":
    from wordgames.storage.machinery import address
    from wordgames.storage.upkeep import copying

    source, target = address.parse(source_text, source_name), address.parse(target_text, "TO")
    typer.echo(f"Copying {address.shown(source)} to {address.shown(target)}")
    shown = 0

    def show(done: int, total: int) -> None:
        nonlocal shown
        if (tenths := 10 * done // max(total, done)) > shown and total > copying.BATCH:
            shown = tenths
            typer.echo(f"{10 * tenths}%")

    async def until_stopped() -> "Copied":
        work = asyncio.create_task(copying.copy(source, target, show))
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, work.cancel)
        try:
            return await work
        except asyncio.CancelledError:
            raise SetupError("Stopped before the end. Run it again for a whole copy.") from None

    copied = asyncio.run(until_stopped())
    typer.echo(f"Copied and checked. Players: {copied.players:,}. Rows: {copied.rows:,}.")
    if copied.left_out:
        typer.echo(f"Left out, as they are not the bot's tables: {', '.join(copied.left_out)}.")
    return copied


def _prune(folder: Path, days: int, today: str) -> None:
    """Counts dates that have a backup, so that a long pause or a wrong clock costs no more than one."""
    found = [match for file in folder.iterdir() if (match := _BACKUP.fullmatch(file.name))]
    kept = sorted({it["date"] for it in found if not it["unfinished"]})[-days:]
    for match in found:
        if match["date"] < today and (match["unfinished"] or match["date"] not in kept):
            (folder / match[0]).unlink(missing_ok=True)
            typer.echo(f"Removed {match[0]}")
