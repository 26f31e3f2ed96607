"""Starting a duel, coming to one by its link, the rematch, and a player's list."""

import secrets
from dataclasses import dataclass, replace
from datetime import timedelta

from wordgames.engine.daily import opens_at
from wordgames.engine.levels import Level
from wordgames.engine.refusals import Refusal
from wordgames.model.duels import Duel, Table
from wordgames.model.play.rounds import Purpose, Round
from wordgames.services.friends import duel_tables
from wordgames.services.friends.duel_tables import DuelIsFull
from wordgames.services.play import playing
from wordgames.services.play.playing import SlotTaken
from wordgames.services.play.turn import Turn
from wordgames.storage.friends import duel_boards, duel_players, duels
from wordgames.storage.play import rounds

LASTS = timedelta(days=7)
# That a player has started or opened, and not finished.
MAX_OPEN = 10
MAX_A_DAY = 100
# For so long after it has closed, a duel is listed, and its messages follow an erasure or a hidden name.
RECENT = timedelta(days=30)
FINISHED_LISTED = 5
TOKEN_BYTES = 12


class NoSuchDuel(Refusal):
    pass


class AttemptUsed(Refusal):
    """Before the player erased their data."""


class DuelHasClosed(Refusal):
    pass


class TooManyOpen(Refusal):
    pass


class TooManyToday(Refusal):
    pass


@dataclass(frozen=True)
class Entry:
    """A duel in a player's list. `round_id` is that of their board, if they have opened one."""

    table: Table
    round_id: int | None
    to_play: bool


def new_token() -> str:
    return secrets.token_hex(TOKEN_BYTES)


async def start(
    turn: Turn, kind: str, level: Level, themed: bool = False, language: str = ""
) -> Duel | Refusal:
    """Deals its puzzle, and opens no board: the starter's clock must not run while they pass the link on."""
    db, starter, language = turn.db, turn.player.id, language or turn.player.puzzle_language
    if starter and len(await duels.unfinished(db, starter, turn.now)) >= MAX_OPEN:
        return TooManyOpen()
    maker = {"starter_id": starter} if turn.chat.private else {"group_id": turn.group.id}
    if await duels.made_since(db, opens_at(turn.today), **maker) >= MAX_A_DAY:
        return TooManyToday()
    await turn.dictionaries.load(language)
    history = await rounds.drawn_before(db, starter, kind, language)
    game = playing.deal(turn.dictionaries, kind, language, level.size, history, themed=themed)
    duel = Duel(new_token(), language, game, turn.now, turn.now + LASTS, starter_id=starter or None)
    if not turn.chat.private:
        duel = replace(duel, group_id=turn.group.id, topic=turn.chat.topic)
    duels.add(db, duel)
    if turn.chat.private:
        duel_players.add(db, duel, starter)
    return duel


async def find(turn: Turn, token: str) -> Duel | None:
    """None too if the bot no longer has its language."""
    duel = await duels.get(turn.db, token)
    return duel if duel and duel.language in turn.dictionaries.known else None


async def own_round(turn: Turn, duel: Duel) -> Round | None:
    found = await rounds.of_duel(turn.db, turn.player.id, duel.token)
    # The turn knows whether its time is up.
    return found and await playing.find(turn, found.id)


async def obstacle(turn: Turn, duel: Duel) -> Refusal | None:
    """What keeps a player who has no board of it from opening one."""
    if duel.is_closed(turn.now):
        return DuelHasClosed()
    if await duels.is_marked(turn.db, duel.token, turn.player.id):
        return AttemptUsed()
    blocked = turn.dictionaries.blocked(duel.language)
    if duel.setter_id == turn.player.id or not blocked.isdisjoint(duel.game.solution):
        return NoSuchDuel()
    if duel.setter_id:
        return None
    if (await duel_tables.read(turn, duel, has_board=False)).full:
        return DuelIsFull()
    others = await duels.unfinished(turn.db, turn.player.id, turn.now) - {duel.token}
    return TooManyOpen() if len(others) >= MAX_OPEN else None


async def enter(turn: Turn, duel: Duel) -> Round | SlotTaken | Refusal:
    """The player's one attempt: new, open or ended. Only challenges share a slot."""
    await turn.dictionaries.load(duel.language)
    round_ = await own_round(turn, duel)
    if not round_:
        if refusal := await obstacle(turn, duel):
            return refusal
        purpose = Purpose.CHALLENGE if duel.setter_id else Purpose.DUEL
        draft = Round(purpose, duel.language, duel.game, duel=duel.token, closes_at=duel.closes_at)
        if other := turn.rounds.get(draft.slot):
            return SlotTaken(other)
        round_ = playing.add(turn, draft)
    await duel_tables.look(turn, round_)
    return round_


async def rematch(turn: Turn, round_: Round) -> Duel | Refusal:
    """The one that follows this round's duel. Whoever asks first deals it, and the others are invited."""
    table = await duel_tables.look(turn, round_)
    if not table or not table.allows_rematch or round_.language not in turn.dictionaries.known:
        return NoSuchDuel()
    db, old = turn.db, table.duel
    await duels.lock(db, old.token)
    table = await duel_tables.look(turn, round_, again=True) or table
    if (dealt := await find(turn, table.duel.rematch or "")) and not dealt.is_closed(turn.now):
        return dealt
    # Someone who has let one invitation pass gets no other from this player until they have met again.
    silent = await duel_players.not_answering(db, turn.player.id, old.created_at)
    new = await start(turn, old.game.kind, Level.of_size(old.game.size), bool(old.game.theme), old.language)
    if isinstance(new, Duel):
        duels.set_rematch(db, old.token, new.token)
        for rival in table.rivals:
            if rival.player_id not in silent:
                duel_players.add(db, new, rival.player_id, invited=True)
    return new


async def listed(turn: Turn) -> list[Entry]:
    """Newest first: those that the player can still play, then the last few others."""
    theirs = await duels.of_player(turn.db, turn.player.id, turn.now - RECENT)
    theirs = [it for it in theirs if it[0].language in turn.dictionaries.known]
    playable = {duel.token for duel, _, ended in theirs if not ended and not duel.is_closed(turn.now)}
    # Invitations do not count against the limit, and must not crowd out the boards that do.
    waiting = sorted((it for it in theirs if it[0].token in playable), key=lambda it: not it[1])
    others = [it for it in theirs if it[0].token not in playable]
    shown = waiting[: MAX_OPEN + FINISHED_LISTED] + others[:FINISHED_LISTED]
    boards = await duel_boards.seated(turn.db, [duel.token for duel, *_ in shown], turn.now)
    return [
        Entry(
            duel_tables.seen_by(turn.player, duel, boards[duel.token], turn.dictionaries, turn.now),
            round_id,
            duel.token in playable,
        )
        for duel, round_id, _ in shown
    ]


async def _show_again(turn: Turn) -> None:
    """Brings up to date every card and message of a duel that may have the player's name."""
    db = turn.db
    tokens = [duel.token for duel, *_ in await duels.of_player(db, turn.player.id, turn.now - RECENT)]
    await duels.lock(db, *tokens)
    await duel_players.note_name_change(db, tokens, turn.now)
    for token in tokens:
        duels.note_change(db, token, turn.now)


async def set_anonymous(turn: Turn, on: bool) -> None:
    if on != turn.player.anonymous:
        turn.player = replace(turn.player, anonymous=on)
        await _show_again(turn)


async def erase_player(turn: Turn) -> None:
    """Their boards go with their rounds. The duels stay."""
    await _show_again(turn)
    await duels.forget_player(turn.db, turn.player.id, turn.now)
