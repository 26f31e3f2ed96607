import wordgames.lean_aiogram  # noqa: F401

# isort: split
import asyncio
import gc
import os
import shutil
import ssl
from collections import UserDict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import settings
from playwright.async_api import async_playwright, expect

from tests.support.postgres import find_binaries, throw_away_postgres
from wordgames.cli.serving import calm_garbage_collector
from wordgames.demo.hub import BOT_USERNAME
from wordgames.paths import DICTIONARIES
from wordgames.services.dictionaries import load_dictionaries
from wordgames.settings import Settings
from wordgames.storage.machinery import engines
from wordgames.storage.machinery.database import Database
from wordgames.storage.upkeep.pairing import Bot, pair

ROOMS = ("play", "games", "daily", "friends", "groups", "standings", "coach", "account", "admin")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.register_profile("quick", settings.get_profile("seeded"), max_examples=20)


def pytest_configure(config):
    settings.load_profile("quick" if config.getoption("quick") else "seeded")


def migrate_now(url):
    """In a thread, since a fixture that is asked for by name may find the tests' event loop running."""
    from tests.support.world import BOT_ID

    with ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, pair(url, Bot(BOT_ID, BOT_USERNAME))).result()


def pytest_xdist_auto_num_workers():
    """One more than the cores, since tests often wait."""
    return os.cpu_count() + 1


def pytest_collection():
    """Collecting the tests imports aiogram, whose models are no garbage."""
    gc.disable()


def pytest_collection_finish():
    calm_garbage_collector()
    gc.enable()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI has every part installed, so a skip there means that something is broken."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
    return report


@pytest.fixture(scope="session")
async def browser(processes):
    # The headless shell is the same engine, and opens a page for much less CPU.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        pytest.skip("Chromium is not on PATH")
    expect.set_options(timeout=15_000)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=path)
        yield browser
        await browser.close()


@pytest.fixture(autouse=True)
def no_outside_settings(monkeypatch):
    """A developer's own token or database must never reach a test."""
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)


@pytest.fixture(scope="session", autouse=True)
def certificates_read_once():
    """aiogram would read them all again at each of the bot's thousand starts."""
    with patch(
        "aiogram.client.session.aiohttp.ssl", create_default_context=cache(ssl.create_default_context)
    ):
        yield


class CompiledStatements(UserDict):
    """SQLAlchemy keys them by the engine's own dialect object. Its name will do."""

    def get(self, key):
        return self.data.get((key[0].name, *key[1:]))

    def __setitem__(self, key, compiled):
        self.data[key[0].name, *key[1:]] = compiled


@pytest.fixture(scope="session", autouse=True)
def statements_compiled_once():
    """Each test's engine would compile them all again."""
    with patch.dict(engines._OPTIONS, execution_options={"compiled_cache": CompiledStatements()}):
        yield


@pytest.fixture(scope="session")
def dictionaries():
    return replace(load_dictionaries(DICTIONARIES), random=Random(1))


@pytest.fixture(autouse=True)
def same_deals(request):
    """A test is dealt the same words and grids, whichever tests ran before it."""
    if "dictionaries" in request.fixturenames:
        request.getfixturevalue("dictionaries").random.seed(1)


@pytest.fixture(scope="session")
def postgres(processes):
    if not find_binaries():
        pytest.skip("PostgreSQL's initdb is not installed")
    with throw_away_postgres() as server:
        yield server


@pytest.fixture(scope="session")
def postgres_template(postgres):
    url = postgres.create_database()
    migrate_now(url)
    return url.rpartition("/")[2]


@pytest.fixture(scope="session")
def sqlite_template(tmp_path_factory):
    path = tmp_path_factory.mktemp("template") / "games.db"
    migrate_now(f"sqlite:///{path}")
    return path


@pytest.fixture
def postgres_url(postgres, postgres_template):
    """A new database, as the migrations built it."""
    url = postgres.create_database(postgres_template)
    yield url
    postgres.sql(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")


@pytest.fixture
def sqlite_url(sqlite_template, tmp_path):
    return f"sqlite:///{shutil.copy(sqlite_template, tmp_path)}"


@pytest.fixture
def database_url(request, engine):
    return request.getfixturevalue(f"{engine}_url")


@pytest.fixture
async def database(database_url):
    database = Database(database_url)
    yield database
    await database.close()


def in_room(test):
    return test.path.parent.name in ROOMS


def pytest_generate_tests(metafunc):
    """Unless they are marked, a room's tests run on the quicker database and the others on both."""
    marked = any("engine" in it.args[0] for it in metafunc.definition.iter_markers("parametrize"))
    if "engine" in metafunc.fixturenames and not marked:
        metafunc.parametrize("engine", ["sqlite"] if in_room(metafunc.definition) else ["sqlite", "postgres"])


@pytest.fixture
def admin(world):
    from tests.support.world import ADMIN

    return world.player("Admin", user_id=ADMIN)


@pytest.fixture
def club(world):
    """Ann, its admin, with Bob and Cat. The bot is there, in privacy mode, and nobody has started it."""
    from tests.support.groups import Club

    return Club(world)


@pytest.fixture
def no_schedule(monkeypatch):
    """A job in the background could take the work of one that a test runs, or that second's broadcasts."""
    monkeypatch.setattr("wordgames.app.JOBS", {})


@pytest.fixture
def schedule():
    """Lets a room's test have the jobs running in the background."""


@pytest.fixture(autouse=True)
def rooms_run_jobs_by_hand(request):
    if in_room(request.node) and "schedule" not in request.fixturenames:
        request.getfixturevalue("no_schedule")


@pytest.fixture
async def world(database_url, dictionaries, caplog):
    """Fails the test on a message that Telegram refused, an uncleared error in the log, or a stuck task."""
    from tests.support.world import World

    earlier = asyncio.all_tasks()
    async with World(database_url, dictionaries) as world:
        yield world
    # A stuck task would log its error in whichever later test collects the garbage.
    if left := asyncio.all_tasks() - earlier - {asyncio.current_task()}:
        _, stuck = await asyncio.wait(left, timeout=30)
        assert stuck == set()
    assert world.telegram.rejections == []
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelname == "ERROR"] == []
