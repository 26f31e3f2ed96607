from functools import partial

import pytest
from aiogram.types import ChatMemberRestricted

from wordgames.demo.members import CHANNEL, OTHER_BOT


@pytest.fixture
def member(telegram):
    return telegram.user(2, "Player 2", "ru", started=False)


@pytest.fixture
def kind():
    return "supergroup"


@pytest.fixture
def group(telegram, user, member, kind):
    return telegram.group(user, member, kind=kind)


@pytest.fixture
def post(say, group):
    return partial(say, chat_id=group.id)


@pytest.mark.parametrize(
    ("text", "heard"),
    [
        ("/top@WordGames_Demo_Bot now", True),
        ("/top@other_bot", False),
        ("/top", False),
        ("try /top@wordgames_demo_bot", False),
        ("@wordgames_demo_bot crane", False),
        ("crane", False),
    ],
)
def test_in_privacy_mode_a_command_must_name_the_bot(telegram, group, member, text, heard):
    assert bool(group.send(member, text)) == bool(telegram.pending) == heard


async def test_a_bare_command_goes_to_the_last_bot_that_posted(group, member, post):
    await post()
    group.send(group.anonymous_admin, "No bot")
    assert group.send(member, "/top")
    group.send(OTHER_BOT, "Hello")
    assert not group.send(member, "/top")


async def test_a_reply_goes_to_the_bot_that_it_answers(group, member, post):
    await post()
    assert group.send(member, "/top@other_bot", reply_to=group.newest)
    assert group.send(member, "So was that meant for the bot", reply_to=group.newest)
    group.send(OTHER_BOT, "Hello")
    assert not group.send(member, "/top@wordgames_demo_bot", reply_to=group.newest)
    assert not group.send(member, "crane", reply_to=group.newest)
    assert not group.edit(group.newest, "house")
    assert group.pin(member, group.newest)


async def test_privacy_mode_changes_when_the_bot_is_added_again(telegram, api, group, member):
    telegram.privacy_mode = False
    assert (await api("getMe"))["result"]["can_read_all_group_messages"]
    assert not group.send(member, "crane")
    group.remove_bot()
    group.add_bot()
    assert group.send(member, "crane")


def test_an_admin_bot_hears_everyone_but_other_bots(group):
    group.promote_bot()
    assert group.send(group.anonymous_admin, "a")["message"]["sender_chat"]["id"] == group.id
    assert group.send_sticker(CHANNEL)["message"]["from"]["id"] == 136817688
    assert not group.send(OTHER_BOT, "a")
    group.hears_bots = True
    assert group.send(OTHER_BOT, "a")
    assert group.messages == []


async def test_a_thread_of_replies_is_no_topic(telegram, group, member, post):
    first = (await post())["result"]["message_id"]
    group.send(member, "a", reply_to=group.newest)
    reply = group.send(member, "b", reply_to=group.newest)["message"]
    assert (reply["message_thread_id"], "is_topic_message" in reply) == (first, False)
    assert "reply_to_message" not in reply["reply_to_message"]
    await post(message_thread_id=first)
    assert telegram.rejections == [("sendMessage", "Bad Request: message thread not found")]


async def test_the_bot_replies_to_a_message_that_may_be_gone(group, member, post):
    group.send(member, "a")
    asked = group.newest
    await post(reply_parameters={"message_id": asked.id}, disable_notification=True)
    group.chat.remove(asked)
    assert "to be replied not found" in (await post(reply_parameters={"message_id": asked.id}))["description"]
    await post(reply_parameters={"message_id": asked.id, "allow_sending_without_reply": True})
    assert [(each.reply_to, each.silent) for each in group.messages] == [(asked, True), (None, False)]


@pytest.mark.parametrize("kind", ["forum"])
async def test_topics_open_close_and_go(telegram, group, member, post):
    topic = group.open_topic("Games")
    await post(message_thread_id=topic)
    reply = group.send(member, "crane", reply_to=group.newest)["message"]
    assert (reply["message_thread_id"], reply["is_topic_message"]) == (topic, True)
    assert not group.send(member, "crane", topic=topic)
    command = group.send(member, "/top", topic=topic)["message"]
    assert command["reply_to_message"]["forum_topic_created"]["name"] == "Games"
    group.close_topic(topic)
    assert (await post(message_thread_id=topic))["description"] == "Bad Request: TOPIC_CLOSED"
    group.delete_topic(topic)
    assert "thread not found" in (await post(message_thread_id=topic))["description"]
    await post()
    assert ([each.topic for each in group.messages], telegram.rejections) == ([None], [])


async def test_a_removed_bot_neither_hears_nor_writes(group, member, post):
    group.remove_bot()
    assert not group.send(member, "/top@wordgames_demo_bot")
    assert (await post())["description"] == "Forbidden: bot was kicked from the supergroup chat"
    group.add_bot(member, payload="play")
    assert group.newest.text == "/start@wordgames_demo_bot play"
    assert (await post())["ok"]


@pytest.mark.parametrize("kind", ["group"])
async def test_after_an_upgrade_the_old_id_names_the_new(group, post):
    await post("One")
    group.upgrade()
    refused = await post()
    assert (refused["error_code"], refused["parameters"]) == (400, {"migrate_to_chat_id": group.id})
    await post("Two", chat_id=group.id)
    assert [(each.text, each.chat.json["type"]) for each in group.messages] == [
        ("One", "group"),
        ("Two", "supergroup"),
    ]


async def test_a_group_may_hide_its_members_but_not_its_admins(api, group, member):
    ask = partial(api, "getChatMember", chat_id=group.id, user_id=member.id)
    group.hides_members = True
    assert "CHAT_ADMIN_REQUIRED" in (await ask())["description"]
    assert len((await api("getChatAdministrators", chat_id=group.id))["result"]) == 1
    group.promote_bot()
    assert (await ask())["result"]["status"] == "member"


async def test_a_group_takes_twenty_messages_and_edits_in_any_minute(telegram, api, group, post, clock):
    telegram.flood_control = True
    await post()
    clock.now = 30
    edit = partial(api, "editMessageText", chat_id=group.id, message_id=group.newest.id)
    assert all([(await edit(text=str(number)))["ok"] for number in range(19)])
    assert (await post())["parameters"] == {"retry_after": 30}
    clock.now = 60
    assert [(await post())["ok"] for _ in range(2)] == [True, False]
    assert telegram.errors == {429: 2}


async def test_the_bot_cannot_write_first_to_a_member(group, member, say):
    group.send(member, "/top@wordgames_demo_bot")
    assert "can't initiate conversation" in (await say(chat_id=member.id))["description"]
    member.send("/start")
    assert (await say(chat_id=member.id))["ok"]


async def test_the_narrowest_list_of_commands_is_shown(telegram, api, group, user, member):
    async def offer(name, scope, **params):
        await api("setMyCommands", commands=[{"command": name, "description": "a"}], scope=scope, **params)

    def seen():
        places = [(user, None), (member, None), (user, group), (member, group)]
        return [telegram.commands_for(*place)[0]["command"] for place in places]

    await offer("any", None)
    await offer("operator", {"type": "chat", "chat_id": user.id})
    await offer("group", {"type": "all_group_chats"})
    await offer("russian", {"type": "all_group_chats"}, language_code="ru")
    await offer("admin", {"type": "all_chat_administrators"})
    assert seen() == ["operator", "any", "admin", "russian"]
    await api("deleteMyCommands", scope={"type": "all_chat_administrators"})
    assert seen() == ["operator", "any", "group", "russian"]


async def test_reactions_come_from_a_fixed_set_and_can_be_off(telegram, api, group, member):
    group.send(member, "crane")

    async def react(emoji):
        reaction = [{"type": "emoji", "emoji": emoji}]
        return (
            await api("setMessageReaction", chat_id=group.id, message_id=group.newest.id, reaction=reaction)
        )["ok"]

    assert [await react("👍"), await react("✅")] == [True, False]
    group.allows_reactions = False
    assert not await react("🔥")
    assert (group.newest.reaction, len(telegram.rejections)) == ("👍", 1)


async def test_a_comment_answers_the_post_and_only_a_reply_stays_beside_it(group, member, post):
    news = group.channel_post()
    comment = group.send(member, "/top@wordgames_demo_bot", thread=news.id)["message"]
    assert (comment["message_thread_id"], "is_topic_message" in comment) == (news.id, False)
    answered = comment["reply_to_message"]
    assert (answered["message_id"], answered["is_automatic_forward"]) == (news.id, True)
    assert not group.send(member, "crane", thread=news.id)
    await post()
    await post(reply_parameters={"message_id": comment["message_id"]})
    assert [each.thread for each in group.messages] == [None, news.id]
    assert member.tap(group.newest, "a")["callback_query"]["message"]["message_thread_id"] == news.id


@pytest.mark.parametrize("kind", ["forum"])
async def test_the_general_topic_closes_and_reopens(group, post):
    group.close_topic(None)
    assert (await post())["description"] == "Bad Request: TOPIC_CLOSED"
    group.reopen_topic(None)
    assert (await post())["ok"]


async def test_those_who_are_restricted_stay_so_when_they_have_gone(api, group, member, post):
    group.restrict(member)
    group.leave(member, quietly=True)
    found = (await api("getChatMember", chat_id=group.id, user_id=member.id))["result"]
    assert not ChatMemberRestricted(**found).is_member
    group.restrict_bot()
    assert (await post())["ok"]
    group.restrict_bot(is_member=False)
    assert (await post())["error_code"] == 403
    changes = [update["my_chat_member"] for update in (await api("getUpdates"))["result"]]
    assert [ChatMemberRestricted(**it["new_chat_member"]).is_member for it in changes] == [True, False]


async def test_an_anonymous_admin_taps_as_somebody_who_has_left(api, group, member, post):
    async def seen():
        asked = await api("getChatMember", chat_id=group.id, user_id=member.id)
        return asked["result"]["status"], len(
            (await api("getChatAdministrators", chat_id=group.id))["result"]
        )

    group.promote(member, anonymous=True)
    sent = group.send(member, "/top@wordgames_demo_bot")["message"]
    assert (sent["from"]["id"], sent["sender_chat"]["id"]) == (1087968824, group.id)
    await post()
    assert member.tap(group.newest, "a")["callback_query"]["from"]["id"] == member.id
    assert await seen() == ("left", 1)
    group.promote_bot()
    assert await seen() == ("administrator", 3)


async def test_a_tap_carries_the_keyboard_and_date_of_its_message(group, member, post):
    row = [{"text": "A", "callback_data": "a"}]
    sent = (await post("Grid", row))["result"]
    tapped = member.tap(group.newest, "a")["callback_query"]["message"]
    assert (tapped["reply_markup"], tapped["date"]) == ({"inline_keyboard": [row]}, sent["date"])


def test_formatting_arrives_as_entities_and_is_no_command(group, user):
    sent = user.send('/say 🦊 <a href="https://example.org/">here</a>', html=True)["message"]
    assert (sent["text"], sent["entities"]) == (
        "/say 🦊 here",
        [
            {"type": "bot_command", "offset": 0, "length": 4},
            {"type": "text_link", "offset": 8, "length": 4, "url": "https://example.org/"},
        ],
    )
    assert not group.send(user, "<b>top@wordgames_demo_bot</b>", html=True)


def test_no_user_has_the_id_of_the_bot(telegram):
    with pytest.raises(ValueError, match="the bot's own id"):
        telegram.user(telegram.bot["id"], "Twin")
