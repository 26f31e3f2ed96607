"""Which of a group's messages reach a bot in privacy mode."""

from wordgames.demo.chats import Message


def meant_for_bot(message: Message) -> bool:
    """A message is meant for one bot at most, and a reply counts for more than a command."""
    answered = message.reply_to
    if answered and _by_any_bot(answered):
        return answered.by_bot
    if answered and answered.for_bot:
        return True
    first = message.entities[0] if message.entities else {}
    if first.get("type") != "bot_command" or first["offset"] > 0:
        return False
    _, named, name = message.text[: first["length"]].partition("@")
    if named:
        return bool(name.lower() == message.chat.hub.bot["username"])
    last = next(filter(_by_any_bot, reversed(message.chat.history.values())), None)
    return bool(last and last.by_bot)


def _by_any_bot(message: Message) -> bool:
    return message.sender["is_bot"] and not message.sender_chat
