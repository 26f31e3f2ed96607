"""How the process's limit on open files is shared out. The database must never be the one that goes short."""

import resource

# The database, the solver's pipes, modules and fonts being read, and connections being accepted or closed.
RESERVED = 160
# More would cost memory and gain nothing.
_PLENTY = 10_000
_PLENTY_OF_CALLS = 1000


def _spare() -> int:
    limit = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return _PLENTY if limit == resource.RLIM_INFINITY else min(_PLENTY, max(limit - RESERVED, limit // 3))


def calls_to_telegram() -> int:
    return min(_spare() // 4, _PLENTY_OF_CALLS)


def http_connections() -> int:
    return _spare() - calls_to_telegram()
