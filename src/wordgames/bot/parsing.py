"""Turning an update into aiogram's models."""

from aiogram import Bot
from aiogram.types import Update
from pydantic import ValidationError

from wordgames.delivery.updates import Incoming


class MalformedUpdateError(Exception):
    """Names the fields, and not their values: those are a player's words."""


def parsed(update: Incoming, bot: Bot) -> Update:
    try:
        return Update.model_validate(update.body, context={"bot": bot})
    except ValidationError as error:
        fields = sorted({".".join(map(str, fault["loc"])) for fault in error.errors()})
    raise MalformedUpdateError(", ".join(fields))
