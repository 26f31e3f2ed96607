"""SQLAlchemy's async engine without its ORM, which we never use and which takes 6 MiB.

The engine's package would import that too. This leans on the engine's own module not needing its package.
"""

import sys
from importlib.util import find_spec, module_from_spec

_PACKAGE = "sqlalchemy.ext.asyncio"

if _PACKAGE not in sys.modules and (_spec := find_spec(_PACKAGE)):
    # An empty one stands in for a moment. Whoever imports the package later gets the real one.
    sys.modules[_PACKAGE] = module_from_spec(_spec)
    __import__(f"{_PACKAGE}.engine")
    del sys.modules[_PACKAGE]

from sqlalchemy.ext.asyncio.engine import AsyncConnection, AsyncEngine, create_async_engine  # noqa: E402

__all__ = ["AsyncConnection", "AsyncEngine", "create_async_engine"]
