import os
import sqlite3
import threading
from contextlib import closing

import pytest

from tests.support.quick import takes_long
from wordgames.errors import SetupError
from wordgames.storage.upkeep.upgrading import migrate


async def test_a_file_that_cannot_be_opened_leaves_no_thread_to_print_a_traceback(tmp_path, monkeypatch):
    started, start = [], threading.Thread.start
    monkeypatch.setattr(threading.Thread, "start", lambda thread: started.append(thread) or start(thread))
    with pytest.raises(SetupError, match="unable to open database file"):
        await migrate(f"sqlite:///{tmp_path}")
    assert started == []


async def test_an_old_sqlite_is_refused_before_anything_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(SetupError, match=r"needs 3\.35 or later"):
        await migrate(f"sqlite:///{tmp_path}/games.db")
    assert os.listdir(tmp_path) == []  # noqa: PTH208


@pytest.mark.parametrize(("before", "after"), [(None, 0o600), (0o644, 0o600), (0o660, 0o660)])
@takes_long
async def test_other_users_cannot_read_a_database_or_its_journal(tmp_path, before, after):
    file = tmp_path / "games.db"
    if before:
        file.touch()
        file.chmod(before)
    await migrate(f"sqlite:///{file}")
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("SELECT * FROM players")
        assert [it.stat().st_mode & 0o777 for it in tmp_path.iterdir()] == [after] * 3
