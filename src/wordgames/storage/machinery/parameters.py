"""What follows the ? in a PostgreSQL address.

Hosts write it for libpq, Prisma, JDBC and others. asyncpg reads most of libpq's parameters, and hands
all the rest to the server, which refuses what it does not know. So a mistyped one is never ignored.
"""

import os
import re
from collections.abc import Mapping

# Names are compared in lower case and without underscores, since JDBC writes them likeThis.
_FOR_OTHER_CLIENTS = re.compile(
    r"""
      pgbouncer | pool\w* | connectionlimit | max(idle)?connectionlifetime        # their pools
    | (connect|socket|login|command|tcpuser)?timeout | (tcp)?keepalive\w* | reconnect
    | (prepared)?statementcachesize | preparethreshold | rewritebatchedinserts
    | charset | encoding | serverversion | fallbackapplicationname | uselibpqcompat
    | sslsni | sslcompression | supa | workaround                                 # Supabase adds the last two
    """,
    re.VERBOSE,
)
_SSL_MODES = {"true": "require", "1": "require", "no-verify": "require", "false": "disable", "0": "disable"}


def for_asyncpg(given: Mapping[str, str]) -> dict[str, str]:
    """The same wishes in asyncpg's words. A check of the server may get stricter, but never weaker."""
    query: dict[str, str] = {}
    binding, checks_the_server = os.environ.get("PGCHANNELBINDING"), False
    for name, value in given.items():
        match name.lower().replace("_", ""), value.lower():
            case "sslmode", mode:
                query["sslmode"] = _SSL_MODES.get(mode, mode)
            case "ssl", mode:
                query.setdefault("sslmode", _SSL_MODES.get(mode, mode))
            case "channelbinding", "require" | "prefer" | "disable" as wish:
                binding = wish
            case ("sslaccept", "strict") | ("sslfactory", "org.postgresql.ssl.defaultjavasslfactory"):
                checks_the_server = True
            case (
                ("sslaccept", "accept_invalid_certs")
                | ("sslfactory", "org.postgresql.ssl.nonvalidatingfactory")
                | ("gssencmode", "disable" | "prefer")
            ):
                pass
            case "schema" | "currentschema", "public":
                # The default, and a pooler would refuse to set it.
                pass
            case "schema", _:
                query["search_path"] = '"{}"'.format(value.replace('"', '""'))
            case "currentschema", _:
                query["search_path"] = value
            case "applicationname", _:
                query["application_name"] = value
            case "unixsock", _:
                query["host"] = value
            case other, _ if not _FOR_OTHER_CLIENTS.fullmatch(other):
                query[name] = value
    # asyncpg cannot bind the channel. The certificate and its name keep a go-between out just as well.
    if checks_the_server or binding == "require":
        query["sslmode"] = "verify-full"
    return query
