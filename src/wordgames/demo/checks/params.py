"""A call's parameters. Forms and query strings carry every value as text, JSON bodies do not."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from ipaddress import ip_address
from typing import Any, TypeVar
from urllib.parse import urlsplit

from wordgames.demo.errors import BotMistakeError

Shape = TypeVar("Shape", list[Any], dict[str, Any])


@dataclass(frozen=True)
class Upload:
    name: str
    content: bytes = field(repr=False)


@dataclass(frozen=True)
class Params:
    """Each reader raises BotMistakeError for a value of the wrong kind."""

    values: Mapping[str, Any]

    def text(self, name: str) -> str:
        value = self.values.get(name)
        return "" if value is None else str(value)

    def number(self, name: str, default: int | None = None) -> int:
        text = self.text(name)
        if not text:
            if default is None:
                raise BotMistakeError(f"{name} is empty")
            return default
        try:
            return int(text)
        except ValueError:
            raise BotMistakeError(f"{name} must be a number") from None

    def flag(self, name: str) -> bool:
        return self.text(name).lower() in ("true", "yes", "1")

    def nested(self, name: str, shape: type[Shape]) -> Shape | None:
        value = self.values.get(name)
        if value is None or value == "":
            return None
        try:
            value = json.loads(value) if isinstance(value, str) else value
        except ValueError:
            value = None
        if not isinstance(value, shape):
            raise BotMistakeError(f"can't parse {name} JSON object")
        return value


def is_loopback(url: str) -> bool:
    """Whether this is an http or https address on this machine."""
    try:
        parts = urlsplit(url)
        host = parts.hostname or ""
        return parts.scheme in ("http", "https") and (host == "localhost" or ip_address(host).is_loopback)
    except ValueError:
        return False
