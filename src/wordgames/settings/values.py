"""What each setting may be."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    HttpUrl,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from wordgames.errors import SetupError
from wordgames.paths import DICTIONARIES
from wordgames.settings.envfile import ENV_FILE

TELEGRAM_API = "https://api.telegram.org"
# An earlier manual gave it as an example, so it is known to all.
_PUBLISHED_SECRET = "a-long-random-string"


def _shaped(pattern: str, cure: str) -> AfterValidator:
    def check(secret: SecretStr) -> SecretStr:
        if not re.fullmatch(pattern, secret.get_secret_value(), re.ASCII):
            raise ValueError(cure)
        return secret

    return AfterValidator(check)


def _address(text: str) -> str:
    try:
        url = HttpUrl(text)
    except ValidationError:
        raise ValueError("write a whole address, such as https://example.org") from None
    if url.query is not None or url.fragment is not None:
        raise ValueError("paths are added to this address, so leave out everything from ? or # on")
    return str(url).rstrip("/")


def _proxy(secret: SecretStr) -> SecretStr:
    # With socks5:// too it is the proxy that looks up Telegram's address.
    text = re.sub(r"(?i)^socks5h:", "socks5:", secret.get_secret_value())
    with suppress(ValueError):
        url = urlsplit(text)
        is_whole = url.hostname and url.port and not (url.path.strip("/") or url.query or url.fragment)
        if url.scheme in ("http", "socks5") and is_whole:
            return SecretStr(text)
    raise ValueError(
        "write http://host:port or socks5://host:port, with user:password@ before the host if needed "
        "(percent-encode /, ? and # in the password)"
    )


Token = Annotated[
    SecretStr, _shaped(r"\d+:[\w-]+", "copy it whole from @BotFather: digits, a colon, then the key")
]
Secret = Annotated[
    SecretStr,
    _shaped(
        rf"(?!{_PUBLISHED_SECRET}$)[\w-]{{16,256}}",
        "it needs 16 to 256 Latin letters, digits, _ and - that nobody can guess. "
        "Make one with `openssl rand -hex 32`",
    ),
]
Proxy = Annotated[SecretStr, AfterValidator(_proxy)]
Address = Annotated[str, AfterValidator(_address)]
Port = Annotated[int, Field(ge=0, le=65535)]
_ANY_CASE = BeforeValidator(str.lower)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, extra="ignore", frozen=True)

    bot_token: Token | None = None
    # Its form is checked by `storage.address`, which knows the drivers.
    database_url: SecretStr = SecretStr("sqlite:///wordgames.db")
    telegram_api_url: Address = TELEGRAM_API
    telegram_proxy: Proxy | None = None
    bot_mode: Annotated[Literal["polling", "webhook"], _ANY_CASE] = "polling"
    public_url: Address | None = None
    webhook_secret: Secret | None = None
    http_host: str = "127.0.0.1"
    http_port: Port = 8080
    metrics_port: Port | None = None
    admin_ids: Annotated[frozenset[int], NoDecode] = frozenset()
    dictionary_dir: Annotated[Path, BeforeValidator(os.path.expanduser)] = DICTIONARIES
    log_level: Annotated[Literal["debug", "info", "warning", "error", "critical"], _ANY_CASE] = "info"
    log_format: Annotated[Literal["text", "json"], _ANY_CASE] = "text"

    @model_validator(mode="before")
    @classmethod
    def _strip(cls, values: dict[str, Any]) -> dict[str, Any]:
        stripped = {name: it.strip() if isinstance(it, str) else it for name, it in values.items()}
        return {name: value for name, value in stripped.items() if value != ""}

    @field_validator("admin_ids", mode="before")
    @classmethod
    def _split(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        try:
            return [int(it) for it in value.replace(",", " ").split()]
        except ValueError:
            raise ValueError(
                "write numbers with commas between them, not @names. "
                "Send /export to the bot: your id is in that file"
            ) from None

    @model_validator(mode="after")
    def _ports_differ(self) -> Self:
        if self.metrics_port and self.metrics_port == self.http_port:
            raise ValueError("METRICS_PORT is wrong: it needs a port of its own, other than HTTP_PORT")
        return self

    @model_validator(mode="after")
    def _webhook_is_complete(self) -> Self:
        missing = [name.upper() for name in ("public_url", "webhook_secret") if not getattr(self, name)]
        if self.bot_mode == "webhook" and missing:
            raise ValueError(f"BOT_MODE=webhook needs {' and '.join(missing)} too")
        return self

    @model_validator(mode="after")
    def _telegram_takes_the_address(self) -> Self:
        # Telegram would refuse every button that leads there.
        if not self.public_url:
            return self
        url = urlsplit(self.public_url)
        if url.scheme == "http" and self.telegram_api_url == TELEGRAM_API:
            raise ValueError("PUBLIC_URL is wrong: Telegram takes only https:// addresses")
        local_trial = (url.scheme, url.hostname) == ("http", "localhost")
        if not local_trial and not re.search(r"[.:]\w", url.hostname or ""):
            raise ValueError("PUBLIC_URL is wrong: Telegram needs a whole host name, such as example.org")
        return self

    @property
    def webhook_url(self) -> str | None:
        return f"{self.public_url}/telegram" if self.bot_mode == "webhook" else None

    @property
    def token(self) -> str:
        if not self.bot_token:
            raise SetupError(
                "BOT_TOKEN is not set. Get one from @BotFather and put it in the environment "
                f"or in {ENV_FILE.absolute()}.\n"
                "To play without one, run `wordgames demo`."
            )
        return self.bot_token.get_secret_value()
