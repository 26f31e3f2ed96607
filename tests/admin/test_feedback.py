"""/feedback, reports, the admin's answers, and /cancel."""

from dataclasses import replace

from tests.support.chat import GRID, fillword, labels, on_both, rows, wordle
from tests.support.quick import takes_long
from wordgames.jobs.admin import prune_feedback
from wordgames.services.admin import feedback

LETTER = "Hello <b>Admin</b> & co,\n\nI LOVE it"


@on_both
async def test_a_message_reaches_the_admin_as_typed_and_the_answer_comes_back(world, admin, deeds):
    await admin.say("/start")
    ann, bob = world.player("Ann", "ru"), world.player("Bob")
    await ann.say(f"/feedback {LETTER}")
    await wordle(bob, "plant")
    await bob.say("/feedback")
    assert "Thank you" in (await bob.say("Crane")).text
    assert len(rows(await bob.say("slate"))) == 1
    assert sum("has written" in it.text for it in admin.user.messages) == 1

    await admin.press("Read")
    assert f"1. Ann · ID {ann.id} · December 25\n{LETTER}\n\n2. Bob" in admin.last.text
    answer = admin.button("Answer 1")["callback_data"]
    await admin.tap(answer)
    await admin.say("Thanks <3\nBye")
    assert ann.last.text == f"✉️ Ответ администратора бота\n{LETTER}\n\nThanks <3\nBye"
    await admin.tap(answer)
    assert "closed already" in admin.last.text

    await admin.press("Close 1")
    assert "Nothing is waiting" in admin.last.text
    await admin.press("Open it again")
    assert "Crane" in admin.last.text
    assert [it.split()[0] for it in deeds()] == ["answered", "closed", "reopened"]
    world.clock.advance(days=91)
    await world.run_job(prune_feedback)
    assert await world.sql("SELECT text FROM feedback") == [("Crane",)]


@takes_long
async def test_the_longest_messages_fit_every_screen_and_more_is_refused(world, admin, monkeypatch):
    monkeypatch.setattr(feedback, "MAX_A_DAY", 6)
    player = world.player("🙂" * 60)
    await player.say("/feedback")
    assert "3502, and the limit is 3500" in (await player.say("🙂" * 1751)).text
    assert "Thank you" in (await player.say("🙂" * 1750)).text
    for number in (1, 2, 3, 4, 4, 5):
        assert "Thank you" in (await player.say(f"/feedback {'🙂' * 1749}{number}")).text
    assert "try tomorrow" in (await player.say("/feedback One more")).text
    await admin.say("/admin feedback")
    await admin.press("More")
    assert "Answer 7" not in labels(admin.last)
    await admin.press("Answer 6")
    assert "🙂" * 1749 + "5" in admin.last.text
    await admin.say("🙂" * 1750)
    assert player.last.text.endswith("🙂" * 1750)


@takes_long
async def test_a_definition_or_a_theme_is_reported_once_and_no_open_game_is_given_away(world, admin):
    player, stranger = world.player(), world.player()
    await stranger.say("/start")
    await wordle(player, "plant")
    round_id = (await player.round()).id
    for forged in (f"rp:{round_id}::0", f"rp:{round_id}:plant:0"):
        assert "changes nothing" in await player.tap(forged)
    await player.win()
    assert "changes nothing" in await stranger.tap(f"rp:{round_id}::0")
    for _ in range(2):
        assert "definition of PLANT" in await player.press("Report")

    await fillword(player)
    await player.rig(replace(GRID, theme="Odds & <ends>"))
    report = f"rp:{(await player.round()).id}::0"
    assert "this theme" in await player.tap(report)
    await player.win()
    await player.press("Report")
    assert "Theme: Odds" in labels(player.last)
    await player.press("CAKE")

    screen = (await admin.say("/admin feedback")).text
    assert screen.count("🚩") == 3
    assert f"of PLANT\n{world.dictionaries.lexicons['en'].definitions['plant']}" in screen
    assert "The theme Odds & <ends>" in screen


async def test_cancel_drops_a_prompt_or_a_question_and_leaves_the_game(world):
    player = world.player()
    await wordle(player, "plant")
    assert "nothing to cancel" in (await player.say("/cancel")).text
    for prompt in ("/feedback", "/challenge", "/deleteme"):
        asked = await player.say(prompt)
        assert (await player.say("/cancel")).text == "Cancelled."
    assert "closed" in await player.press("Yes", asked)
    await player.press("Resume")
    assert len(rows(await player.say("crane"))) == 1
