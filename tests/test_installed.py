"""`.ci/installs` sets WORDGAMES_COMMAND to run these, and the browser game, on an installed package."""

import sqlite3
from contextlib import closing

from tests.support.processes import BotProcess
from tests.support.quick import needs_processes
from wordgames.demo.server import serve
from wordgames.demo.telegram import Telegram

TOKEN = "42:token"


@needs_processes
async def test_run_needs_only_a_token_to_play_and_review_a_game(tmp_path, dictionaries):
    telegram = Telegram(TOKEN)
    user = telegram.user(1, "Player", "ru")
    async with serve(telegram) as url, BotProcess(tmp_path, bot_token=TOKEN, telegram_api_url=url):
        user.send("/wordle 5")
        await user.until(lambda: user.messages, 60)
        with closing(sqlite3.connect(tmp_path / "wordgames.db")) as connection:
            [(answer,)] = connection.execute("SELECT answer FROM rounds")
        user.send(answer)
        user.send("/review")
        await user.until(lambda: len(user.messages) == 3, 60)
    assert "+25 очков" in user.messages[1].text
    assert f"{dictionaries.lexicons['ru'].shown(answer)} · 1/6" in user.messages[2].text
