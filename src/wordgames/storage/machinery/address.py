"""A database's address: reading it, showing it, and handing it to the driver."""

import os
import re
import ssl
from pathlib import Path
from typing import Any

from sqlalchemy import URL, exc, make_url

from wordgames.errors import SetupError
from wordgames.storage.machinery import parameters

# Whichever driver the address was written for.
_POSTGRESQL = re.compile(r"postgres(ql)?(\+\w+)?", re.IGNORECASE)
_SQLITE = ("sqlite", "sqlite+aiosqlite")
# What a host's Copy button puts around an address.
_WRAPPING = re.compile(r"""\A(?:psql\s+)?(['"]?)(?:jdbc:)?(.*)\1\Z""")


def parse(text: str, name: str = "DATABASE_URL") -> URL:
    """Raises SetupError, which calls the address by its name and repeats no part of it."""
    text = _WRAPPING.sub(r"\2", text.strip())
    try:
        url = make_url(text)
    except (exc.ArgumentError, ValueError):
        pass
    else:
        if _POSTGRESQL.fullmatch(url.drivername) and _has_one_reading(text):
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
    query = parameters.for_asyncpg({name: values[-1] for name, values in url.normalized_query.items()})
    url = url.set(drivername="postgresql", query=query)
    arguments: dict[str, Any] = {"dsn": url.render_as_string(hide_password=False)}
    if url.host and "host" in query:
        # As in libpq, it wins. Cloud SQL names its socket so, after a "localhost" that means nothing.
        arguments |= {"host": query["host"], "port": url.port}
    if _trusts_the_system(query):
        # As in libpq, the host's name is then always checked: anyone can get a certificate for another.
        arguments["ssl"] = context = ssl.create_default_context()
        context.set_alpn_protocols(["postgresql"])
        if "sslcert" in query:
            context.load_cert_chain(query["sslcert"], query.get("sslkey"), query.get("sslpassword"))
    return arguments


def _trusts_the_system(query: dict[str, str]) -> bool:
    """Also when the server is to be checked in full, and no other authority is named."""
    if authority := query.get("sslrootcert") or os.environ.get("PGSSLROOTCERT"):
        return authority == "system"
    has_own = os.path.exists(os.path.expanduser("~/.postgresql/root.crt"))  # noqa: PTH110, PTH111 - may have no home
    return query.get("sslmode") == "verify-full" and not has_own
