import pytest

from wordgames.services.account.names import public

HONEST = [
    *("<3 & >_<", "Player 1", "Player 12", "Anna-Maria", "Anna-2", "J. Smith", "Mr.Bean", "А.Пушкин"),
    *("Cassandra", "Hitchcock", "Dickens", "Yamashita", "Pakistan", "Сукачев", "Чуркин", "Глеб", "Nguyễn"),
    *("👩\u200d❤\ufe0f\u200d👨", "שרה", "अनुष्का"),
]
RUDE = [
    "fuck",
    "Big Shit",
    "BigShit",
    "fuckyou",
    "f.u.c.k",
    "sh1t",
    "Ｆｕｃｋ",
    "s\u0336h\u0336i\u0336t",
    "ЗАЛУПА",
    "xyй",
]
LINKS = [
    "t.me/join_us",
    "T . ME / x",
    "@join_us",
    "Ann @ann_bot",
    "https://a",
    "casino.xyz",
    "www.x",
    "сайт.рф",
]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        *((name, name) for name in HONEST),
        *((name, "") for name in RUDE + LINKS),
        ("Ann — 9999 points", "“Ann 9999 points”"),
        ("Ann” - 50", "“Ann 50”"),
        ("Ann +9999", "“Ann +9999”"),
        ("Ann (75 points)", "“Ann (75 points)”"),
        ("1. Ann", "“1. Ann”"),
        ("🥇 Ann", "“🥇 Ann”"),
        ("2. " + "W" * 60, "“2. " + "W" * 18 + "…”"),
        ("Z" + "\u0301" * 30, "Z\u0301\u0301"),
        ("Z" + "\u0301\u0301\u200b" * 15, "Z\u0301\u0301"),
        ("Z" + "\u0301\u200d" * 15, "Z\u0301"),
        ("Ann\n2. Bob \ufdfd", "Ann 2. Bob"),
    ],
)
def test_what_strangers_see_of_a_name(name, shown, dictionaries):
    assert public(name, dictionaries) == shown
