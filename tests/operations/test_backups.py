"""Backing up and restoring, as the manual says."""

import asyncio
import re
from datetime import timedelta

from tests.support.chat import rows
from tests.support.processes import wordgames
from tests.support.world import World
from wordgames.storage.schema import migrate


def files_in(folder):
    return {file.name: file.read_bytes() for file in (folder / "backups").iterdir()}


async def test_a_backup_taken_under_traffic_restores_and_the_game_goes_on(world, engine, request, tmp_path):
    player = world.player()
    await player.say("/wordle 4")
    await player.win()
    await player.say("/wordle 5")
    first, second = await player.misses(2)
    await player.say(first)

    (tmp_path / ".env").write_text(f"DATABASE_URL={world.database_url}")
    backup = asyncio.create_task(wordgames(tmp_path, "backup"))
    while not backup.done():
        other = world.player()
        await other.say("/wordle 4")
        await other.win()
    assert backup.result()[0] == 0, backup.result()
    [file] = (tmp_path / "backups").iterdir()
    assert re.fullmatch(r"wordgames-\d{4}-\d\d-\d\d-\d{6}\.db", file.name)
    assert (file.parent.stat().st_mode & 0o777, file.stat().st_mode & 0o777) == (0o700, 0o600)

    new = f"sqlite:///{tmp_path}/restored.db"
    if engine == "postgres":
        new = request.getfixturevalue("postgres").create_database()
    status, output = await wordgames(tmp_path, "copy", f"backups/{file.name}", new)
    assert status == 0, output
    await migrate(new)
    async with World(new, world.dictionaries) as restored:
        restored.clock.set(world.clock() + timedelta(minutes=5))
        [(points,)] = await restored.sql("SELECT sum(points) FROM scores")
        assert await restored.sql("SELECT sum(points) FROM awards") == [(points,)], "it is of one moment"
        player = restored.player(user_id=player.id)
        assert [word.lower() for _, word in rows(await player.say(second))] == [first, second]
        await player.win()
        assert await restored.sql("SELECT points FROM scores WHERE player_id = :id", id=player.id) == [(35,)]


async def test_old_backups_go_only_after_a_good_new_one_and_a_week_stays(sqlite_url, dictionaries, tmp_path):
    old = [f"wordgames-2020-01-{day:02}-030000.db" for day in range(1, 10)]
    others = ["notes.txt", "wordgames-2020-01-01-before-the-move.db"]
    (tmp_path / "backups").mkdir()
    for name in (*old, *others, "wordgames-2020-01-10-030000.db.x1_y.unfinished"):
        (tmp_path / "backups" / name).write_text(name)
    before = files_in(tmp_path)

    # The database is down; the command is run in another folder, which has no database.
    for url in ("postgresql://games@127.0.0.1:1/games", None):
        status, output = await wordgames(tmp_path, "backup", "--keep-days=7", database_url=url)
        assert (status, files_in(tmp_path)) == (1, before)
        assert "Cannot read" in output
    assert not (tmp_path / "wordgames.db").exists()

    assert (await wordgames(tmp_path, "backup", "--keep-days=7", database_url=sqlite_url))[0] == 0
    [of_nobody] = files_in(tmp_path).keys() - before.keys()
    assert before.keys() < files_in(tmp_path).keys(), "an empty database pushes no backup out"
    (tmp_path / "backups" / of_nobody).unlink()

    async with World(sqlite_url, dictionaries) as world:
        await world.player().say("/start")
    assert (await wordgames(tmp_path, "backup", "--keep-days=7", database_url=sqlite_url))[0] == 0
    assert sorted(files_in(tmp_path))[:-1] == sorted(old[-6:] + others)
