"""What a turn reads of its chat."""

from dataclasses import dataclass
from math import inf

from wordgames.model.account import Player
from wordgames.model.groups import Group, GroupMember
from wordgames.model.play.rounds import Round


@dataclass(frozen=True)
class Snapshot:
    """A private chat at one moment, or a group's topic as one member finds it."""

    version: int | None
    unreachable: bool
    # The one that was played last comes last.
    open_rounds: list[Round]
    player: Player | None = None
    group: Group | None = None
    member: GroupMember | None = None
    # Seconds for which the player can have seen the button that they tapped.
    button_age: float = inf
