"""Telegram's HTML mode: markup in, plain text and entities out.

Telegram silently drops formatting that is wrongly nested or past the hundredth entity. Here both are
refused, so that a test sees them.
"""

import re
from dataclasses import dataclass

from wordgames.demo.errors import BotMistakeError, Json

MAX_TEXT = 4096
MAX_CAPTION = 1024
MAX_ENTITIES = 100

_TYPES = {
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "span": "spoiler",
    "tg-spoiler": "spoiler",
    "a": "text_link",
    "code": "code",
    "pre": "pre",
    "blockquote": "blockquote",
    "tg-emoji": "custom_emoji",
    "tg-time": "date_time",
}
_STYLES = {"bold", "italic", "underline", "strikethrough", "spoiler"}
_FIXED_WIDTH = {"code", "pre"}
_QUOTES = {"blockquote", "expandable_blockquote"}
_NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}

_TAG = re.compile(r"""<(/?)([^\s>]*)((?:"[^"]*"|'[^']*'|[^>"'])*+)(>?)""")
_ATTRIBUTE = re.compile(r"""([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?""")
_ESCAPE = re.compile(r"&(?:(lt|gt|amp|quot)(?![a-zA-Z])|#([0-9]{1,7})|#x([0-9a-fA-F]{1,6}));?")
_TIME_FORMAT = re.compile(r"r|w?[dD]?[tT]?")
_COMMAND = re.compile(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@\w{3,32})?(?![\w/<>])")


@dataclass(frozen=True)
class _OpenTag:
    name: str
    entity: Json


def parse(source: str, parse_mode: str, *, caption: bool = False) -> tuple[str, list[Json]]:
    """The trimmed text and its entities, outermost first, with offsets in UTF-16 units."""
    if parse_mode.lower() not in ("", "html"):
        raise BotMistakeError("unsupported parse_mode")
    text, entities = _trim(*_parse_html(source)) if parse_mode else (source.strip(), [])
    if caption and len(text) > MAX_CAPTION:
        raise BotMistakeError("message caption is too long")
    if not text and not caption:
        raise BotMistakeError("message text is empty")
    if len(text) > MAX_TEXT:
        raise BotMistakeError("message is too long")
    if len(entities) > MAX_ENTITIES:
        raise BotMistakeError("ENTITIES_TOO_LONG")
    return text, entities


def commands_in(text: str) -> list[Json]:
    return [
        {"type": "bot_command", "offset": _units(text[: match.start()]), "length": _units(match[0])}
        for match in _COMMAND.finditer(text)
    ]


def _parse_html(source: str) -> tuple[str, list[Json]]:
    pieces: list[str] = []
    entities: list[Json] = []
    stack: list[_OpenTag] = []
    offset = position = 0
    for tag in _TAG.finditer(source):
        pieces.append(_unescape(source[position : tag.start()]))
        offset += _units(pieces[-1])
        position = tag.end()
        try:
            if tag[1]:
                _close(tag, stack, offset)
            else:
                entities += _open(tag, stack, offset)
        except ValueError as problem:
            at = len(source[: tag.start()].encode())
            raise _unparsable(str(problem).replace("{at}", f"at byte offset {at}")) from None
    if stack:
        raise _unparsable(f'Can\'t find end tag corresponding to start tag "{stack[-1].name}"')
    return "".join(pieces) + _unescape(source[position:]), entities


def _open(tag: re.Match[str], stack: list[_OpenTag], offset: int) -> list[Json]:
    name = tag[2].lower()
    if name not in _TYPES and tag.end(2) < len(tag.string):
        raise ValueError(f'Unsupported start tag "{name}" {{at}}')
    if not tag[4]:
        raise ValueError("Unclosed start tag {at}")
    attributes = {key: _unescape("".join(value)) for key, *value in _ATTRIBUTE.findall(tag[3])}
    entity = {"type": _TYPES[name], "offset": offset, **_details(name, attributes)}
    # A <code> directly inside <pre> only names the block's language.
    names_language = name == "code" and bool(stack) and stack[-1].name == "pre"
    if not names_language:
        for outer in stack:
            if not _may_contain(outer.entity["type"], entity["type"]):
                raise ValueError(f'Tag "{name}" {{at}} can\'t be nested in "{outer.name}"')
    elif attributes.get("class", "").startswith("language-"):
        stack[-1].entity["language"] = attributes["class"].removeprefix("language-")
    stack.append(_OpenTag(name, entity))
    return [] if names_language else [entity]


def _close(tag: re.Match[str], stack: list[_OpenTag], offset: int) -> None:
    name = tag[2].lower()
    if not stack:
        raise ValueError("Unexpected end tag {at}")
    if not tag[4]:
        raise ValueError("Unclosed end tag {at}")
    opened = stack.pop()
    if name and name != opened.name:
        raise ValueError(f'Unmatched end tag {{at}}, expected "</{opened.name}>", found "</{name}>"')
    opened.entity["length"] = offset - opened.entity["offset"]


def _details(name: str, attributes: dict[str, str]) -> Json:
    match name:
        case "a":
            return {"url": attributes.get("href", "")}
        case "span" if attributes.get("class") != "tg-spoiler":
            raise ValueError('Tag "span" must have class "tg-spoiler" {at}')
        case "blockquote" if "expandable" in attributes:
            return {"type": "expandable_blockquote"}
        case "tg-emoji":
            if not attributes.get("emoji-id", "").isdecimal():
                raise ValueError("Invalid custom emoji identifier specified")
            return {"custom_emoji_id": attributes["emoji-id"]}
        case "tg-time":
            unix, time_format = attributes.get("unix", ""), attributes.get("format", "")
            if not unix.isdecimal():
                raise ValueError("Invalid Unix time specified {at}")
            if not _TIME_FORMAT.fullmatch(time_format):
                raise ValueError("Invalid date format used {at}")
            return {"unix_time": int(unix), "date_time_format": time_format}
    return {}


def _may_contain(outer: str, inner: str) -> bool:
    if outer in _QUOTES:
        return inner not in _QUOTES
    if outer in _FIXED_WIDTH or inner in _FIXED_WIDTH:
        return False
    return outer in _STYLES or inner in _STYLES


def _trim(text: str, entities: list[Json]) -> tuple[str, list[Json]]:
    """White space goes from both ends, but an entity keeps its indent, as a <pre> table needs."""
    text = text.rstrip()
    lead = min([len(text) - len(text.lstrip()), *(entity["offset"] for entity in entities)])
    size = _units(text)
    for entity in entities:
        entity["length"] = min(entity["length"], size - entity["offset"])
        entity["offset"] -= lead
    return text[lead:], [entity for entity in entities if entity["length"] > 0]


def _unescape(text: str) -> str:
    return _ESCAPE.sub(_character, text) if "&" in text else text


def _character(escape: re.Match[str]) -> str:
    if escape[1]:
        return _NAMED[escape[1]]
    code = int(escape[2]) if escape[2] else int(escape[3], 16)
    return chr(code) if 0 < code < 0x10FFFF and not 0xD800 <= code <= 0xDFFF else escape[0]


def _units(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _unparsable(detail: str) -> BotMistakeError:
    return BotMistakeError(f"can't parse entities: {detail}")
