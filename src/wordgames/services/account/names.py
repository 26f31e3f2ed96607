"""Names that people choose, made fit for one line of a table, and for strangers' eyes."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby

from wordgames.engine.alphabets import plain, standard_form
from wordgames.model.account import Player
from wordgames.services.dictionaries import Dictionaries

NAME_WIDTH = 24
MOST_MARKS = 2

_JOINERS = "\u200c\u200d"
# Letters and symbols by category, which draw nothing, or are as wide as a line.
_UNFIT = "\u115f\u1160\u3164\uffa0\u2800\ufdfd\u2e3a\u2e3b\ua9c5\U00012419\U0001242b"

# Beside those of two letters. Telegram knows more, but the chat shows any name with a dot as plain code.
_ENDINGS = "app|bet|biz|club|com|dev|fun|info|link|live|net|online|org|pro|shop|site|store|top|vip|win|xyz"
_LINK = re.compile(
    rf"@\s?[a-z]\w{{2}}|://|\bwww\.|\w[.。](?:[a-z]{{2}}|{_ENDINGS}|рф|ру)\b|\w\.\w+/|\bt\W+me\W*/"
)
_DASH = r"[\u2010-\u2015\u2212\u2500\u2501\u30fc\u4e00➖-]"
_LIKE_A_LINE = re.compile(
    rf"^[#№]?\s?\d+\b|(?:\s{_DASH}|[–—:=])\W*\d|\s\W*\d{{3}}|\s\W*\d\d\W*[^\W\d]|[🥇🥈🥉]"
)
# Blocked words count only whole, as most turn up inside honest names: Cassandra, Hitchcock. These do not.
# Model-labelled. The German and Spanish ones are insults too long for the word lists, and nobody's name.
_RUDE_ANYWHERE = re.compile(
    "fuck|nigger|faggot|asshole|bitch|пизд|хуес|долбоеб|мудак|бляд"
    "|arsch(?:loch|fick|geige|gesicht|kriech|lecker)|huren(?:sohn|bock|kind|tochter)|schwanzlutsch|schwuchtel"
    "|schei(?:ss|ß)(?:kerl|kopf|haufen)|dreck(?:skerl|s?schwein|sack)|mi(?:ss|ß)geburt|miststue?ck|judensau"
    "|(?:mutter|kinder|ziegen)fick|vollidiot|.(?:wichser|fotze|schlampe)|fotzen."
    "|gilipoll|(?:sopla|chupa|come)(?:polla|verga|mierda)|hij(?:[oa]s?de(?:la)?(?:gran)?|ue)p(?:uta|erra)"
    "|malparid|(?:lame|cara)culo|maricon(?:es|azo)|cabronazo|mama[gh]uevo|(?:conch[ae](?:de)?[st]u|chingatu|puta)madre"
)
# Digits and signs that stand in for letters, and the letters that two alphabets draw alike.
_DISGUISES = (
    str.maketrans("013457@$!аеорсухкі", "oieastasiaeopcyxki"),
    str.maketrans("036@aeopcyxkmtbhu", "озбааеорсухкмтвни"),
)


def one_line(name: str) -> str:
    """The name on one line, without control marks or piles of accents. Empty if nothing visible is left."""
    kept = (
        char
        for char in " ".join(name.split())
        if char in _JOINERS or (unicodedata.category(char) not in ("Cc", "Cf", "Cs") and char not in _UNFIT)
    )
    runs = groupby(kept, lambda char: char in _JOINERS or unicodedata.category(char)[0] == "M")
    low = "".join("".join(run)[: MOST_MARKS if marks else None] for marks, run in runs)
    line = " ".join(low.split()).strip(_JOINERS + " ")
    # Accents and variation selectors need a character to sit on.
    return line if any(unicodedata.category(char)[0] in "LNPS" for char in line) else ""


def shortened(name: str, width: int = NAME_WIDTH) -> str:
    return name if len(name) <= width else name[: width - 1].rstrip(" \u200d") + "…"


def public(name: str, dictionaries: Dictionaries, reader: Player | None = None) -> str:
    """The name as plain text for strangers. Empty if it holds a blocked word, a link or an @handle.

    What is rude in one language is a name in another, so most languages' words count only for their readers.
    """
    name = one_line(name)
    bare = "".join(
        it for it in unicodedata.normalize("NFKC", name) if unicodedata.category(it)[0] not in "MC"
    )
    if _LINK.search(bare.lower()):
        return ""
    words = set(_words(bare)) | set(_words(shortened(bare)))
    if any(_RUDE_ANYWHERE.search(plain(word)) for word in words):
        return ""
    theirs = (reader.language, reader.puzzle_language) if reader else ()
    for code, language in dictionaries.languages.items():
        if language.screens_all_names or code in theirs:
            spelled = set(map(language.alphabet.fold, words)) - language.fine_in_names
            if not spelled.isdisjoint(dictionaries.blocked(code)):
                return ""
    if not _LIKE_A_LINE.search(bare):
        return shortened(name)
    # In quotes and without the dash that a table puts before the points, it passes for no rank or score.
    inside = " ".join(re.sub(rf"{_DASH}|[\"“”„«»]", " ", name).split())
    return f"“{shortened(inside, NAME_WIDTH - 2)}”"


def _words(name: str) -> Iterator[str]:
    """Each way to read the name's words: as written, apart at capitals, s p e l l e d out, or disguised."""
    apart = "".join(
        f" {b}" if a.islower() and b.isupper() else b for a, b in zip(f" {name}", name, strict=False)
    )
    for text in {form(it) for it in (name, apart) for form in (plain, standard_form)}:
        mixed = " ".join(it for it in text.split() if not re.fullmatch("[a-z]+|[а-я]+|[^a-zа-я]+", it))
        for reading in (text, *map(mixed.translate, _DISGUISES)):
            words = re.findall(r"[^\W\d_]+", reading)
            yield from words
            yield from ("".join(run) for length, run in groupby(words, len) if length == 1)
