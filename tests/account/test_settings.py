import re

from sqlalchemy import select

from tests.support.chat import (
    data_of,
    fillword,
    following,
    in_russian,
    labels,
    on_both,
    rows,
    shared,
    table,
    win,
    wordle,
)
from tests.support.quick import needs_processes, takes_long
from tests.support.world import FILLWORD_DAY
from wordgames.delivery.outgoing.backlog import Pace
from wordgames.storage.tables import metadata
from wordgames.storage.traffic import jobs


async def tables_that_hold(world, *traces):
    async with world.database.transaction() as db:
        dumps = {name: str((await db.execute(select(it))).all()) for name, it in metadata.tables.items()}
    return {name for name, dump in dumps.items() if any(str(trace) in dump for trace in traces)}


async def test_the_first_language_is_russian_only_for_a_russian_client(world):
    for code, russian in [("ru", True), ("ru-RU", True), ("uk", False), ("en-GB", False), (None, False)]:
        assert in_russian(await world.player(language=code).say("/start")) == russian, code


async def test_a_new_language_is_for_new_games_and_leaves_an_open_one_as_it_is(world):
    player = world.player()
    await wordle(player, "plant")
    assert in_russian(await player.say("/language RU"))
    board = await player.say("crane")
    assert in_russian(board)
    assert len(rows(board)) == 1
    await player.say("plant")
    await player.say("/wordle 5")
    assert re.fullmatch("[а-я]{5}", (await player.game()).answer)
    for command in ("/language", "/language ja", "/settings"):
        await player.say("/language ru")
        await player.say(command)
        await player.press("English")
        assert not in_russian(player.last)


async def test_russian_counts_take_the_right_plural(world):
    player = world.player(language="ru")
    assert "4 буквы" in (await player.say("/wordle 4")).text
    boards = [(await player.say(word)).text for word in await player.misses(5)]
    assert [re.search(r"\d попыт\w+", board)[0] for board in boards] == [
        "5 попыток",
        "4 попытки",
        "3 попытки",
        "2 попытки",
        "1 попытка",
    ]


@on_both
async def test_switches_are_off_at_first_and_a_double_tap_does_not_switch_back(world):
    player = world.player()
    settings = await player.say("/settings")
    assert (labels(settings).count(": off"), labels(settings).count(": shown")) == (3, 1)
    for setting in ("strict", "high_contrast", "anonymous"):
        data = data_of(settings, f"sw:{setting}")
        await player.tap(data)
        await player.tap(data)
    await world.restart()
    shown = labels(await player.say("/settings"))
    assert (shown.count(": on"), shown.count(": hidden")) == (2, 1)


@needs_processes
async def test_high_contrast_marks_every_board_tracker_review_and_shared_grid(world):
    player, friend = world.player(), world.player()
    await player.say("/settings")
    await player.press("High contrast")
    await wordle(player, "apple")
    board, result = await player.say("alley"), await player.say("apple")
    review = await player.say("/review")
    await friend.say(following(await player.say("/challenge apple")))
    await friend.say("alley")
    await friend.say("apple")
    news = player.last
    for text in (board.text, result.text, shared(result)["text"], review.text, news.text):
        assert "🔶🔵⬜🔵⬜" in text
        assert not {"🟩", "🟨"} & set(text)
    assert "🔶🔵⬜🔵⬜" in (await player.say("/help")).text
    assert "🔵" in await player.tap((await player.say("/solve 5")).keyboard[1][0]["callback_data"])
    assert "🟩🟨⬜🟨⬜" in friend.last.text


@on_both
@takes_long
async def test_erasure_leaves_only_attempts_and_those_until_their_day_ends_everywhere(world):
    player, friend = world.player("Zebedee", user_id=5741591101), world.player("Bob")
    await win(friend, "/wordle 4")
    await win(player, "/daily")
    world.clock.set(FILLWORD_DAY)
    await player.say("/daily")
    await fillword(player)
    await player.say("qzqz")
    await player.press("Suggest")
    await player.say("/challenge nymph")
    await win(player, following(await friend.say("/challenge crane")))
    await player.say("/league new")
    await player.say("Solo club")
    await player.tap("rem:set:9")
    traces = (player.id, "Zebedee", "nymph", "qzqz", "Solo club", "stlipoem")
    assert len(await tables_that_hold(world, *traces)) >= 9

    await player.say("/deleteme")
    await player.press("Yes")
    assert "erased" in player.last.text
    assert await tables_that_hold(world, *traces) == {"daily_attempts"}
    assert await world.sql("SELECT count(*) FROM daily_attempts") == [(2,)]
    assert table(await friend.say("/top")) == ["1. Bob — 10"]
    await player.press("Yes", player.user.messages[-2])
    assert await tables_that_hold(world, *traces) == {"daily_attempts"}, "a double tap"

    world.clock.advance(hours=25)
    async with world.database.transaction() as db:
        await jobs.prune(db, world.clock())
    assert await tables_that_hold(world, *traces) == set()
    assert "not finished a game" in (await player.say("/stats")).text


async def test_a_board_that_is_under_way_leaves_no_trace_after_erasure(world):
    player = world.player()
    await player.say("/start")
    # With these pauses a message that was sent is ticked off only when the bot stops.
    world.pace = Pace(asleep=600, idle=600)
    await world.restart()
    player.user.send("/fillword easy", date=world.clock())
    player.user.send("/deleteme", date=world.clock())
    await player.user.until(lambda: "Erase all" in player.last.text)
    world.clock.advance(seconds=10)
    player.user.tap(player.last, player.button("Yes")["callback_data"])
    await player.user.until(lambda: "erased" in player.last.text)
    await world.stop()
    assert await tables_that_hold(world, player.id) == set()


async def test_erasure_asks_first_and_a_forgotten_button_asks_again(world):
    player = world.player("Ann")
    await win(player, "/wordle 4")
    question = await player.say("/deleteme")
    await player.press("Keep")
    assert "closed" in await player.press("Yes", question)
    question = await player.say("/deleteme")
    world.clock.advance(hours=1)
    await player.press("Yes", question)
    assert player.last.text == question.text
    assert table(await player.say("/top")) == ["1. Ann — 10"]
