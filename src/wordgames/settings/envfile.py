"""Reading `.env` strictly. python-dotenv alone skips a line that it cannot parse, and the setting with it."""

import os
import re
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from dotenv.parser import Binding, parse_stream
from dotenv.variables import Variable, parse_variables

from wordgames.errors import SetupError

ENV_FILE = Path(".env")


@dataclass(frozen=True)
class Slip:
    """`message` is safe to show; `text`, the line as written, may hold a secret."""

    message: str
    text: str = field(repr=False)


def read(path: Path, settings: Collection[str]) -> tuple[dict[str, str], list[Slip]]:
    """The values that are not empty, by their names in upper case, and the lines that are not clear.

    Lines of other programs need only be well formed, as they may follow other rules.
    """
    values: dict[str, str] = {}
    slips = []
    for binding in _parse(path):
        if binding.key is None and not binding.error:
            continue
        text, name = binding.original.string, (binding.key or "").upper()
        try:
            value = _value(binding, values, settings)
            if value and name in settings and values.get(name, value) != value:
                raise ValueError(f"{name} has another value further up. Remove one of the two")
        except ValueError as error:
            # The parser counts the blank lines before a statement as its start.
            line = binding.original.line + text[: -len(text.lstrip())].count("\n")
            slips.append(Slip(f"{path}, line {line}: {error}.", text))
        else:
            if value:
                values[name] = value
    return values, slips


def _parse(path: Path) -> list[Binding]:
    # A folder of this name is somebody's virtual environment.
    if path.is_dir() or not os.path.lexists(path):
        return []
    try:
        with path.open(encoding="utf-8-sig") as file:
            return list(parse_stream(file))
    except UnicodeDecodeError:
        raise SetupError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}.") from None


def _value(binding: Binding, above: dict[str, str], settings: Collection[str]) -> str:
    name, value = binding.key or "", binding.value
    if value is None or not re.fullmatch(r"[\w.-]+", name, re.ASCII):
        raise ValueError("write NAME=value on one line, with the name in Latin letters and any quote closed")
    ours, value = name.upper() in settings, value.strip()
    if (ours and "\n" in value) or any(f"{setting}=" in value.upper() for setting in settings):
        raise ValueError("this value runs into the next setting. Close its quote, or end its line")
    if binding.original.string.partition("=")[2].lstrip().startswith("'"):
        return value

    parts, known = list(parse_variables(value)), os.environ | above
    for part in parts:
        if ours and isinstance(part, Variable) and part.default is None and part.name not in known:
            raise ValueError("${...} names no variable. To keep it as it is, put the value in single quotes")
    return "".join(part.resolve(known) for part in parts)
