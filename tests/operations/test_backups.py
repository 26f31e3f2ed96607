"""Backing up and restoring, as the manual says."""

import asyncio
import re
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.support.chat import rows
from tests.support.processes import wordgames
from tests.support.quick import needs_processes
from tests.support.world import World
from wordgames.cli import container, copying
from wordgames.errors import SetupError
from wordgames.storage.upkeep.upgrading import migrate

pytestmark = needs_processes

ROOT = Path(__file__).parents[2]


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


@pytest.mark.parametrize(
    ("source", "kind", "lasts"),
    [
        (None, None, False),
        (f"/var/lib/docker/volumes/{'3f' * 32}/_data", "ext4", False),
        (f"/volumes/{'3f' * 32}/_data", "xfs", False),
        ("/var/lib/kubelet/pods/1/volumes/kubernetes.io~empty-dir/data", "ext4", False),
        ("/", "tmpfs", False),
        ("/var/lib/docker/volumes/wordgames/_data", "ext4", True),
        ("/srv/word\\040games/backups", "btrfs", True),
        ("/", "nfs4", True),
    ],
)
def test_in_the_image_only_a_folder_that_outlasts_the_container_takes_a_copy(
    source, kind, lasts, sqlite_url, tmp_path, monkeypatch
):
    (data := tmp_path / "the data").mkdir()
    mounts = ["500 400 0:50 / / rw master:1 - overlay overlay rw"]
    mounts += [f"501 500 8:1 /srv/other {tmp_path}/the rw - ext4 /dev/sda1 rw"]
    if source:
        mounts += [f"502 500 8:1 {source} {tmp_path}/the\\040data rw,relatime - {kind} /dev/sda1 rw"]
    (tmp_path / "mountinfo").write_text("\n".join(mounts))
    monkeypatch.setattr(container, "MOUNTS", tmp_path / "mountinfo")
    monkeypatch.setenv(container.IMAGE_MARK, "1")
    monkeypatch.setenv("DATABASE_URL", sqlite_url)
    monkeypatch.chdir(data)
    for command in (copying.backup, lambda: copying.copy(sqlite_url, "copy.db")):
        if lasts:
            command()
        else:
            with pytest.raises(SetupError, match="docker compose run --rm backup wordgames backup"):
                command()
    assert sorted(it.name for it in data.iterdir()) == (["backups", "copy.db"] if lasts else [])


async def test_with_the_images_variables_no_backup_is_made_in_memory(sqlite_url, tmp_path):
    dockerfile = (ROOT / "Dockerfile").read_text()
    variables = dict(re.findall(r"(?m)^ENV (\w+)=(\w+)$", dockerfile))
    with TemporaryDirectory(dir="/dev/shm") as folder:
        status, output = await wordgames(tmp_path, "backup", folder, database_url=sqlite_url, **variables)
    assert (status, "Copied and checked" in output) == (1, False)
