"""A database's address: reading it, showing it, and handing it to the driver."""

import ssl
from pathlib import Path
from typing import Any

from sqlalchemy import URL, exc, make_url

from wordgames.errors import SetupError

_POSTGRESQL = ("postgres", "postgresql", "postgres+asyncpg", "postgresql+asyncpg")
_SQLITE = ("sqlite", "sqlite+aiosqlite")
# Hosts put these in their addresses, and asyncpg would pass them on as unknown server settings.
_NOT_FOR_ASYNCPG = ("channel_binding", "connect_timeout", "pgbouncer")


def parse(text: str, name: str = "DATABASE_URL") -> URL:
    """Raises SetupError, which calls the address by its name and repeats no part of it."""
    try:
        url = make_url(text.strip())
    except (exc.ArgumentError, ValueError):
        pass
    else:
        if url.drivername in _POSTGRESQL and _has_one_reading(text):
            return url.set(drivername="postgresql")
        is_file = url.database not in (None, "", ":memory:") and not (url.host or url.query)
        if url.drivername in _SQLITE and is_file:
            return url.set(drivername="sqlite")
    raise SetupError(
        f"{name} is wrong: write postgresql://user:password@host:port/database "
        "(percent-encode @ and / in the password) or sqlite:///file.db."
    )


def _has_one_reading(text: str) -> bool:
    """With a bare @ or / in it, part of a password would be taken for the host, and shown."""
    login = text.partition("://")[2].rpartition("@")[0]
    return "/" not in login and "@" not in login.partition(":")[2]


def of_file(path: Path) -> URL:
    return URL.create("sqlite", database=str(path))


def file_of(url: URL) -> Path | None:
    """The whole path of an SQLite database; None for PostgreSQL."""
    return Path(url.database or "").resolve() if url.get_backend_name() == "sqlite" else None


def shown(url: URL) -> str:
    """Enough to tell which database it is, and no password."""
    return str(file_of(url) or url.set(query={}).render_as_string())


def passwords(url: URL) -> list[str]:
    in_query = (it for name, values in url.normalized_query.items() if "password" in name for it in values)
    return [password for password in (url.password, *in_query) if password]


def asyncpg_arguments(url: URL) -> dict[str, Any]:
    """Keywords for `asyncpg.connect`, which reads most of libpq's addresses itself."""
    url = url.set(drivername="postgresql").difference_update_query(_NOT_FOR_ASYNCPG)
    arguments: dict[str, Any] = {"dsn": url.render_as_string(hide_password=False)}
    query = {name: values[-1] for name, values in url.normalized_query.items()}
    if query.get("sslrootcert") == "system":
        # As in libpq, the host's name is then always checked: anyone can get a certificate for another.
        arguments["ssl"] = context = ssl.create_default_context()
        if "sslcert" in query:
            context.load_cert_chain(query["sslcert"], query.get("sslkey"), query.get("sslpassword"))
    return arguments
