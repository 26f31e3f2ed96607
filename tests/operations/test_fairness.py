"""One player's trouble is nobody else's, and the flood limit stops only live floods."""

import pytest

from tests.operations.replicas import both_modes, use_mode
from tests.operations.waiting import PATIENCE
from tests.support.chat import on_postgres
from wordgames.delivery.incoming.flood import BURST
from wordgames.demo import faults

pytestmark = on_postgres


def notices(player):
    return [message for message in player.user.messages if "too fast" in message.text]


async def answer(player, words):
    """Unlike `say`, does not wait for other chats."""
    before = len(player.user.messages)
    player.user.send(words, date=player.world.clock())
    await player.user.until(lambda: len(player.user.messages) > before, PATIENCE)
    return player.last


@both_modes
async def test_a_chat_in_a_flood_wait_holds_up_nobody_and_loses_nothing(world, mode):
    await use_mode(world, mode)
    waiting, other = world.player(), world.player()
    world.telegram.fail("sendMessage", faults.flood_wait(60), chat_id=waiting.id)
    for words in ("/wordle 5", "qqqqq"):
        waiting.user.send(words, date=world.clock())
    await world.telegram.drained()

    assert "4 letters" in (await answer(other, "/wordle 4")).text
    assert "ZZZZ" in (await answer(other, "zzzz")).text
    assert waiting.user.messages == []
    assert world.telegram.calls["sendMessage"] == 3, "the wait is kept, not knocked at"

    world.telegram.flood.refuse(str(waiting.id), 0)
    world.clock.advance(seconds=61)
    await world.settle()
    assert [message.text.split()[0] for message in waiting.user.messages] == ["Wordle", "QQQQQ"]


@both_modes
async def test_a_thousand_messages_get_one_notice_and_hold_up_nobody(world, mode):
    await use_mode(world, mode)
    flooder, other = world.player(), world.player()
    # Dated ahead, or a slow machine would turn the flood into a backlog.
    written = world.clock().timestamp() + 300
    world.telegram.fail("sendMessage", faults.flood_wait(600), chat_id=flooder.id)
    for _ in range(1000):
        flooder.user.send("hello", date=written)

    await answer(other, "/start")
    assert flooder.user.messages == []

    await world.telegram.drained(PATIENCE)
    world.telegram.flood.refuse(str(flooder.id), 0)
    world.clock.advance(seconds=601)
    await world.settle()
    assert len(flooder.user.messages) == BURST + 1
    assert notices(flooder) == [flooder.last]
    assert "4 letters" in (await flooder.say("/wordle 4")).text


async def test_a_burst_of_sixty_passes(world):
    player = world.player()
    world.clock.advance(seconds=1)
    for _ in range(60):
        player.user.send("hello", date=world.clock())
    await world.settle()
    assert (len(player.user.messages), notices(player)) == (60, [])


async def test_a_backlog_of_messages_and_taps_is_applied_in_full(world):
    typist, tapper = world.player(), world.player()
    board = await tapper.say("/fillword easy")
    *others, last = (await tapper.game()).paths
    await world.stop()
    world.clock.advance(seconds=1)
    for _ in range(int(BURST) + 20):
        typist.user.send("hello", date=world.clock())
    # Two taps a second, for the 150 seconds that Telegram keeps them.
    cells = [*(cell for path in others for cell in path), *[last[0]] * 285, *last]
    for cell in cells:
        tapper.user.tap(board, board.keyboard[cell // 4][cell % 4]["callback_data"])
    world.clock.advance(seconds=2)
    await world.start()
    await world.telegram.drained(PATIENCE)
    await world.settle()

    assert (len(typist.user.messages), notices(typist), notices(tapper)) == (BURST + 20, [], [])
    await tapper.user.until(lambda: len(tapper.user.toasts) == len(cells))
    assert "+10 points" in tapper.last.text


@both_modes
@pytest.mark.parametrize(
    ("table", "column", "state", "apologies"),
    [
        pytest.param("rounds", "player_id", "P0001", 1, id="a bug"),
        pytest.param("outbox", "chat_id", "P0001", 0, id="the apology fails too"),
    ],
)
async def test_an_update_that_always_fails_holds_up_nobody(troubled, mode, table, column, state, apologies):
    await use_mode(troubled, mode)
    unlucky, other = troubled.player(), troubled.player()
    await troubled.sql(
        "CREATE FUNCTION trap() RETURNS trigger LANGUAGE plpgsql "
        f"AS $$ BEGIN RAISE SQLSTATE '{state}'; END $$"
    )
    await troubled.sql(
        f"CREATE TRIGGER trap BEFORE INSERT ON {table} FOR EACH ROW "
        f"WHEN (NEW.{column} = {unlucky.id}) EXECUTE FUNCTION trap()"
    )
    unlucky.user.send("/wordle 5", date=troubled.clock())
    await troubled.settle()

    assert "4 letters" in (await other.say("/wordle 4")).text
    assert ["went wrong" in message.text for message in unlucky.user.messages] == [True] * apologies
    assert await troubled.sql("SELECT player_id FROM rounds") == [(other.id,)]
