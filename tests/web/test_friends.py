"""Leagues and groups in the Mini App."""

from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.async_api import expect

from tests.support.friends import found, join, on_card, opened, wordle_in
from tests.web.phone import failing_requests, sent_to_telegram

pytestmark = pytest.mark.parametrize("engine", ["sqlite"])


@failing_requests
async def test_a_league_is_made_by_touch_and_two_friends_see_each_others_result(world, launch):
    ann, bob = world.player("Ann"), world.player("Bob")
    page, finger = await launch(ann)
    for target in ("#tab-friends", "#new-league", "#league-name"):
        await finger.tap(target)
    await page.keyboard.type(" ")
    await finger.tap("#create")
    await expect(page.locator("dialog .notice")).to_contain_text("1 to 40")
    await page.locator("#league-name").fill("<b>Office</b>")
    await finger.tap("#create")
    await expect(page.locator(".circle-name")).to_have_text("<b>Office</b>")
    await finger.tap("#invite")
    [shared] = await sent_to_telegram(page, "web_app_open_tg_link")
    [link] = parse_qs(urlsplit(shared["path_full"]).query)["url"]
    await join(bob, f"/start {link.partition('?start=')[2]}")

    phones = {}
    for player, words in ((ann, ["plant"]), (bob, ["crane", "slate", "plant"])):
        page, finger = phones[player] = await launch(player, f"round={(await opened(player, 'wordle')).id}")
        for word in words:
            await finger.type(word)
            await expect(page.locator("#board [data-state=played]")).to_have_count(words.index(word) + 1)
        await page.locator("dialog").wait_for()
    await expect(page.locator("dialog .friends-results li")).to_have_text(["Ann1/6"])
    page, finger = phones[ann]
    await finger.tap(".sheet-head button")
    await finger.tap("#results")
    await expect(page.locator("dialog .friends-results li")).to_have_text(["Bob3/6"])

    page, finger = await launch(bob, "screen=friends")
    await finger.tap(".circle")
    await expect(page.locator(".table li")).to_have_text(["1Ann5 ★", "2Bob4 ★"])
    for target in ("#finale", "#leave", "#yes-leave"):
        await finger.tap(target)
    await page.locator("#new-league").wait_for()
    assert await world.sql("SELECT player_id FROM circle_members") == [(ann.id,)]


async def test_the_api_lists_groups_too_and_shows_a_stranger_nothing(world, api, club):
    ann, bob, _ = club
    await on_card(club, [ann, bob])
    await wordle_in(bob, 3)
    await found(world.player("Zoe"), members=[ann])
    group, league = (await api(ann, "friends"))["circles"]
    assert (group["name"], league["name"]) == (club.group.chat.json["title"], "Club")
    shown = await api(ann, f"friends/{group['id']}")
    assert [(it["name"], it["score"]) for it in shown["lines"]] == [("Bob", "4 ★"), ("Ann", "0 ★")]
    assert (shown["invitation"], "plant" in str(shown).lower()) == (None, False)
    assert (await api(ann, f"friends/{group['id']}?table=month"))["lines"][0]["score"] == "75"
    assert (await api(ann, f"friends/{group['id']}?table=last"))["lines"] == []

    for path, body, status in [
        (f"friends/{league['id']}", None, 404),
        (f"friends/{league['id']}/finale", {"on": False}, 404),
        (f"friends/{'9' * 30}", None, 404),
        (f"friends/{group['id']}?table=all", None, 400),
        ("friends/new", {"name": 5}, 400),
    ]:
        assert await api(bob, path, body) == status, path
    await api(ann, f"friends/{league['id']}/finale", {"on": False})
    assert (await api(ann, f"friends/{league['id']}"))["finale"] is False

    club.group.remove_bot()
    await world.settle()
    assert (await api(ann, "friends"))["circles"] == [league]
    assert await api(ann, f"friends/{group['id']}") == 404
