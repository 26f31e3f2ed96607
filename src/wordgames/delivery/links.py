"""Keeping the address of a link, although the bot reads plain text only."""

from typing import Any


def written_out(text: str, entities: Any) -> str:
    """A link that hides behind words becomes "words (address)". Entities of any other shape are ignored."""
    # Entities count in UTF-16 units, of two bytes each.
    units = text.encode("utf-16-le", "surrogatepass")
    links: dict[int, tuple[int, str]] = {}
    for entity in entities if isinstance(entities, list) else ():
        match entity:
            case {"type": "text_link", "offset": int(offset), "length": int(length), "url": str(url)}:
                start, end = 2 * offset, 2 * (offset + length)
                # Telegram cuts a link into pieces where its formatting changes.
                if start in links and links[start][1] == url:
                    start = links.pop(start)[0]
                if 0 <= start < end <= len(units):
                    links[end] = start, url
    for end, (start, url) in sorted(links.items(), reverse=True):
        if _decoded(units[start:end]).rstrip("/") != url.rstrip("/"):
            units = units[:end] + f" ({url})".encode("utf-16-le", "surrogatepass") + units[end:]
    return _decoded(units)


def _decoded(units: bytes) -> str:
    return units.decode("utf-16-le", "surrogatepass")
