"""Where this bot lives, and the links that lead to it."""

from dataclasses import dataclass
from urllib.parse import quote, urlencode

PLAY = "play"
DAILY = "daily"
CHALLENGE = "c_"
LEAGUE = "l_"


@dataclass(frozen=True)
class Site:
    username: str
    public_url: str | None = None
    admins: frozenset[int] = frozenset()

    def link(self, payload: str = PLAY) -> str:
        """Opens the private chat and sends `/start payload`."""
        return f"https://t.me/{self.username}?start={payload}"

    def group_link(self) -> str:
        """Lets the player pick a group to add the bot to."""
        return f"https://t.me/{self.username}?startgroup={PLAY}"

    def share_link(self, text: str, payload: str = PLAY) -> str:
        """Opens Telegram's chat picker. Unlike inline mode, it needs no set-up with BotFather."""
        return "https://t.me/share/url?" + urlencode(
            {"url": self.link(payload), "text": text}, quote_via=quote
        )
