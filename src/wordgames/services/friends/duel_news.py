"""Which messages about duels are due, and what each may show."""

from dataclasses import dataclass, replace
from datetime import datetime

from wordgames.engine.daily import DAY, day_of
from wordgames.model.account import Player
from wordgames.model.duels import Follower, Table
from wordgames.model.messages import Address
from wordgames.model.play.rounds import Purpose
from wordgames.services.account import names
from wordgames.services.dictionaries import Dictionaries
from wordgames.services.friends import duel_tables
from wordgames.services.housekeeping import BROADCASTS_A_SECOND, broadcast_room
from wordgames.services.play.turn import Turn, guard
from wordgames.storage.account import players
from wordgames.storage.friends import duel_boards, duel_players, duels
from wordgames.storage.machinery.database import Transaction
from wordgames.storage.play import rounds

# More at once would flood a group.
CARDS_SHOWN_AGAIN = 5


@dataclass(frozen=True)
class News:
    """`inviter` is the name of whoever asked for the rematch, if the reader is invited and may know it."""

    reader: Follower
    table: Table
    inviter: str = ""

    @property
    def offers_a_game(self) -> bool:
        """Whether it is a new message, with a button to play."""
        return self.table.playable and not self.reader.told


@dataclass(frozen=True)
class Card:
    to: Address
    language: str
    table: Table


async def take_news(db: Transaction, dictionaries: Dictionaries, now: datetime) -> list[News]:
    """Store the messages in the same transaction. Results that come meanwhile share one."""
    room = await broadcast_room(db, now) if await duel_players.any_due(db, now) else 0
    readers = await duel_players.take_due(db, now, room) if room else []
    if not readers:
        return []
    known = {it.token: it for it in await duels.get_all(db, {it.token for it in readers})}
    boards, news = await duel_boards.seated(db, known, now), []
    for reader in readers:
        duel, seated = known[reader.token], boards[reader.token]
        scores = await duel_tables.scores_of(db, reader.player.id, seated, now)
        table = duel_tables.seen_by(reader.player, duel, seated, dictionaries, now, scores=scores)
        if not table.own and (round_ := await rounds.of_duel(db, reader.player.id, duel.token)):
            table = replace(table, board_ended=round_.ended)
        starter = await players.get(db, duel.starter_id) if reader.invited and duel.starter_id else None
        name = (
            names.public(starter.name, dictionaries, reader.player)
            if starter and not starter.anonymous
            else ""
        )
        news.append(News(reader, table, name))
    return news


def note_offer(turn: Turn, token: str) -> None:
    """A word that is typed under such a message must cost no guess in another game."""
    if turn.focused and turn.focused.duel != token:
        guard(turn)
        turn.player = replace(turn.player, offer=Purpose.DUEL)


def _onlooker(language: str, words: str | None, now: datetime) -> Player:
    """A group as a reader: it has its languages, and no board."""
    return Player(0, "", language, day_of(now), words=words)


async def take_cards(db: Transaction, dictionaries: Dictionaries, now: datetime) -> list[Card]:
    """Store the edits in the same transaction."""
    due = await duels.take_due_cards(db, now, BROADCASTS_A_SECOND)
    boards = await duel_boards.seated(db, [duel.token for duel, *_ in due], now) if due else {}
    return [
        Card(
            Address(chat_id, duel.topic),
            language,
            duel_tables.seen_by(_onlooker(language, words, now), duel, boards[duel.token], dictionaries, now),
        )
        for duel, chat_id, language, words in due
    ]


async def open_in_group(turn: Turn) -> list[Table]:
    """The group's newest open duels, oldest first."""
    found = await duels.open_in_group(turn.db, turn.group.id, turn.now, CARDS_SHOWN_AGAIN)
    boards = await duel_boards.seated(turn.db, [it.token for it in found], turn.now) if found else {}
    reader = _onlooker(turn.group.language, turn.group.words, turn.now)
    return [
        duel_tables.seen_by(reader, it, boards[it.token], turn.dictionaries, turn.now) for it in found[::-1]
    ]


async def drop_marks(db: Transaction, now: datetime) -> None:
    """Not before the last update that was sent while their duel was open can have come."""
    await duels.drop_marks(db, now - DAY)
