"""All of a player's data, as a file."""

import pydantic_core

from wordgames.engine.daily import Puzzle
from wordgames.engine.games import restore
from wordgames.model.play.rounds import Mark
from wordgames.services.play.turn import Turn
from wordgames.storage import groups
from wordgames.storage.account import exporting
from wordgames.storage.play import group_rounds, rounds


async def export(turn: Turn) -> bytes:
    """JSON, with the player's rows under the name of each table. It tells no answer that is still secret."""
    tables = await exporting.rows_of(turn.db, turn.player.id)
    marks = await rounds.marks(turn.db, turn.player.id)
    for row in tables["rounds"]:
        # A Daily whose time ran out has ended, but can be played on in the archive.
        puzzle = Puzzle(row["day"], row["kind"], row["language"])
        if not row["ended_at"] or marks.get(puzzle) is Mark.UNFINISHED:
            row |= {"state": restore(row["kind"], row["state"]).open_state(), "answer": None}
    for row in tables["duels"]:
        # Whoever started one has not seen its puzzle for that, and has no way into its rematch.
        if not row["setter_id"]:
            row |= {"state": None, "rematch": None}
    for row in tables["outbox"]:
        # What a message is still to be made from may hold a whole game.
        row["payload"].pop("job", None)
    tables["group_seats"] = await _seats(turn)
    return pydantic_core.to_json({"exported_at": turn.now, **tables}, indent=2)


async def _seats(turn: Turn) -> exporting.Rows:
    """A group's round keeps who sits where only while it is open."""
    opened = await group_rounds.all_open(turn.db, await groups.of_member(turn.db, turn.player.id))
    return [
        {"round_id": round_.id, "kind": round_.game.kind, "seat": number, **vars(seat)}
        for round_ in opened
        for number, seat in enumerate(round_.seats)
        if seat.player_id == turn.player.id
    ]
