"""A turn: what one update or request does on behalf of one player."""

from dataclasses import dataclass, replace
from datetime import date, datetime

from wordgames.engine.alphabets import DEFAULT_LANGUAGE
from wordgames.engine.daily import day_of, oldest_playable
from wordgames.model.players import Player
from wordgames.model.rounds import Purpose, Round
from wordgames.services.dictionaries import Dictionaries
from wordgames.services.names import tidy
from wordgames.storage import chats, counters, people, players, rounds
from wordgames.storage.database import Transaction
from wordgames.storage.rounds import Snapshot


@dataclass
class Turn:
    """To change the player, put a new value in `player`: what differs is stored with the commit."""

    db: Transaction
    now: datetime
    dictionaries: Dictionaries
    player: Player
    snapshot: Snapshot
    # The rounds that can be played, by slot.
    rounds: dict[str, Round]
    # A Daily whose time is up. It is stored as open for a while yet, as a move made in time may be under way.
    overdue: Round | None = None

    @property
    def today(self) -> date:
        return day_of(self.now)

    @property
    def is_new(self) -> bool:
        return self.snapshot.player is None

    @property
    def focused(self) -> Round | None:
        """The open round that takes typed words."""
        return self.rounds.get(self.player.focus or "")


async def look(
    db: Transaction,
    now: datetime,
    dictionaries: Dictionaries,
    player_id: int,
    language: str = DEFAULT_LANGUAGE,
) -> Turn:
    """A turn for reading: one statement, and no lock.

    A player who is not stored gets this language, and takes a second statement: a ban outlives an erasure.
    """
    snapshot = await rounds.snapshot(db, player_id)
    player = snapshot.player or Player(
        player_id, "", language, day_of(now), unlisted=await people.is_banned(db, player_id)
    )
    turn = Turn(db, now, dictionaries, player, snapshot, {it.slot: it for it in snapshot.open_rounds})
    daily = turn.rounds.get(Purpose.DAILY)
    if daily and daily.day and daily.day < oldest_playable(now):
        turn.overdue = replace(turn.rounds.pop(Purpose.DAILY), ended=True, timed_out=True)
    return turn


def guard(turn: Turn) -> None:
    """Let the turn write. If another turn of this player commits first, this one fails with ConflictError."""
    chats.expect(turn.db, turn.player.id, turn.snapshot.version)
    stored = turn.player
    turn.db.before_commit.append(lambda: players.save(turn.db, stored, turn.player))


def arrive(turn: Turn, name: str | None) -> None:
    """Guard a turn that the player takes in person, adding them if they are new. None keeps their name."""
    known = turn.player
    if name is not None and name != known.name and (name := tidy(name)) != known.name:
        turn.player = replace(known, name=name)
    guard(turn)
    if turn.is_new:
        players.add(turn.db, turn.player)
        counters.note_first_visit(turn.db, known.id, turn.today)
    else:
        # Not left until the commit, as this turn may show the name in a table.
        players.save(turn.db, known, turn.player)
    if turn.player.name != known.name:
        people.index_name(turn.db, known.id, turn.player.name, renamed=not turn.is_new)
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
    for slot, round_ in turn.rounds.items():
        if round_.id not in earlier:
            keys += counters.game(slot, turn.today)
    counters.add(turn.db, turn.player.id, keys)


async def begin(
    db: Transaction, now: datetime, dictionaries: Dictionaries, player_id: int, name: str, language: str
) -> Turn:
    turn = await look(db, now, dictionaries, player_id, language)
    arrive(turn, name)
    return turn


async def language_of(db: Transaction, player_id: int) -> str | None:
    """Works even if the player's rounds cannot be read."""
    player = await players.get(db, player_id)
    return player.language if player else None


def set_reachable(turn: Turn, reachable: bool) -> None:
    """Reminders pause while the player has the bot blocked."""
    if reachable and turn.snapshot.unreachable:
        chats.mark_reachable(turn.db, turn.player.id)
    elif not reachable:
        chats.mark_unreachable(turn.db, turn.player.id, turn.now)
