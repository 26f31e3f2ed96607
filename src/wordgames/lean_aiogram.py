"""Imports aiogram so that each of its models is built when it is first used. Import this before aiogram.

That saves 100 MiB and most of a start. It leans on aiogram's internals: its models declare `defer_build`, but
`aiogram.types` then calls `model_rebuild` on each with the names that their annotations need.
"""

from typing import Any
from unittest.mock import patch

from pydantic import BaseModel

_names: dict[str, Any] = {}


def _note_names(_model: Any, /, *, _types_namespace: dict[str, Any] | None = None, **_options: Any) -> None:
    _names.update(_types_namespace or {})


def _rebuild_with_names(model: Any, /, **options: Any) -> Any:
    return vars(BaseModel)["model_rebuild"].__func__(model, **options | {"_types_namespace": _names})


with patch.object(BaseModel, "model_rebuild", classmethod(_note_names)):
    from aiogram.client.context_controller import BotContextController
    from aiogram.methods.base import Response

for _base in (BotContextController, Response):
    setattr(_base, "model_rebuild", classmethod(_rebuild_with_names))  # noqa: B010
