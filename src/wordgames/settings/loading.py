"""Gathering the settings, and naming what is wrong with them."""

import os
from collections.abc import Collection
from difflib import ndiff
from typing import Any

from pydantic import ValidationError

from wordgames.errors import SetupError
from wordgames.settings import envfile
from wordgames.settings.values import Settings

NAMES = [name.upper() for name in Settings.model_fields]
# What other bots and hosts call our settings.
_OTHER_NAMES = {
    "DB_URL": "DATABASE_URL",
    "POSTGRES_URL": "DATABASE_URL",
    "TELEGRAM_BOT_TOKEN": "BOT_TOKEN",
    "TELEGRAM_TOKEN": "BOT_TOKEN",
    "WEBHOOK_URL": "PUBLIC_URL",
}


def load_settings(*, only: Collection[str] = (), **overrides: Any) -> Settings:
    """Raises SetupError with a line for each wrong setting. No line repeats a value, as it may be secret.

    A command that uses few settings names them in `only`. The others then keep their defaults,
    and a fault in them does not stop it.
    """
    given, slips = _given()
    slips = [slip for slip in slips if not only or any(name in slip.text.lower() for name in only)]
    if slips:
        raise SetupError("\n".join(slip.message for slip in slips[:3]))
    values: dict[str, Any] = {
        name: given.get(name.upper(), "") if not only or name in only else ""
        for name in Settings.model_fields
    }
    try:
        return Settings(**values | overrides)
    except ValidationError as error:
        lines = (
            "".join(f"{str(name).upper()} is wrong: " for name in fault["loc"][:1])
            + fault["msg"].removeprefix("Value error, ")
            for fault in error.errors()
        )
        raise SetupError("\n".join(f"{line}." for line in dict.fromkeys(lines))) from None


def misspellings() -> list[str]:
    """A warning for each name that is ignored, though it is nearly one of ours."""
    given, _ = _given()
    return [
        f"{name} is not a setting, and is ignored. Did you mean {ours}?"
        for name in sorted(given.keys() - NAMES)
        for ours in NAMES
        if _one_slip_apart(name, ours) or (_OTHER_NAMES.get(name) == ours and ours not in given)
    ]


def _given() -> tuple[dict[str, str], list[envfile.Slip]]:
    values, slips = envfile.read(envfile.ENV_FILE, NAMES)
    return values | {name.upper(): value for name, value in os.environ.items() if value.strip()}, slips


def _one_slip_apart(name: str, other: str) -> bool:
    """A letter changed or two swapped is one taken out and one put in."""
    return abs(len(name) - len(other)) <= 2 and sum(it[0] != " " for it in ndiff([*name], [*other])) <= 2
