"""A shipped language is read when somebody first plays it."""

import asyncio
import threading

import pytest

from tests.support.chat import on_sqlite, rows, wordle
from tests.support.languages import add_toy, switch_lists
from tests.support.quick import takes_long
from wordgames.errors import SetupError
from wordgames.paths import DICTIONARIES
from wordgames.services import dictionaries as service
from wordgames.wordlists import checksums


def read(dictionaries):
    return [code for code in dictionaries.languages if dictionaries.lexicons.is_ready(code)]


@on_sqlite
@takes_long
async def test_a_language_is_read_for_its_first_player_and_the_others_play_on_meanwhile(world, monkeypatch):
    await switch_lists(world, service.load_dictionaries(DICTIONARIES))
    assert read(world.dictionaries) == []
    ann, pedro = world.player("Ann"), world.player("Pedro")
    await wordle(ann, "plant")
    await ann.win()
    await ann.say("/top")
    await wordle(ann, "plant")
    await pedro.say("/words es")
    assert read(world.dictionaries) == ["en"]

    begun, go_on, read_lexicon = threading.Event(), threading.Event(), service.read_lexicon

    def slowly(language):
        assert threading.current_thread() is not threading.main_thread()
        begun.set()
        go_on.wait(60)
        return read_lexicon(language)

    monkeypatch.setattr(service, "read_lexicon", slowly)
    try:
        pedro.user.send("/wordle 5", date=world.clock())
        assert await asyncio.to_thread(begun.wait, 60)
        ann.user.send("crane", date=world.clock())
        await ann.user.until(lambda: rows(ann.last))
    finally:
        go_on.set()
    await world.settle()
    assert (await pedro.round()).language == "es"
    assert read(world.dictionaries) == ["en", "es"]


def test_shipped_lists_that_were_edited_in_place_are_checked_at_the_start(tmp_path, monkeypatch):
    folder = add_toy(tmp_path) / "toy"
    monkeypatch.setattr(checksums, "DICTIONARIES", tmp_path)
    monkeypatch.setattr(checksums, "CHECKSUMS", tmp_path / "checksums.txt")
    checksums.CHECKSUMS.write_text(checksums.checksum(folder))
    assert read(service.load_dictionaries(tmp_path)) == []
    (folder / "blocked.txt").write_text("two words")
    with pytest.raises(SetupError, match=r"blocked\.txt, line 1"):
        service.load_dictionaries(tmp_path)
