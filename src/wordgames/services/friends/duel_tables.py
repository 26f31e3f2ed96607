"""A duel's table: who has a seat, and what each may see of the others' boards.

Nothing else reads another player's board. A `Table` holds only what its reader may see, so no view can leak.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime

from wordgames.engine.refusals import Refusal
from wordgames.model.account import Player
from wordgames.model.duels import Board, Duel, Line, Score, Table
from wordgames.model.play.rounds import Purpose, Round
from wordgames.services.account import names
from wordgames.services.dictionaries import Dictionaries
from wordgames.services.play.turn import Turn
from wordgames.storage.friends import duel_boards, duel_players, duels
from wordgames.storage.machinery.database import Transaction


class DuelIsFull(Refusal):
    pass


def seen_by(
    reader: Player,
    duel: Duel,
    boards: Sequence[Board],
    dictionaries: Dictionaries,
    now: datetime,
    *,
    has_board: bool = False,
    scores: Mapping[int, Score] = {},
) -> Table:
    """Colours are for those whose own clock runs, and words for those who have a seat and have finished."""
    own = next((it for it in boards if it.player_id == reader.id), None)
    blocked = dictionaries.blocked(duel.language) if duel.language in dictionaries.known else ()

    def line(board: Board) -> Line:
        game = board.game
        return Line(
            board.player_id,
            "" if board.anonymous else names.public(board.name, dictionaries, reader),
            board is own,
            board.rank,
            game.won,
            board.stars,
            board.seconds,
            game.glimpse if own or has_board else replace(game.glimpse, clues=()),
            tuple(None if it in blocked else it for it in game.played) if own and own.rank else (),
            scores.get(board.player_id),
        )

    return Table(duel, tuple(map(line, boards)), duel.is_closed(now))


async def scores_of(db: Transaction, reader: int, boards: Sequence[Board], now: datetime) -> dict[int, Score]:
    """Against the others, once the reader has finished."""
    rivals = [it.player_id for it in boards if it.player_id != reader]
    finished = any(it.player_id == reader and it.rank for it in boards)
    return await duel_boards.scores(db, reader, rivals, now) if finished and rivals else {}


async def read(turn: Turn, duel: Duel, *, has_board: bool) -> Table:
    boards = (await duel_boards.seated(turn.db, [duel.token], turn.now))[duel.token]
    scores = await scores_of(turn.db, turn.player.id, boards, turn.now)
    return seen_by(turn.player, duel, boards, turn.dictionaries, turn.now, has_board=has_board, scores=scores)


async def look(turn: Turn, round_: Round, *, again: bool = False) -> Table | None:
    """The table that a round is played at, if any. The turn keeps it, for whatever shows the round."""
    if round_.purpose is not Purpose.DUEL or not round_.duel:
        return None
    if (again or round_.id not in turn.tables) and (duel := await duels.get(turn.db, round_.duel)):
        turn.tables[round_.id] = replace(await read(turn, duel, has_board=True), board_ended=round_.ended)
    return turn.tables.get(round_.id)


async def _note_change(turn: Turn, round_: Round, token: str) -> None:
    """Those who have finished will hear how it ended, even if the rest only run out of time."""
    duels.note_change(turn.db, token, turn.now)
    if table := await look(turn, round_, again=True):
        finished = [it.player_id for it in table.lines if it.finished]
        if 0 < len(finished) < len(table.lines):
            await duel_players.tell_at_close(turn.db, table.duel, finished)


async def take_seat(turn: Turn, round_: Round) -> bool:
    """Call before a move is kept. False if it would be the first, and the seats have gone meanwhile."""
    table = await look(turn, round_)
    if not table or table.own:
        return True
    token = table.duel.token
    await duels.lock(turn.db, token)
    if (await read(turn, table.duel, has_board=True)).full:
        return False
    await duel_players.seat(turn.db, token, turn.player.id, turn.now)
    await _note_change(turn, round_, token)
    return True


async def note_move(turn: Turn, round_: Round) -> None:
    """Call after a move is kept. Giving up before any move takes no seat, so nobody else hears of it."""
    table = turn.tables.get(round_.id)
    if not table:
        return
    token = table.duel.token
    if not table.own:
        if round_.ended:
            await duels.lock(turn.db, token)
            await duel_players.note_giving_up(turn.db, token, turn.player.id, turn.now)
    elif round_.ended:
        await duels.lock(turn.db, token)
        await duel_players.note_result(turn.db, token, turn.player.id, turn.now)
        await _note_change(turn, round_, token)
    elif round_.game.glimpse != table.own.glimpse:
        duels.note_move(turn.db, token)


async def versions(db: Transaction, round_ids: list[int]) -> dict[int, int]:
    """For each round of a duel, a number that changes with its table."""
    return await duels.versions(db, round_ids)
