"""The settings, the example, the compose file and the manual agree. `.ci/compose` asks Compose itself."""

import re
import textwrap
from pathlib import Path

import aiohttp

from tests.operations.replicas import SECRET
from tests.operations.waiting import until
from tests.support.postgres import free_port
from tests.support.quick import needs_processes
from tests.support.servers import server
from wordgames.cli import container
from wordgames.settings import Settings, load_settings, misspellings

ROOT = Path(__file__).parents[2]
EXAMPLE = (ROOT / ".env.example").read_text()
COMPOSE = (ROOT / "docker-compose.yml").read_text()
MANUAL = (ROOT / "docs/settings.md").read_text()
SETTINGS = {name.upper() for name in Settings.model_fields}


def test_compose_gives_the_bot_every_setting_and_no_other():
    bot = COMPOSE[COMPOSE.index("x-database:") : COMPOSE.index("  backup:")]
    assert set(re.findall(r"(?m)^ +([A-Z_]+):", bot)) == SETTINGS | {"PGPASSWORD"}


def test_the_example_and_the_manual_list_exactly_what_the_bot_and_compose_read():
    read = SETTINGS | set(re.findall(r"(?<!\$)\$\{(\w+)", COMPOSE)) | {"COMPOSE_PROFILES"}
    assert sorted(re.findall(r"(?m)^(\w+)=", EXAMPLE)) == sorted(read)
    assert sorted(re.findall(r"(?m)^\| `([A-Z_]+)` \|", MANUAL)) == sorted(read)


def test_the_manual_gives_the_real_defaults(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    stated = dict(re.findall(r"(?m)^\| `([A-Z_]+)` \| `(.+?)` \|", MANUAL))
    assert len(stated.keys() & SETTINGS) >= 6
    assert Settings(**{name.lower(): value for name, value in stated.items()}) == Settings()


def test_the_example_as_it_comes_changes_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path(".env").write_text(re.sub(r"(?m)^(\w+)=", lambda it: it[0] + "1" * (it[1] not in SETTINGS), EXAMPLE))
    assert (load_settings(), misspellings()) == (Settings(), [])


def test_backups_need_no_profile_and_the_image_says_what_it_is():
    backup = COMPOSE[COMPOSE.index("  backup:") : COMPOSE.index("\n  db:")]
    assert "profiles" not in backup
    assert "replicas: ${DAILY_BACKUPS:-1}" in backup
    assert f"ENV {container.IMAGE_MARK}=1" in (ROOT / "Dockerfile").read_text()


@needs_processes
async def test_caddy_logs_neither_the_secret_nor_the_visitor_when_the_bot_is_down(tmp_path):
    async def logged():
        return "http.log.error" in log.read_text()

    port = free_port()
    config = textwrap.dedent(re.search(r"(?s)content: \|\n(.+?)\n\n", COMPOSE)[1]).replace("$$", "$")
    # Kept to loopback, with a closed port in place of the containers that Docker's DNS would name.
    config = config.replace("{\n", "{\nadmin off\ndefault_bind 127.0.0.1\n", 1).replace("5s", "1ms")
    config, replaced = re.subn(r"(?s)dynamic a bot \S+ \{.+?\}", "to 127.0.0.1:1", config)
    assert replaced
    (tmp_path / "Caddyfile").write_text(config)
    url, headers = f"http://127.0.0.1:{port}", {"X-Telegram-Bot-Api-Secret-Token": SECRET}
    async with server(tmp_path, port, "caddy", "run", PUBLIC_URL=url, HOME=str(tmp_path)) as log:
        async with aiohttp.request("POST", f"{url}/telegram", headers=headers) as reply:
            assert reply.status == 502
        await until(logged)
    assert SECRET not in log.read_text()
    assert "remote_ip" not in log.read_text()
