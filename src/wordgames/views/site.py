"""Where this bot lives, and the links that lead to it."""

from dataclasses import dataclass
from urllib.parse import quote, urlencode

PLAY = "play"
DAILY = "daily"
TODAY = "today"
CHALLENGE = "c_"
DUEL = "d_"
LEAGUE = "l_"


@dataclass(frozen=True)
class Site:
    username: str
    public_url: str | None = None
    admins: frozenset[int] = frozenset()
    # Whether the operator has made the app the bot's main Mini App in BotFather.
    has_main_app: bool = False

    def link(self, payload: str = PLAY) -> str:
        """Opens the private chat and sends `/start payload`."""
        return f"https://t.me/{self.username}?start={payload}"

    def app_link(self, payload: str) -> str:
        """For a group, which can have no app button. It opens the app if it can, and else the chat."""
        if self.has_main_app and self.public_url:
            return f"https://t.me/{self.username}?startapp={payload}"
        return self.link(payload)

    def group_link(self) -> str:
        """Lets the player pick a group to add the bot to."""
        return f"https://t.me/{self.username}?startgroup={PLAY}"

    def share_link(self, text: str, payload: str = PLAY) -> str:
        """Opens Telegram's chat picker. Unlike inline mode, it needs no set-up with BotFather."""
        return "https://t.me/share/url?" + urlencode(
            {"url": self.link(payload), "text": text}, quote_via=quote
        )
