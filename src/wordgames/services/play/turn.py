"""A turn: what one update or request does in one chat, on behalf of one player or of nobody."""

from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta

from wordgames.engine.alphabets import DEFAULT_LANGUAGE
from wordgames.engine.daily import day_of
from wordgames.model.account import Player
from wordgames.model.duels import Table
from wordgames.model.groups import Group, GroupMember
from wordgames.model.messages import Address, Tap
from wordgames.model.play.rounds import Purpose, Round
from wordgames.model.play.snapshots import Snapshot
from wordgames.services.account.names import one_line
from wordgames.services.dictionaries import Dictionaries
from wordgames.storage import groups
from wordgames.storage.account import players
from wordgames.storage.admin import counters, moderation
from wordgames.storage.machinery.database import Transaction
from wordgames.storage.play import rounds
from wordgames.storage.traffic import chats

# A group's round with no move for this long counts as closed.
IDLE = timedelta(days=1)


@dataclass(frozen=True)
class Visitor:
    """Who an update is from. An anonymous admin or a channel has the id 0."""

    id: int = 0
    name: str = ""
    language: str = DEFAULT_LANGUAGE
    # Known only where it matters, since Telegram has to be asked.
    is_admin: bool = False


NOBODY = Visitor()


@dataclass
class Turn:
    """To change the player, put a new value in `player`: what differs is stored with the commit.

    In a group, `player` is the member as the group knows them: with its languages and its confirmation.
    """

    db: Transaction
    now: datetime
    dictionaries: Dictionaries
    chat: Address
    snapshot: Snapshot
    player: Player
    # The rounds that can be played, by slot.
    rounds: dict[str, Round]
    is_admin: bool = False
    # Rounds whose time is up. They are stored as open for a while, as a move made in time may be under way.
    overdue: list[Round] = field(default_factory=list)
    # Those of the duels that this turn has looked at, by the id of the player's round.
    tables: dict[int, Table] = field(default_factory=dict)
    _group: Group | None = None

    @property
    def today(self) -> date:
        """By UTC."""
        return day_of(self.now)

    @property
    def own_today(self) -> date:
        """The date whose puzzles the player can open."""
        return self.player.calendar.today(self.now)

    @property
    def is_new(self) -> bool:
        """Whether nothing is stored of this chat."""
        return not (self.snapshot.player or self.snapshot.group)

    @property
    def focused(self) -> Round | None:
        """The open round that takes typed words."""
        return self.rounds.get(self.player.focus or "")

    @property
    def group(self) -> Group:
        """Setting it stores it."""
        assert self._group, "this turn is in a private chat"
        return self._group

    @group.setter
    def group(self, group: Group) -> None:
        if group != self._group:
            self._group = group
            groups.save(self.db, group)

    def keep_member(self) -> None:
        """Store the player as one of the group. Those who only watch or send commands are not stored."""
        known = self.snapshot.member or GroupMember(self.player.id, "")
        member = replace(known, name=self.player.name or known.name, tap=self.player.tap)
        if self.player.id and member != self.snapshot.member:
            self.snapshot = replace(self.snapshot, member=member)
            groups.save_member(self.db, self.group.id, member)


async def look(
    db: Transaction,
    now: datetime,
    dictionaries: Dictionaries,
    chat: Address,
    visitor: Visitor = NOBODY,
    tap: Tap | None = None,
) -> Turn:
    """A turn for reading: one statement, and no lock. A chat that is not stored gets the visitor's language.

    A new player takes a second statement: a ban outlives an erasure.
    """
    look_at = _look_at_player if chat.private else _look_at_group
    turn = await look_at(db, now, dictionaries, chat, visitor, tap)
    await dictionaries.load(turn.player.puzzle_language, *(it.language for it in turn.snapshot.open_rounds))
    return turn


async def _look_at_player(
    db: Transaction,
    now: datetime,
    dictionaries: Dictionaries,
    chat: Address,
    visitor: Visitor,
    tap: Tap | None,
) -> Turn:
    offered = tuple(dictionaries.languages)
    snapshot = await rounds.snapshot(db, chat.chat_id, tap, offered)
    if not (player := snapshot.player):
        banned = await moderation.is_banned(db, chat.chat_id)
        player = Player(chat.chat_id, "", visitor.language, day_of(now), unlisted=banned, offered=offered)
    turn = Turn(db, now, dictionaries, chat, snapshot, player, {it.slot: it for it in snapshot.open_rounds})
    for round_ in snapshot.open_rounds:
        if round_.closes_at and round_.closes_at <= now:
            del turn.rounds[round_.slot]
            turn.overdue.append(replace(round_.finished(round_.closes_at), timed_out=True))
    return turn


async def _look_at_group(
    db: Transaction,
    now: datetime,
    dictionaries: Dictionaries,
    chat: Address,
    visitor: Visitor,
    tap: Tap | None,
) -> Turn:
    snapshot = await groups.snapshot(db, chat, visitor.id, tap)
    group = snapshot.group or Group(chat.chat_id, chat.chat_id, visitor.language)
    player = Player(
        visitor.id,
        one_line(visitor.name),
        group.language,
        day_of(now),
        focus=Purpose.GROUP,
        tap=snapshot.member.tap if snapshot.member else None,
        confirmation=group.confirmation,
        words=group.words,
        offered=tuple(dictionaries.languages),
    )
    opened = {it.slot: it for it in snapshot.open_rounds if it.idle_for(now) < IDLE}
    return Turn(db, now, dictionaries, chat, snapshot, player, opened, visitor.is_admin, _group=group)


def guard(turn: Turn) -> None:
    """Let the turn write. If another turn of this chat commits first, this one fails with ConflictError."""
    before = turn.player

    def store_changes() -> None:
        if turn.chat.private:
            players.save(turn.db, before, turn.player)
            return
        if turn.player.confirmation != before.confirmation:
            turn.group = replace(turn.group, confirmation=turn.player.confirmation)
        if turn.player.tap != before.tap:
            turn.keep_member()

    chats.expect(turn.db, turn.player.id if turn.chat.private else turn.group.id, turn.snapshot.version)
    turn.db.before_commit.append(store_changes)


def arrive(turn: Turn, name: str | None = None) -> None:
    """Guard a turn that somebody takes in person, adding the player or group if new. None keeps the name."""
    if not turn.chat.private:
        guard(turn)
        if turn.is_new:
            groups.save(turn.db, turn.group)
        return
    known = turn.player
    if name is not None and name != known.name and (name := one_line(name)) != known.name:
        turn.player = replace(known, name=name)
    guard(turn)
    if turn.is_new:
        players.add(turn.db, turn.player)
        counters.note_first_visit(turn.db, known.id, turn.today)
    else:
        # Not left until the commit, as this turn may show the name in a table.
        players.save(turn.db, known, turn.player)
    if turn.player.name != known.name:
        moderation.index_name(turn.db, known.id, turn.player.name, renamed=not turn.is_new)
    if turn.today > known.seen_on:
        turn.player = replace(turn.player, seen_on=turn.today)
    turn.db.before_commit.append(lambda: _count(turn))


def _count(turn: Turn) -> None:
    """For the operator's figures. Left until the commit, as other players write to the same rows."""
    last_seen = turn.snapshot.player.seen_on if turn.snapshot.player else None
    keys = counters.visit(turn.today, last_seen) if last_seen != turn.today else []
    if keys and last_seen:
        counters.note_return(turn.db, turn.player.id, turn.today)
    earlier = {round_.id for round_ in turn.snapshot.open_rounds}
    for round_ in turn.rounds.values():
        if round_.id not in earlier:
            keys += counters.game(round_.counted_as, turn.today)
    if keys:
        counters.add(turn.db, turn.player.id, keys)


async def chat_versions(db: Transaction, chat_ids: list[int]) -> dict[int, int]:
    """Every turn that stores anything gives its chat a new one."""
    return await chats.versions(db, chat_ids)


async def language_of(db: Transaction, player_id: int) -> str | None:
    """Works even if the player's rounds cannot be read."""
    player = await players.get(db, player_id)
    return player.language if player else None


def set_reachable(turn: Turn, reachable: bool) -> None:
    """Reminders and posts pause while a player has the bot blocked, or a group has removed it."""
    chat_id = turn.chat.chat_id if turn.chat.private else turn.group.chat_id
    if reachable and turn.snapshot.unreachable:
        chats.mark_reachable(turn.db, chat_id)
    elif not reachable:
        chats.mark_unreachable(turn.db, chat_id, turn.now)
