"""The pages as HTTP, and the practice API."""

import asyncio
import re

import pytest

from tests.support.chat import buttons
from tests.support.languages import practice_words
from tests.support.world import TOKEN
from wordgames.services.coach.practice import deal

pytestmark = pytest.mark.parametrize("engine", ["sqlite"])


async def judge(http, guesses, number=0):
    response = await http.post("/api/practice", json={"seed": "s", "number": number, "guesses": guesses})
    return await response.json()


async def policy(http, path):
    header = (await http.get(path)).headers["Content-Security-Policy"]
    return dict(directive.split(" ", 1) for directive in header.split("; "))


async def test_the_pages_may_load_nothing_from_outside(http):
    practice, app = await policy(http, "/practice"), await policy(http, "/app")
    del app["frame-ancestors"]
    assert set(practice.values()) == set(app.values()) == {"'self'", "'none'"}
    assert practice["default-src"] == app["default-src"] == "'none'"


async def test_a_browser_keeps_this_releases_files_and_no_others(http):
    [script] = re.findall('<script type="module" src="(.*)">', await (await http.get("/app")).text())
    ours, older = await http.get(f"/{script}"), await http.get("/static/0/app/main.js")
    plain = await http.get(f"/{script}", headers={"Accept-Encoding": "identity"})
    assert "immutable" in ours.headers["Cache-Control"]
    assert older.headers["Cache-Control"] == "no-store"
    assert "Content-Encoding" not in plain.headers
    assert await ours.text() == await older.text() == await plain.text()
    assert (await http.get("/static/0/wording.py")).status == 404


async def test_only_a_loopback_server_lets_a_local_page_frame_the_app(world, http):
    assert "http://127.0.0.1:*" in (await policy(http, "/app"))["frame-ancestors"]
    world.settings["public_url"] = "https://games.example/words"
    await world.restart()
    assert (await policy(http, "/app"))["frame-ancestors"] == "https://*.telegram.org"


async def test_the_practice_page_speaks_the_asked_language_else_the_browsers(http):
    for query, accepted, language in [
        ("?lang=ru", "en", "ru"),
        ("?lang=en", "ru", "en"),
        ("", "ru-RU,en;q=0.5", "ru"),
        ("", "uk, ru;q=0.8, en;q=0.5", "ru"),
        ("?lang=RU", "en", "ru"),
        ("", "rue", "en"),
        ("?lang=rue", "rup-MK, en", "en"),
        ("?lang=<b>", "ja", "en"),
    ]:
        html = await (await http.get(f"/practice{query}", headers={"Accept-Language": accepted})).text()
        assert re.search('<html lang="(.*)">', html)[1] == language
        assert "New York Times" in html


async def test_the_bot_offers_both_pages(http, ann):
    [app] = [it["web_app"]["url"] for it in buttons(ann.last) if "web_app" in it]
    await ann.press("More games", await ann.say("/start"))
    [practice] = [it["url"] for it in buttons(ann.last) if "/practice" in it.get("url", "")]
    for url in (app, practice):
        assert (await http.get(url)).status == 200


async def test_a_practice_answer_is_told_only_when_the_round_ends(http):
    words = practice_words("en")
    number = next(n for n in range(30) if deal(words, TOKEN, "s", n).answer == "apple")
    misses = ["mound", "brick", "shout", "thick", "crumb", "fjord"]
    state = await judge(http, misses[:5], number)
    assert state["result"] is None
    assert state.pop("possible") == ["alley", "apple", "eagle", "level"]
    assert "apple" not in str(state).lower()
    lost = await judge(http, misses, number)
    assert lost["result"] == {"won": False, "verdict": "The answer was APPLE."}
    won = await judge(http, ["Apple.", "alley"], number)
    assert (len(won["rows"]), won["result"]) == (1, {"won": True, "verdict": "Solved in 1 guess!"})


async def test_a_refused_practice_guess_costs_nothing_and_says_why(http):
    for guess, words in [
        ("cat", "3 letters"),
        ("zzzzz", "not in my"),
        ("книга", "alphabet"),
        ("mound", "already"),
    ]:
        state = await judge(http, ["mound", guess])
        assert words in state["refusal"]
        assert len(state["rows"]) == 1


async def test_malformed_and_oversized_practice_requests_are_refused(http):
    for body, status in [
        (b"", 400),
        (b"\xff", 400),
        (b"[" * 4000, 400),
        (b'{"seed": "\\ud800", "guesses": []}', 400),
        (b'{"seed": "s", "guesses": [1]}', 400),
        (b'{"seed": "s", "number": -1, "guesses": []}', 400),
        (b'{"seed": "s", "guesses": ["a", "a", "a", "a", "a", "a", "a"]}', 400),
        (b" " * 5000, 413),
    ]:
        assert (await http.post("/api/practice", data=body)).status == status, body[:70]


async def test_a_body_of_unstated_length_is_cut_off_too(http):
    async def chunks():
        yield b" " * 5000

    assert (await http.post("/api/practice", data=chunks())).status == 413


async def test_a_body_that_never_comes_is_not_waited_for(world, monkeypatch):
    monkeypatch.setattr("wordgames.web.bodies.READ_SECONDS", 0.05)
    reader, writer = await asyncio.open_connection(*world.public_url.removeprefix("http://").split(":"))
    writer.write(b"POST /api/practice HTTP/1.1\r\nHost: x\r\nContent-Length: 10\r\n\r\n{")
    assert b" 408 " in await reader.readline()
    # The server would go on reading the rest for ten seconds, and could not stop until then.
    writer.write(b" " * 9)
    writer.close()
    await writer.wait_closed()
