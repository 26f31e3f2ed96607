"""Friends who play the day's puzzles in different languages."""

from tests.support.friends import on_card, run_jobs, wordle_in


async def test_a_language_that_several_share_is_named_once(club, world):
    ann, bob, cat = club
    card = await on_card(club)
    await wordle_in(bob, 2, "ru")
    await wordle_in(cat, 4, "ru")
    await wordle_in(ann, 3)
    world.clock.advance(minutes=5)
    await run_jobs(world)
    today = await ann.say("/today")
    assert "Wordle\nAnn ★★★★☆ 3/6\n🟩 Wordle (Russian)\nBob ★★★★★ 2/6\nCat ★★★☆☆ 4/6\n" in card.text
    assert club.last is not card
    assert [it.text.count("Russian") for it in (card, club.last, today)] == [1, 1, 1]
