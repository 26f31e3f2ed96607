from html import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordgames.demo.checks.markup import commands_in, parse
from wordgames.demo.errors import BotMistakeError


@pytest.mark.parametrize(
    ("html", "text", "spans"),
    [
        ("<b>a<I>b</I></b>c", "abc", [("bold", 0, 2), ("italic", 1, 1)]),
        ("🟩⬛ <code>ЁЖ</code>", "🟩⬛ ЁЖ", [("code", 4, 2)]),
        ("&lt;&gt;&amp;&quot;&#65;&#x42;&nbsp;", '<>&"AB&nbsp;', []),
        ("&amp;lt;", "&lt;", []),
        (
            '<span class="tg-spoiler">a</span><tg-spoiler>b</tg-spoiler>',
            "ab",
            [("spoiler", 0, 1), ("spoiler", 1, 1)],
        ),
        (
            "<blockquote expandable><code>a</code></blockquote>",
            "a",
            [("expandable_blockquote", 0, 1), ("code", 0, 1)],
        ),
        ("\n <b>a\n</b> <i></i>", "a", [("bold", 0, 1)]),
        ("<pre> 1\n10</pre>", " 1\n10", [("pre", 0, 5)]),
    ],
)
def test_html_becomes_text_and_entities_in_utf16_units(html, text, spans):
    parsed, entities = parse(html, "HTML")
    assert parsed == text
    assert [(each["type"], each["offset"], each["length"]) for each in entities] == spans


@pytest.mark.parametrize(
    ("html", "details"),
    [
        ('<a href="https://t.me/?a=1&amp;b=>">x</a>', {"type": "text_link", "url": "https://t.me/?a=1&b=>"}),
        ('<pre><code class="language-c">x</code></pre>', {"type": "pre", "language": "c"}),
        (
            '<tg-time unix="9" format="wDt">x</tg-time>',
            {"type": "date_time", "unix_time": 9, "date_time_format": "wDt"},
        ),
    ],
)
def test_attributes_reach_the_entity(html, details):
    assert parse(html, "HTML") == ("x", [{"offset": 0, "length": 1, **details}])


@pytest.mark.parametrize(
    ("html", "detail"),
    [
        ("ёжa<br>", 'can\'t parse entities: Unsupported start tag "br" at byte offset 5'),
        ("1 < 2", 'Unsupported start tag "" at byte offset 2'),
        ("a <b", "Unclosed start tag at byte offset 2"),
        ("<b>a", 'Can\'t find end tag corresponding to start tag "b"'),
        ("a</b>", "Unexpected end tag at byte offset 1"),
        ("<b><i>a</b></i>", 'Unmatched end tag at byte offset 7, expected "</i>", found "</b>"'),
        ("<span>a</span>", 'must have class "tg-spoiler"'),
        ("<b><code>a</code></b>", 'can\'t be nested in "b"'),
        ("<pre><b>a</b></pre>", 'can\'t be nested in "pre"'),
        ("<blockquote><blockquote>a</blockquote></blockquote>", "can't be nested"),
        ('<tg-time unix="9" format="rt">a</tg-time>', "Invalid date format"),
        ('<tg-time unix="9.5">a</tg-time>', "Invalid Unix time"),
        ("<b> </b>", "message text is empty"),
        pytest.param("я" * 4097, "message is too long", id="4097 characters"),
        pytest.param("<b>a</b> " * 101, "ENTITIES_TOO_LONG", id="101 entities"),
    ],
)
def test_bad_html_is_refused_with_its_cause(html, detail):
    with pytest.raises(BotMistakeError) as refusal:
        parse(html, "HTML")
    assert detail in refusal.value.description


def test_limits_count_what_is_left_after_parsing():
    text, entities = parse("<b>&lt;</b>" * 100 + "я" * 3996, "HTML")
    assert (len(text), len(entities)) == (4096, 100)


def test_without_a_parse_mode_tags_are_text():
    assert parse("<br>&lt;", "") == ("<br>&lt;", [])


@given(st.text())
def test_escaped_text_comes_back_as_it_was(text):
    assert parse(f"[{escape(text)}]", "HTML") == (f"[{text}]", [])


def test_commands_are_found_as_a_client_finds_them():
    found = commands_in("🦊 /top@some_bot and/or 3/6 /слово")
    assert found == [{"type": "bot_command", "offset": 3, "length": 13}]
