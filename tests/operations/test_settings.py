from pathlib import Path

import pytest

from wordgames.errors import SetupError
from wordgames.settings import load_settings, misspellings

URL = "postgres://games:hunter2@db/games"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("BOT_TOKEN", "hunter2"),
        ("BOT_TOKEN", "bot1:hunter2"),
        ("TELEGRAM_API_URL", "127.0.0.1:8081"),
        ("BOT_MODE", "webhooks"),
        ("PUBLIC_URL", "games.example.org"),
        ("PUBLIC_URL", "http://games.example.org"),
        ("PUBLIC_URL", "https://games.example.org/?key=hunter2"),
        ("PUBLIC_URL", "https://bot"),
        ("PUBLIC_URL", "https://bot.:8443/a.b"),
        ("PUBLIC_URL", "https://localhost"),
        ("WEBHOOK_SECRET", "hunter2-hunter2-hunter2+/="),
        ("WEBHOOK_SECRET", "1"),
        ("WEBHOOK_SECRET", "hunter2-hunter2"),
        ("WEBHOOK_SECRET", "a-long-random-string"),
        ("TELEGRAM_PROXY", "proxy.example.org:1080"),
        ("TELEGRAM_PROXY", "socks5://games:hunter2@proxy.example.org"),
        ("TELEGRAM_PROXY", "ftp://games:hunter2@proxy.example.org:21"),
        ("TELEGRAM_PROXY", "http://games:12/hunter2@proxy.example.org:3128"),
        ("TELEGRAM_PROXY", "http://games:12#hunter2@proxy.example.org:3128"),
        ("HTTP_PORT", "80800"),
        ("METRICS_PORT", "on"),
        ("ADMIN_IDS", "@one, @two"),
        ("LOG_LEVEL", "loud"),
        ("LOG_FORMAT", "xml"),
    ],
)
def test_a_wrong_setting_is_named_in_one_line_without_its_value(name, value, monkeypatch):
    monkeypatch.setenv(name, value)
    with pytest.raises(SetupError, match=rf"\A{name} is wrong: .+\Z") as refusal:
        load_settings()
    assert "hunter2" not in str(refusal.value)


def test_a_webhook_needs_an_address_and_a_secret():
    with pytest.raises(SetupError, match="needs PUBLIC_URL and WEBHOOK_SECRET"):
        load_settings(bot_mode="webhook")


@pytest.mark.parametrize(
    "text",
    [
        "BOT_TOKEN=1:abc\nADMIN_IDS=1,2\nLOG_FORMAT=json\n",
        "\ufeffBOT_TOKEN=1:abc\r\nADMIN_IDS=1,2\r\nLOG_FORMAT=json",
        "export BOT_TOKEN='1:abc'\nADMIN_IDS = 1, 2, # the two of us\n\nlog_format=\"JSON \"\nHTTP_PORT=\n",
    ],
)
def test_an_env_file_reads_the_same_however_it_was_saved(text):
    Path(".env").write_bytes(text.encode())
    settings = load_settings()
    assert (settings.token, settings.admin_ids, settings.log_format) == ("1:abc", {1, 2}, "json")


def test_an_env_file_in_another_encoding_is_named():
    Path(".env").write_text("BOT_TOKEN=1:abc", encoding="utf-16")
    with pytest.raises(SetupError, match="not UTF-8"):
        load_settings()


@pytest.mark.parametrize(
    "slip",
    [
        f'DATABASE_URL="{URL}',
        f"DATABASE_URL='{URL}",
        f'DATABASE_URL="{URL}\nOTHER=1"',
        f'OTHER="unclosed\nDATABASE_URL={URL}\nMORE=closed"',
        f"DATABASE_URL: {URL}",
        f"DATABASE_URL:{URL}",
        f"DATABASE_URL:{URL}?sslmode=require",
        f"DATABASE_URL {URL}",
        f"DATABASE URL={URL}",
        f"set DATABASE_URL={URL}",
        f"- DATABASE_URL={URL}",
        f'"DATABASE_URL"="{URL}"',
        f"D\N{CYRILLIC CAPITAL LETTER A}TABASE_URL={URL}",
        f"\N{ZERO WIDTH SPACE}DATABASE_URL={URL}",
        f"POSTGRES_PASSWORD=hunter2DATABASE_URL={URL}",
        URL,
        "DATABASE_URL=postgres://games:hunter2${b}@db/games",
        "BOT_TOKEN=2:hunter2",
    ],
)
def test_a_slip_in_the_env_file_is_refused_by_its_line_and_never_skipped(slip):
    Path(".env").write_text(f"BOT_TOKEN=1:abc\r\n\r\n{slip}\nLOG_LEVEL=info\n")
    with pytest.raises(SetupError, match=r"\A\.env, line 3: ") as refusal:
        load_settings()
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "url"),
    [
        (f"DATABASE_URL={URL}\nDATABASE_URL=\n", URL),
        (f"DATABASE_URL=\nDATABASE_URL={URL}\ndatabase_url=' '\n", URL),
        (f"DATABASE_URL={URL}\nDATABASE_URL='{URL}'", URL),
        (f"DATABASE_URL={URL}\rLOG_LEVEL=info\r", URL),
        (f'KEY="two\nlines"\nKEY=${{unknown}}\nDATABASE_URL={URL}', URL),
        ("DATABASE_URL='postgres://games:a${b}c$d #e@db/games'", "postgres://games:a${b}c$d #e@db/games"),
        ("WORD=hunter2\nDATABASE_URL=postgres://games:${WORD}@${PLACE:-db}/games", URL),
    ],
)
def test_the_database_is_the_one_that_was_written(text, url, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", " ")
    Path(".env").write_text(text)
    assert load_settings().database_url.get_secret_value() == url


def test_the_environment_wins_over_the_file(monkeypatch):
    Path(".env").write_text("HTTP_PORT=1\nMETRICS_PORT=2")
    monkeypatch.setenv("HTTP_PORT", "3")
    assert (load_settings().http_port, load_settings().metrics_port) == (3, 2)


def test_a_link_to_a_missing_file_is_named_and_a_folder_is_no_env_file():
    Path(".env").symlink_to("secrets")
    with pytest.raises(SetupError, match=r"Cannot read \.env"):
        load_settings()
    Path("secrets").mkdir()
    assert load_settings().bot_token is None


def test_a_command_is_stopped_only_by_the_settings_that_it_uses(monkeypatch):
    monkeypatch.setenv("BOT_MODE", "webhook")
    Path(".env").write_text(f"DATABASE_URL: {URL}\nHTTP_PORT=many\nDICTIONARY_DIR=lists")
    assert load_settings(only=["dictionary_dir"]).dictionary_dir == Path("lists")
    with pytest.raises(SetupError, match="line 1"):
        load_settings(only=["database_url"])


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("DATABSE_URL", "DATABASE_URL"),
        ("database_uri", "DATABASE_URL"),
        ("DATABASE-URL", "DATABASE_URL"),
        ("DB_URL", "DATABASE_URL"),
        ("BOT_TOEKN", "BOT_TOKEN"),
        ("BOT_MDOE", "BOT_MODE"),
        ("ADMIN_ID", "ADMIN_IDS"),
        ("LOGLEVEL", "LOG_LEVEL"),
        ("TELEGRAM_BOT_TOKEN", "BOT_TOKEN"),
    ],
)
def test_a_name_that_is_nearly_ours_gets_a_warning(name, meant, monkeypatch):
    warning = f"{name.upper()} is not a setting, and is ignored. Did you mean {meant}?"
    Path(".env").write_text(f"{name}=hunter2")
    assert misspellings() == [warning]
    Path(".env").unlink()
    monkeypatch.setenv(name, "hunter2")
    assert misspellings() == [warning]


def test_other_programs_settings_get_no_warning(monkeypatch):
    for name in ("HTTP_PROXY", "HTTPS_PROXY", "DATABASE_USER", "POSTGRES_PASSWORD", "PORT", "BOT_NAME"):
        monkeypatch.setenv(name, "1")
    assert misspellings() == []
