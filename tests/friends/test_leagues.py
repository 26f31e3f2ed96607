from tests.support.chat import data_of, following, in_russian, labels, on_both, table, win
from tests.support.friends import found, join, look, wordle_in
from tests.support.quick import takes_long
from tests.support.world import ADMIN
from wordgames.services.friends import circles
from wordgames.views.friends import leagues as views
from wordgames.views.friends.scoreboard import SHOWN


async def leave(player):
    await look(player)
    await player.press("Leave")
    await player.press("Yes")


@on_both
@takes_long
async def test_friends_go_from_the_link_to_a_table_with_todays_daily(world):
    ann, newcomer, vera = world.player("Ann"), world.player("Bob"), world.player("Вера", "ru")
    await win(world.player("Stranger"), "/wordle 6")
    await win(vera, "/wordle 4")
    link = await found(ann)
    question = await newcomer.say(link)
    assert "your name (Bob)" in question.text
    assert "Ann" not in question.text
    assert table(await look(ann)) == ["1. Ann — 0 ★"], "nobody is shown before they agree"
    await newcomer.press("Join")
    assert in_russian(await join(vera, link))

    await wordle_in(newcomer, 2)
    await wordle_in(vera, 7)
    await ann.say("/daily")
    await world.player(user_id=ADMIN).say(f"/admin hide {newcomer.id}")
    assert table(await look(ann)) == ["1. Bob — 5 ★", "2. Ann — 0 ★", "2. Вера — 0 ★"]
    assert "Wordle\nBob ★★★★★ 2/6\nВера ☆☆☆☆☆ not solved (Russian)\n⏳ No result yet: Ann\n" in ann.last.text
    await ann.press("points")
    assert table(ann.last) == ["1. Bob — 75", "2. Вера — 10", "3. Ann — 0"]
    world.clock.advance(days=7)
    await look(ann)
    await ann.press("Last week")
    assert table(ann.last) == ["1. Bob — 5 ★", "2. Ann — 0 ★", "2. Вера — 0 ★"]
    for label in ("Back", "points", "Last month"):
        await ann.press(label)
    assert table(ann.last) == ["1. Bob — 75", "2. Вера — 10", "3. Ann — 0"]


async def test_a_league_can_be_named_in_the_command_and_another_argument_is_explained(world):
    owner = world.player()
    assert "Our Office" in (await owner.say("/league NEW Our Office")).text
    assert "/league new NAME" in (await owner.say("/league Office")).text
    assert "Our Office" in labels(owner.last)


async def test_the_menu_leads_to_friends_and_on_to_duels(world):
    player = world.player()
    await player.say("/start")
    for label in ("Friends", "Duels"):
        await player.press(label)
    assert "duel" in player.last.text.lower()


async def test_members_of_one_name_have_different_buttons_and_the_question_names_the_right_one(world):
    owner, first, second = world.player("Ann"), world.player("Bob"), world.player("Bob")
    await win(second, "/wordle 4")
    await found(owner, members=[first, second])
    await look(owner)
    await owner.press("Remove")
    assert "Bob (2) · 10 points | 🚫 Bob (1) · 0 points" in labels(owner.last)
    await owner.press("(2)")
    assert "Remove Bob (2) · 10 points" in owner.last.text
    await owner.press("Yes")
    assert table(owner.last) == ["1. Ann — 0 ★", "1. Bob — 0 ★"]


async def test_joining_twice_or_by_a_broken_link_has_a_clear_outcome(world):
    owner, friend = world.player(), world.player()
    link = await found(owner)
    for broken in (link[:-1], link.replace("l_", "c_")):
        assert "link is broken" in (await friend.say(broken)).text
    question = await friend.say(link)
    await friend.press("Join", question)
    assert "already" in await friend.press("Join", question)
    assert "already" in (await friend.say(link)).text
    assert len(table(friend.last)) == 2


async def test_a_leagues_name_stays_text_and_a_bad_one_is_asked_for_again(world):
    owner, friend = world.player(), world.player()
    await owner.say("/league")
    await owner.press("New league")
    for bad in ("x" * 41, "\u200b\u202e", "\ufe0f"):
        assert "1 to 40" in (await owner.say(bad)).text
    invitation = await owner.say("<b>A&B</b>\n{x} \u202et.me/x")
    name = "<b>A&B</b> {x} t.me/x"
    assert name in labels(await owner.say("/league"))
    for message in (invitation, await friend.say(following(invitation)), await look(owner)):
        assert name in message.text
    await leave(owner)
    assert name in owner.last.text


@on_both
@takes_long
async def test_a_league_passes_to_its_oldest_member_and_ends_with_its_last(world):
    ann, bob, cat = world.player("Ann"), world.player("Bob"), world.player("Cat")
    link = await found(ann, members=[bob, cat])
    stale = await look(ann)
    await leave(ann)
    assert "yours now" in bob.last.text
    assert "no longer" in await ann.press("Invite", stale)
    assert "Owner: Bob" in (await look(cat)).text
    await bob.say("/deleteme")
    await bob.press("Yes")
    assert "yours now" in cat.last.text
    assert table(await look(cat)) == ["1. Cat — 0 ★"]
    await leave(cat)
    assert "link is broken" in (await ann.say(link)).text
    assert await world.sql("SELECT count(*) FROM circles") == [(0,)]


@on_both
@takes_long
async def test_only_the_owner_removes_members_and_replaces_the_link(world):
    ann, bob, cat, stranger = (world.player(name) for name in ("Ann", "Bob", "Cat", "Dan"))
    old = await found(ann, members=[bob, cat])
    question = await stranger.say(old)
    relink = data_of(await look(ann), "l:relink")
    await ann.press("Remove")
    remove = ann.button("Cat")["callback_data"]
    assert "Remove" not in labels(await look(bob))
    for data in (relink, remove):
        assert "owner" in await bob.tap(data)
        assert "no longer" in await stranger.tap(data)
    await ann.tap(remove)
    assert "Remove Cat from Club?" in ann.last.text
    await ann.press("Yes")
    assert table(ann.last) == ["1. Ann — 0 ★", "1. Bob — 0 ★"]
    assert "no longer" in await ann.tap(remove)
    assert "Club" not in labels(await cat.say("/league"))

    await ann.tap(relink)
    await ann.press("Yes")
    new = following(ann.last)
    assert "link is broken" in (await cat.say(old)).text
    await stranger.press("Join", question)
    assert "link is broken" in stranger.last.text
    assert len(table(await join(stranger, new))) == 3


async def test_the_limits_on_leagues_and_members_are_stated(world, monkeypatch):
    for module in (circles, views):
        monkeypatch.setattr(module, "MAX_LEAGUES", 1)
    for module in (circles, views):
        monkeypatch.setattr(module, "MAX_MEMBERS", 2)
    ann, bob, cat = world.player(), world.player(), world.player()
    full = await found(ann, members=[bob])
    assert "limit is 2" in (await join(cat, full)).text
    other = await found(cat)
    assert "at most 1" in (await join(bob, other)).text
    assert "at most 1" in (await ann.say("/league new")).text
    assert await world.sql("SELECT count(*) FROM circle_members") == [(3,)]


@takes_long
async def test_a_long_table_of_long_names_comes_in_pages(world):
    owner = world.player("Owner")
    link = await found(owner, "🙂" * 40)
    members = [world.player(f"@{number:02} שרה " + "<&>" * 20) for number in range(SHOWN + 2)]
    for member in members:
        member.user.send(link, date=world.clock())
    await world.settle()
    world.glance()
    for member in members:
        member.user.tap(member.last, data_of(member.last, "join"))
    await world.settle()
    first = table(await look(owner))
    await owner.press("▶️")
    assert (len(first), len({*first, *table(owner.last)})) == (SHOWN, SHOWN + 3)
    await owner.press("Remove")
    await owner.press("▶️")
    assert labels(owner.last).count("שרה") == 2
