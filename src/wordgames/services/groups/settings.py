"""A group's settings. Each function returns False, and changes nothing, unless the visitor is an admin."""

from dataclasses import replace

from wordgames.engine.daily import next_hour
from wordgames.model.groups import Group
from wordgames.services.play.turn import Turn


def set_language(turn: Turn, language: str) -> bool:
    if turn.is_admin:
        turn.player = replace(turn.player, language=language)
    return _set(turn, replace(turn.group, language=language))


def set_plain_words(turn: Turn, on: bool) -> bool:
    return _set(turn, replace(turn.group, plain_words=on))


def set_results(turn: Turn, on: bool) -> bool:
    return _set(turn, replace(turn.group, results=on))


def set_finale(turn: Turn, on: bool) -> bool:
    return _set(turn, replace(turn.group, finale=on))


def set_post_hour(turn: Turn, hour: int | None) -> bool:
    """A UTC hour, or None for no daily post."""
    post_at = None if hour is None else next_hour(hour, turn.now)
    return _set(turn, replace(turn.group, post_hour=hour, post_at=post_at))


def _set(turn: Turn, group: Group) -> bool:
    if turn.is_admin:
        turn.group = group
    return turn.is_admin
