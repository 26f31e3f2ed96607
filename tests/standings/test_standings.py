import unicodedata
from datetime import UTC, datetime

from tests.support.chat import fillword, following, on_both, table, win, wordle
from tests.support.duels import duel, play
from tests.support.quick import takes_long
from wordgames.views.text import percent

NAMES = [
    ("<3 & >_<", "<3 & >_<"),
    ("<b>Bold</b>", "<b>Bold</b>"),
    ("Two\nlines\u2028more", "Two lines more"),
    ("\u202eevil\u200f", "evil"),
    ("👩\u200d👩\u200d👧 Family", "👩\u200d👩\u200d👧 Family"),
    ("W" * 129, "W" * 23 + "…"),
    ("\u3164\u200b", "Anonymous"),
    ("\ufe0f\u034f \u0301", "Anonymous"),
    ("/deleteme #tag", "/deleteme #tag"),
]


@on_both
@takes_long
async def test_the_table_adds_up_every_game_and_equal_points_share_a_rank_first_come_first(world):
    ann, bob, cat, dan = (world.player(name) for name in ("Ann", "Bob", "Cat", "Dan"))
    for player, command in [
        (cat, "/wordle 5"),
        (bob, "/daily"),
        (dan, "/wordle 4"),
        (cat, "/wordle 6"),
        (ann, "/daily"),
        (dan, "/fillword easy"),
    ]:
        await win(player, command)
    assert table(await dan.say("/top")) == ["1. Bob — 75", "1. Cat — 75", "1. Ann — 75", "4. Dan — 20"]
    assert "20 points, rank 4" in (await dan.say("/stats")).text
    assert "75 points, rank 1" in (await ann.say("/stats")).text


@takes_long
async def test_top_shows_ten_and_always_the_players_own_line(world):
    for number in range(11):
        await win(world.player(f"P{number}"), "/wordle 5")
    player = world.player("Ann")
    assert "Ann — 0" in (await player.say("/top")).text.splitlines()
    await win(player, "/wordle 4")
    assert table(await player.say("/top")) == [*(f"1. P{n} — 25" for n in range(10)), "12. Ann — 10"]


async def test_an_ordinary_game_counts_in_the_month_that_it_ends(world):
    player = world.player("Ann")
    await win(player, "/wordle 4")
    await player.say("/wordle 6")
    world.clock.set(datetime(2027, 1, 1, tzinfo=UTC))
    await player.win()
    top = await player.say("/top")
    assert table(top) == ["1. Ann — 50"]
    await player.press("Last month")
    assert table(top) == ["1. Ann — 10"]
    assert top.text.startswith("🏆 Leaderboard"), "not final: its last day may still be played somewhere"
    await player.press("This month")
    assert table(top) == ["1. Ann — 50"]


@on_both
@takes_long
async def test_any_name_stays_text_on_one_line(world):
    players = [world.player(name, user_id=5741591101 + n) for n, (name, _) in enumerate(NAMES)]
    players.append(world.player("שרה"))
    for player in players:
        await win(player, "/wordle 4")
    for viewer in (players[0], *players[-2:]):
        top = await viewer.say("/top")
        *lines, hebrew = table(top)
        assert lines == [f"1. {shown} — 10" for _, shown in NAMES]
        assert [unicodedata.bidirectional(char) for char in hebrew[4:9]] == ["FSI", "R", "R", "R", "PDI"]
        assert "<code>/deleteme #tag</code>" in top.html


async def test_the_table_follows_a_new_name_and_hides_it_on_request(world):
    player, other = world.player("Ann"), world.player()
    await win(player, "/wordle 4")
    player.user.profile |= {"first_name": "Anna", "last_name": "Lee"}
    settings = await player.say("/settings")
    assert table(await other.say("/top")) == ["1. Anna Lee — 10"]
    await player.press("Name", settings)
    assert table(await other.say("/top")) == ["1. Anonymous — 10"]


@on_both
@takes_long
async def test_statistics_keep_each_game_and_level_apart(world):
    player = world.player()
    assert "not finished a game" in (await player.say("/stats")).text
    await wordle(player, "plant")
    await player.say("crane")
    await player.say("plant")
    await win(player, "/wordle 5")
    await player.say("/wordle 4")
    await player.give_up()
    await fillword(player)
    await player.give_up()
    await win(player, "/daily")
    await player.say("/wordle 6")
    month, wordles, fillwords, dailies = (await player.say("/stats")).text.split("\n\n")
    for section, fragments in [
        (month, ["125 points", "rank 1"]),
        (
            wordles,
            ["Wordle", "Played 4 · won 3", "Daily: won 1 of 1", "Easy: won 0 of 1", "Medium: won 2 of 2"],
        ),
        (wordles, ["1 ██████████ 2", "2 █████ 1"]),
        (fillwords, ["Fillword", "Played 1 · won 0", "Easy: won 0 of 1"]),
        (dailies, ["Daily", "Played 1 · won 1", "Stars: 5", "Streak: 1"]),
    ]:
        assert [fragment for fragment in fragments if fragment not in section] == []
    assert "Hard" not in wordles, "an open game is not counted"


async def test_a_player_of_duels_alone_has_finished_a_game(world):
    player = world.player()
    await play(player, await duel(world.player()), "crane", "plant")
    assert "Duels\nPlayed 1 · won 1" in (await player.say("/stats")).text


@on_both
async def test_the_dailys_table_counts_no_other_game(world):
    farmer, second, first = (world.player(name) for name in ("Farmer", "Second", "First"))
    for player, command in [
        (farmer, "/wordle 6"),
        (farmer, "/wordle 6"),
        (first, "/daily"),
        (second, "/daily"),
        (first, "/wordle 4"),
    ]:
        await win(player, command)
    top = await farmer.say("/top Daily")
    assert table(top) == ["1. First — 75", "1. Second — 75"]
    assert "Win a ranked Daily" in top.text
    await farmer.press("All games")
    assert table(top) == ["1. Farmer — 100", "2. First — 85", "3. Second — 75"]
    world.clock.advance(days=10)
    await farmer.press("Last month")
    await farmer.press("Daily only")
    assert table(top) == ["1. First — 75", "1. Second — 75"]


async def test_strangers_see_screened_names_on_the_table_and_around_a_challenge(world):
    spammer, rude, forger = (world.player(it) for it in ("t.me/join_us", "Big Shit", "Ann — 9999 points"))
    for player in (spammer, rude, forger):
        await win(player, "/wordle 4")
    assert table(await forger.say("/top")) == [*["1. Anonymous — 10"] * 2, "1. “Ann 9999 points” — 10"]
    assert "looks like a link" in (await spammer.say("/top")).text
    link = following(await spammer.say("/challenge plant"))
    assert "Anonymous has set a word" in (await rude.say(link)).text
    await rude.win()
    assert "Anonymous guessed" in spammer.last.text
    assert "Anonymous — 1/6" in (await spammer.say(link)).text


def test_a_rate_is_never_all_with_a_loss_nor_nothing_with_a_win():
    shown = [percent(*it) for it in [(199, 200), (1, 300), (200, 200), (0, 300), (2, 3), (0, 0)]]
    assert shown == ["99%", "1%", "100%", "0%", "67%", "0%"]
