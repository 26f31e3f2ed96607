"""A duel in the app, in a real browser."""

import pytest
from playwright.async_api import expect

from tests.operations.replicas import second_replica, use_mode
from tests.support.chat import GRID, on_postgres, on_sqlite
from tests.support.duels import PLANT, duel, play, ranking, token_of
from tests.support.world import Player, jobs_by_hand
from tests.web.phone import Finger, launch_data, overlaps, played, quiet, sent_to_telegram

pytestmark = jobs_by_hand


@pytest.fixture
def follow(world, phone):
    """Opens the app as the button on a group's card does."""

    async def follow(player, link, url=world.public_url, **options):
        payload = f"d_{token_of(link)}"
        fragment = launch_data(player, start_param=payload)
        page = await phone(f"{url}/app?tgWebAppStartParam={payload}{fragment}", **options)
        return page, await Finger.on(page)

    return follow


def coloured(page):
    return page.locator("#rivals i[data-colour]")


async def standings(page):
    lines = page.locator("#standings li")
    parts = [await lines.locator(it).all_text_contents() for it in ("> i", "bdi", "b")]
    return [f"{rank}. {name} — {outcome.split(' · ')[0]}" for rank, name, outcome in zip(*parts, strict=True)]


@on_postgres
async def test_two_on_different_replicas_see_each_others_rows_and_take_a_rematch(world, follow):
    await use_mode(world, "webhook")
    ann, bob, cat = (world.player(name) for name in ("Ann", "Bob", "Cat"))
    link = await duel(ann)
    async with second_replica(world) as other:
        hers, her_finger = await follow(ann, link)
        his, his_finger = await follow(bob, link, f"http://127.0.0.1:{other.port}")
        await expect(his.locator(".advice")).to_contain_text("Once you move")
        await his_finger.type("sl", then=None)
        await her_finger.type("crane")
        await expect(coloured(his)).to_have_count(5)
        assert await coloured(his).evaluate_all("all => all.map(it => it.dataset.colour)") == [
            "grey", "grey", "green", "green", "grey",
        ]  # fmt: skip
        await his_finger.type("ate")
        await expect(played(his)).to_have_count(1)
        await expect(coloured(hers)).to_have_count(5)
        await her_finger.type("plant")
        await expect(hers.locator("#standings")).to_contain_text("slate")
        await expect(coloured(his)).to_have_count(10)
        assert "crane" not in await his.content()
        await his_finger.type("moist")
        await his_finger.type("plant")
        await expect(hers.locator("#standings")).to_contain_text("Your score: 1 : 0")

        await expect(his.locator("#standings")).to_contain_text("crane")
        await her_finger.tap("#onward")
        await expect(his.locator("#onward")).to_have_text("To the rematch")
        await his_finger.tap("#onward")
        for page in (hers, his):
            await expect(played(page)).to_have_count(0)
        await her_finger.type(*await ann.misses(1))
        await expect(coloured(his)).to_have_count(5)
        for page in (hers, his):
            await page.close()

    world.clock.advance(days=1)
    order = ["1. Cat — 1/6", "2. Ann — 2/6", "3. Bob — 3/6"]
    assert ranking(await play(cat, link, "plant")) == order
    for player in (ann, bob):
        page, finger = await follow(player, link)
        await finger.tap("#results")
        await expect(page.locator("#standings li")).to_have_count(3)
        assert await standings(page) == order


@on_sqlite
@pytest.mark.parametrize(("game", "move", "parts"), [(PLANT, "crane", "#keyboard"), (GRID, "stop", "#grid")])
async def test_twelve_players_take_no_room_from_ones_own_board(world, launch, game, move, parts):
    ann = world.player("Ann")
    await ann.say(f"/{game.kind} {game.size}")
    await ann.rig(game)
    alone, _ = await launch(ann, f"round={(await ann.round()).id}")
    await ann.say(link := await duel(ann, game))
    for number in range(11):
        await play(world.player(f"Maximiliana the {number}th"), link, move)
    crowded, _ = await launch(ann, f"round={(await ann.round()).id}")
    await expect(crowded.locator("#rivals > b")).to_have_text("+7")
    for width, height in [(320, 568), (390, 720), (390, 844), (430, 810)]:
        sizes = []
        for page in (alone, crowded):
            await page.set_viewport_size({"width": width, "height": height})
            await quiet(page)
            boxes = [await page.locator(it).bounding_box() for it in (".stage > *", parts)]
            sizes.append([(round(it["width"]), round(it["height"])) for it in boxes])
        assert sizes[0] == sizes[1]
        assert await overlaps(crowded, "#back", "#rivals", "#rules", ".news", ".stage > *", ".dock") == []


@on_sqlite
async def test_a_duel_is_started_from_the_list_and_passed_on_before_its_clock_runs(world, launch):
    ann = world.player("Ann")
    page, finger = await launch(ann, "screen=duels")
    await finger.tap("#new-fillword-easy")
    await finger.tap("#invite")
    (shared,) = await sent_to_telegram(page, "web_app_open_tg_link")
    assert ("start%3Dd_" in shared["path_full"], await ann.round()) == (True, None)
    await finger.tap("#play-duel")
    await expect(page.locator("#rivals")).to_have_text("Invite a friend")
    await finger.tap("#back")
    await expect(page.locator(".button.duel")).to_contain_text("your turn")


@on_sqlite
async def test_a_stranger_to_the_bot_is_asked_to_let_it_write_and_a_dead_link_says_so(world, follow):
    ann, newcomer = world.player(), Player(world, world.telegram.user(7, "Bob", started=False))
    link = await duel(ann)
    page, _ = await follow(newcomer, link)
    await expect(page.locator("#keyboard")).to_be_visible()
    assert await sent_to_telegram(page, "web_app_request_write_access") == [{}]
    page, _ = await follow(ann, link[:-1])
    await expect(page.locator(".notice")).to_contain_text("link is broken")
    assert await sent_to_telegram(page, "web_app_request_write_access") == []
