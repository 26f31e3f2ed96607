from datetime import UTC, date, datetime, timedelta, timezone

from tests.support.chat import awards, edit_lists, labels, on_both, rows, shared, table, win
from tests.support.quick import takes_long
from tests.support.world import FILLWORD_DAY
from wordgames.jobs.tidying import close_dailies


def at(*moment):
    return datetime(*moment, tzinfo=UTC)


@on_both
@takes_long
async def test_everyone_of_one_language_gets_the_same_puzzle_and_a_win_earns_75(world):
    ann, bob, vera = world.player("Ann"), world.player("Bob"), world.player("Вера", "ru")
    for kind, size in [("wordle", 5), ("fillword", 6)]:
        for player in (ann, bob, vera):
            await player.say("/daily")
        game = await ann.game()
        assert (game.kind, game.size) == (kind, size)
        assert game == await bob.game() != await vera.game()
        assert "+75 points" in (await ann.win()).text
        await bob.give_up()
        await vera.give_up()
        again = await ann.say("/daily")
        for fragment in ("2 players", "50%", "is still to play"):
            assert fragment in again.text
        assert "Daily" in shared(again)["text"]
        world.clock.set(FILLWORD_DAY)
    assert await awards(ann) == [75, 75]


@on_both
@takes_long
async def test_nothing_grants_a_second_attempt(world):
    player = world.player()
    await player.say("/daily")
    opened = await player.round()
    await player.say("/language ru")
    await player.say("/daily")
    assert await player.round() == opened
    await player.give_up()
    await world.restart()
    for language in ("ru", "en"):
        await player.say(f"/language {language}")
        assert opened.game.answer.upper() in (await player.say("/daily")).text
        assert await player.round("daily") is None
    await player.say("/deleteme")
    await player.press("Yes")
    assert "already used" in (await player.say("/daily")).text
    assert await player.round("daily") is None
    world.clock.set(FILLWORD_DAY)
    assert "6×6" in (await player.say("/daily")).text


@on_both
async def test_a_daily_won_after_midnight_counts_for_its_own_date_month_and_year(world):
    player = world.player("Ann")
    world.clock.set(at(2026, 12, 31, 23, 59))
    await player.say("/daily")
    world.clock.set(at(2027, 1, 1, 0, 1))
    offered = await player.say("/daily")
    assert "December 31" in offered.text
    assert "Closes in 59 min" in offered.text
    result = await player.win()
    assert "+75 points" in result.text
    assert "Streak: 1" in result.text
    await player.press("📅 Today")
    await player.press("75")
    assert "January 1" in player.last.text
    assert (await player.game()).kind == "fillword"
    top = await player.say("/top")
    assert "January 2027" in top.text
    assert table(top) == []
    await player.press("Last month")
    assert "December 2026" in top.text
    assert table(top) == ["1. Ann — 75"]


async def test_opening_the_new_daily_closes_yesterdays_as_a_loss(world):
    player = world.player()
    await player.say("/daily")
    answer = (await player.game()).answer
    world.clock.set(at(2026, 12, 26, 0, 30))
    offer = await player.say("/daily")
    await player.confirm("today's")
    assert answer.upper() in player.user.messages[-2].text
    assert "over" in await player.press("today's", offer)
    assert (await player.round()).day == date(2026, 12, 26)
    assert "Played 1 · won 0" in (await player.say("/stats")).text


@on_both
async def test_an_unfinished_daily_closes_as_a_loss_at_one_o_clock(world):
    late, absent = world.player(), world.player()
    await absent.say("/daily")
    board = await late.say("/daily")
    answer, (miss,) = (await late.game()).answer, await late.misses(1)
    world.clock.set(at(2026, 12, 26, 0, 59))
    assert len(rows(await late.say(miss))) == 1
    world.clock.set(at(2026, 12, 26, 1))
    assert "Resume" not in labels(await late.say(answer))
    assert "Time ran out" in await late.press("Give up", board)
    assert await awards(late) == []

    await late.press("Show the solution")
    assert "Out of 2 players" in late.last.text

    await world.run_job(close_dailies)
    assert await absent.round("daily"), "a word that was sent in time may still arrive"
    world.clock.advance(days=1)
    await world.run_job(close_dailies)
    assert await absent.round("daily") is None
    assert await world.sql("SELECT sum(players) FROM daily_results WHERE NOT won") == [(2,)]


@takes_long
async def test_a_streak_is_the_run_of_dates_won_and_a_missed_or_lost_date_ends_it(world):
    player = world.player()
    for day, streak in [(28, "1 · best: 1"), (29, "2 · best: 2"), (31, "1 · best: 2")]:
        world.clock.set(at(2026, 12, day, 12))
        assert f"Streak: {streak}" in (await win(player, "/daily")).text
    world.clock.set(at(2027, 1, 1, 23))
    assert "Streak: 1 · best: 2" in (await player.say("/stats")).text, "today can still be won"
    await player.say("/daily")
    assert "Streak: 1 · best: 2" in (await player.give_up()).text, "the other puzzle can still be won"


async def test_hosts_in_any_time_zone_deal_the_same_puzzle_and_alternate_over_a_months_end(world):
    kinds = []
    for moment in (at(2027, 1, 31, 11), at(2027, 2, 1, 11)):
        rounds = []
        for hours in (14, -12):
            world.clock.set(moment.astimezone(timezone(timedelta(hours=hours))))
            player = world.player()
            await player.say("/daily")
            rounds.append(await player.round())
        east, west = rounds
        assert (east.day, east.game) == (moment.date(), west.game)
        kinds.append(east.game.kind)
    assert kinds == ["fillword", "wordle"]


@on_both
async def test_a_word_removed_from_the_lists_changes_no_daily_and_still_wins_todays(world):
    early, late = world.player(), world.player()
    await win(early, "/daily")
    world.clock.advance(days=2)
    await early.say("/daily")
    answer = (await early.game()).answer
    stored = await world.sql("SELECT day, state FROM daily_puzzles ORDER BY day")
    lexicon = world.dictionaries.lexicons["en"]
    daily = tuple(word for word in lexicon.daily if word != answer)
    await edit_lists(world, "en", accepted=lexicon.accepted - {answer}, daily=daily)
    await late.say("/daily")
    for player in (early, late):
        assert "+75 points" in (await player.say(answer)).text
    assert await world.sql("SELECT day, state FROM daily_puzzles ORDER BY day") == stored


async def test_daily_answers_do_not_repeat_before_the_pool_is_used_up(world):
    pool = ("apple", "crane", "plant", "those")
    await edit_lists(world, "en", daily=pool)
    player, met = world.player(), []
    for _ in range(8):
        await player.say("/daily")
        met.append((await player.game()).answer)
        world.clock.advance(days=2)
    assert sorted(met[:4]) == sorted(met[4:]) == list(pool)


@on_both
async def test_a_guess_after_the_deadline_is_told_once_that_time_ran_out(world):
    player = world.player()
    await player.say("/daily")
    answer = (await player.game()).answer
    world.clock.set(at(2026, 12, 26, 1, 1))
    closed = await player.say(answer)
    assert "Time ran out" in closed.text
    assert answer.upper() not in closed.text
    assert player.button("📅 Today")
    assert "No game is open" in (await player.say(answer)).text
    assert await awards(player) == []


@takes_long
async def test_a_result_tells_how_the_others_did_and_what_comes_next_and_only_a_win_has_confetti(world):
    everyone = quick, slow, loser = [world.player() for _ in range(3)]
    for player in everyone:
        await player.say("/daily")
    assert (await quick.win()).effect
    assert (await loser.give_up()).effect is None
    await slow.say((await slow.misses(1))[0])
    result = (await slow.win()).text
    for line in ("Out of 3 players, 67%", "1 ██████████ 1\n2 ██████████ 1 👈\n3 ▏ 0", "Fillword is still"):
        assert line in result

    world.clock.set(FILLWORD_DAY)
    for player in everyone:
        await player.say("/daily")
    await slow.say("/hint")
    for player in everyone:
        result = (await player.win()).text
    assert "Without a hint: 67%" in result
    assert "Wordle is still" in result


async def test_the_statistics_count_a_daily_as_lost_from_the_moment_that_it_closes(world):
    player = world.player()
    await player.say("/daily")
    world.clock.set(at(2026, 12, 26, 1))
    assert "Daily\nPlayed 1 · won 0" in (await player.say("/stats")).text
