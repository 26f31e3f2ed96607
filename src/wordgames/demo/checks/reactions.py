"""The fixed set of reactions that a bot may use."""

from wordgames.demo.checks.params import Params
from wordgames.demo.errors import BotMistakeError

_EMOJI = """
    ❤ 👍 👎 🔥 🥰 👏 😁 🤔 🤯 😱 🤬 😢 🎉 🤩 🤮 💩 🙏 👌 🕊 🤡 🥱 🥴 😍 🐳 ❤‍🔥
    🌚 🌭 💯 🤣 ⚡ 🍌 🏆 💔 🤨 😐 🍓 🍾 💋 🖕 😈 😴 😭 🤓 👻 👨‍💻 👀 🎃 🙈 😇 😨
    🤝 ✍ 🤗 🫡 🎅 🎄 ☃ 💅 🤪 🗿 🆒 💘 🙉 🦄 😘 💊 🙊 😎 👾 🤷‍♂ 🤷 🤷‍♀ 😡
"""
REACTIONS = frozenset(_EMOJI.split())


def read_reaction(params: Params) -> str | None:
    """None takes the reaction away."""
    match params.nested("reaction", list):
        case None | []:
            return None
        case [{"type": "emoji", "emoji": str(emoji)}] if emoji in REACTIONS:
            return emoji
        case [_]:
            raise BotMistakeError("REACTION_INVALID")
    raise BotMistakeError("REACTIONS_TOO_MANY")
