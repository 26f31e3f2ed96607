import unicodedata

from tests.support.chat import data_of, on_postgres, rows, wordle
from wordgames.engine.wordle import Wordle

BAD_GUESSES = [
    ("cat", "3 letters"),
    ("planets", "7 letters"),
    ("канал", "another alphabet"),
    ("crаne", "mixes"),
    ("zzzzz", "ZZZZZ is not in"),
    ("cra ne", "more than one word"),
    ("crane\nslate", "more than one word"),
    ("CRANE", "already played"),
    ("a" * 4000, "too long"),
    ("<b>slate</b>", "letters only"),
    ("sl4te", "letters only"),
    ("🙂", "letters only"),
    ("sla\x00te", "letters only"),
]


async def test_case_spaces_a_full_stop_and_the_unicode_form_do_not_matter(world):
    english, russian = world.player(), world.player(language="ru")
    await english.say("/wordle 5")
    await russian.say("/wordle 5")
    for player, answer, typed, word in [
        (english, "plant", " Crane. ", "CRANE"),
        (english, "plant", "ｃｒａｎｅ", "CRANE"),
        (english, "plant", "terms", "TERMS"),
        (english, "cake", "café", "CAFE"),
        (russian, "канал", "актёр", "АКТЕР"),
        (russian, "канал", "АКТЁР", "АКТЕР"),
        (russian, "канал", "актер", "АКТЕР"),
        (russian, "канал", unicodedata.normalize("NFD", "актёр"), "АКТЕР"),
        (russian, "канал", unicodedata.normalize("NFD", "чайка"), "ЧАЙКА"),
        (russian, "канал", "Добро.", "ДОБРО"),
    ]:
        await player.rig(Wordle(answer))
        assert [shown for _, shown in rows(await player.say(typed))] == [word]


async def test_yo_is_ye_but_short_i_is_not_i(world):
    player = world.player(language="ru")
    await wordle(player, "чайка")
    await player.say("актёр")
    for refused in ("актер", "АКТЁР", "чаика"):
        assert rows(await player.say(refused)) == []
    assert (await player.game()).guesses == ("актер",)


@on_postgres
async def test_each_kind_of_bad_guess_is_explained_and_costs_nothing(world):
    player = world.player()
    await wordle(player, "plant")
    await player.say("crane")
    for typed, explanation in BAD_GUESSES:
        assert explanation in (await player.say(typed)).text
    player.user.send_sticker()
    await world.settle()
    assert "text" in player.last.text
    assert "5 guesses left" in (await player.say("/board")).text


async def test_every_message_is_answered_when_no_game_is_open(world):
    player = world.player()
    player.user.send_sticker()
    await world.settle()
    assert "text" in player.last.text
    for typed in ("crane", "/board", "/giveup"):
        assert "No game is open" in (await player.say(typed)).text
    for typed in ("/nonsense", "/", "/<b>"):
        assert "that command" in (await player.say(typed)).text


async def test_an_edited_message_is_no_move(world):
    player = world.player()
    await wordle(player, "plant")
    await player.say("crane")
    player.user.edit_last("plant")
    assert [word for _, word in rows(await player.say("/board"))] == ["CRANE"]


async def test_a_button_of_a_finished_game_changes_nothing_and_says_so(world):
    player = world.player()
    board = await wordle(player, "plant")
    offer = await player.say("/wordle 6")
    question = await player.say("/giveup")
    await player.say("/board")
    await player.say("plant")
    await wordle(player, "apple")
    newest = player.last
    for message in (board, offer, question):
        for prefix in ("ask", "replace", "a"):
            if f"'{prefix}:" in str(message.keyboard):
                toast = await player.tap(data_of(message, f"{prefix}:"), message)
                assert ("closed" if prefix == "a" else "over") in toast
    assert len(player.user.toasts) == 3
    assert player.last is newest
    assert await player.game() == Wordle("apple")


@on_postgres
async def test_forged_buttons_are_answered_and_reach_nobody_elses_game(world):
    player, victim = world.player(), world.player()
    await wordle(victim, "nymph")
    await wordle(player, "plant")
    theirs, own = (await victim.round()).id, (await player.round()).id
    newest = player.last
    for data in [
        *(f"{action}:{theirs}" for action in ("giveup", "resume", "ask", "skip", "check", "clear")),
        *(f"c:{own}:0", f"check:{own}", f"hint:{own}:0", f"hint:{own}:3", f"skip:{own}", f"swap:{own}:ab"),
        *(f"giveup:{2**63}", "giveup:-1", "giveup:", "giveup:1:1", f"replace:{own}:giant", "\x00", ":", "go"),
        *("sw:unlisted:1", "lang:xx", "rem:set:24", "sg:xx:word", "sg:en:<b>", "sg:ru:word", "go:nothing:"),
    ]:
        toast = await player.tap(data)
        assert "changes nothing" in toast, data
    assert (player.last, newest.edits) == (newest, 0)
    for round_id in (theirs, own):
        await player.tap(f"review:{round_id}")
        assert "Finish a Wordle" in player.last.text
    assert (await player.game(), await victim.game()) == (Wordle("plant"), Wordle("nymph"))
