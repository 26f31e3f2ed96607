from tests.support.chat import (
    awards,
    data_of,
    following,
    in_russian,
    on_both,
    rows,
    shared,
    squares,
    table,
    win,
    wordle,
)
from tests.support.duels import ranking
from tests.support.quick import takes_long
from wordgames.services.friends import challenges


@on_both
async def test_friends_go_from_the_link_to_a_result_that_the_author_hears(world):
    ann, newcomer, vera = world.player("Ann <i>"), world.player("Bob <b>"), world.player("Вера", "ru")
    await vera.say("/start")
    link = following(await ann.say("/challenge Plant."))

    board = await newcomer.say(link)
    assert all(fragment in board.text for fragment in ("Ann <i>", "5 letters", "English"))
    await newcomer.say("crane")
    assert "points" not in (await newcomer.say("plant")).text
    assert all(fragment in ann.last.text for fragment in ("Bob <b>", "PLANT", "2/6", squares("--GG-")))

    board = await vera.say(link)
    assert in_russian(board)
    assert "английск" in board.text.lower()
    assert len(rows(await vera.say("crane"))) == 1
    await vera.give_up()
    assert "Вера did not" in ann.last.text
    await ann.press("results")
    assert ranking(ann.last) == ["1. Bob <b> — 2/6", "2. Вера — not solved"]

    heard = ann.last
    for friend in (newcomer, vera):
        assert "PLANT" in (await friend.say(link)).text
        assert await friend.round("challenge") is None
    assert ann.last is heard
    assert "your own" in (await ann.say(link)).text
    assert await ann.round("challenge") is None


async def test_the_game_is_in_the_words_language_and_the_news_in_the_authors(world):
    author, friend = world.player("Вера", "ru"), world.player("Bob")
    await friend.say("/settings")
    await friend.press("Name")
    assert "Russian" in (await friend.say(following(await author.say("/challenge АКТЁР")))).text
    assert "alphabet" in (await friend.say("crane")).text
    assert "won" in (await friend.say("актер")).text
    assert in_russian(author.last)
    assert "Bob" not in author.last.text


async def test_a_link_is_random_and_tells_nothing_of_its_word(world):
    author = world.player()
    first, second = await author.say("/challenge nymph"), await author.say("/challenge nymph")
    assert following(first) != following(second)
    token = following(first).rpartition("_")[2]
    assert len(bytes.fromhex(token)) >= 12
    assert b"nymph" not in bytes.fromhex(token)
    assert "nymph" not in f"{first.html}{shared(first)}".lower()
    assert shared(first)["url"] in first.text


@takes_long
async def test_a_word_that_cannot_be_set_is_refused_with_the_reason_and_makes_no_link(world):
    author = world.player()
    lexicon = world.dictionaries.lexicons["en"]
    blocked = min(word for word in lexicon.blocked if len(word) == 5)
    for word, reason in [
        ("zzzzz", "dictionary"),
        (blocked, "not allowed"),
        (blocked.upper() + ".", "not allowed"),
        ("cat", "3 letters"),
        ("planets", "7 letters"),
        ("two words", "more than one word"),
        ("crаne", "mixes"),
        ("12345", "letters only"),
        ("a" * 4000, "too long"),
    ]:
        assert reason in (await author.say(f"/challenge {word}")).text
    assert await world.sql("SELECT count(*) FROM duels") == [(0,)]
    await author.say("/challenge")
    assert "dictionary" in (await author.say("zzzzz")).text
    assert following(await author.say("terms")), "any accepted word will do, at the second try too"


async def test_a_refused_word_offers_another_try_or_a_way_out(world):
    author = world.player()
    await wordle(author, "plant")
    await author.say("/challenge cat")
    assert following(await author.say("crane"))
    await author.say("/challenge")
    await author.say("cat")
    await author.press("Cancel")
    assert rows(await author.say("slate")) == [(squares("-GGY-"), "SLATE")]


async def test_todays_daily_is_a_word_like_any_other_and_earns_no_points_or_streak(world):
    author, friend = world.player(), world.player()
    await author.say("/daily")
    answer, (other,) = (await author.game()).answer, await author.misses(1)
    replies = []
    for word in (other, answer):
        link = following(await author.say(f"/challenge {word}"))
        said = "".join(message.text for message in author.user.messages[-2:])
        replies.append(said.replace(word.upper(), "").replace(link.split()[1], ""))
    assert replies[0] == replies[1]
    before = (await friend.say("/stats")).text
    await win(friend, link)
    assert (await friend.say("/stats")).text == before
    assert (await awards(friend), table(await friend.say("/top"))) == ([], [])


async def test_a_second_challenge_waits_until_the_first_is_given_up(world):
    author, friend = world.player(), world.player("Bob")
    first, second = [following(await author.say(f"/challenge {word}")) for word in ("plant", "lime")]
    await friend.say(first)
    await friend.say("crane")
    offer = await friend.say(second)
    assert len(rows(offer)) == 1
    await friend.confirm("take the new one")
    assert "4 letters" in friend.last.text
    assert "Bob did not guess your word PLANT" in author.last.text
    assert "over" in await friend.tap(data_of(offer, "swap"), offer)
    assert "won" in (await friend.say("lime")).text


@on_both
async def test_a_broken_link_says_so_and_an_erased_authors_game_can_be_finished(world):
    author, playing, late = world.player(), world.player(), world.player()
    link = following(await author.say("/challenge plant"))
    for broken in (link[:-1], link + "0"):
        assert "link is broken" in (await late.say(broken)).text
    await playing.say(link)
    await author.say("/deleteme")
    await author.press("Yes")
    assert "link is broken" in (await late.say(link)).text
    assert "won" in (await playing.say("plant")).text
    assert "erased" in author.last.text


@on_both
async def test_the_daily_limit_on_challenges_is_stated_and_ends_at_midnight(world, monkeypatch):
    monkeypatch.setattr(challenges, "MAX_A_DAY", 2)
    author = world.player()
    for _ in range(2):
        assert following(await author.say("/challenge plant"))
    assert "limit of 2" in (await author.say("/challenge plant")).text
    world.clock.advance(hours=12)
    assert following(await author.say("/challenge plant"))


async def test_erasing_ones_data_gives_no_second_attempt_and_the_link_says_so(world):
    player, link = world.player(), following(await world.player().say("/challenge plant"))
    await player.say(link)
    await player.say("/deleteme")
    await player.press("Yes")
    assert "had your attempt" in (await player.say(link)).text
