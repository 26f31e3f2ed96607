from dataclasses import replace
from random import Random

from tests.support.chat import edit_lists, labels, shared
from tests.support.quick import takes_long
from tests.support.world import FILLWORD_DAY
from wordgames.engine.grids.generator import Generator
from wordgames.services.play import playing


def belongs(game, lexicon):
    return {*map(game.spell, game.paths)} <= set(lexicon.themes[game.theme])


def first_themes(lexicon, number):
    return dict([*lexicon.themes.items()][:number])


@takes_long
async def test_a_themed_game_shows_its_title_and_hides_only_that_themes_words(world):
    player, lexicon = world.player(), world.dictionaries.lexicons["en"]
    for command, size in [("/fillword themed", 5), ("/fillword HARD Themed", 6), ("/fillword themed 4", 4)]:
        board, game = await player.say(command), await player.game()
        assert f"Theme: {game.theme}" in board.text
        assert (game.size, belongs(game, lexicon)) == (size, True)
        await player.give_up()
    await player.press("Play again")
    assert (await player.game()).theme
    await player.say("/fillword easy")
    await player.confirm("start anew")
    assert (await player.game()).theme is None
    await player.say("/fillword hard themed")
    await player.confirm("start anew")
    assert (await player.game()).theme
    await player.give_up()
    await player.say("/fillword")
    await player.press("🏷 4×4")
    assert (await player.game()).theme
    assert "no such level" in (await player.say("/wordle themed")).text


@takes_long
async def test_no_theme_comes_again_before_all_are_used(world):
    themes = first_themes(world.dictionaries.lexicons["en"], 3)
    await edit_lists(world, "en", themes=themes)
    world.clock.set(FILLWORD_DAY)
    player, dailies, ordinary = world.player(), [], []
    for level in ("easy", "medium", "hard") * 2:
        await player.say("/daily")
        dailies.append((await player.game()).theme)
        world.clock.advance(days=2)
        other = world.player(user_id=7)
        await other.say(f"/fillword {level} themed")
        ordinary.append((await other.game()).theme)
        assert ordinary[-1] in shared(await other.give_up())["text"]
    for met in (dailies, ordinary):
        assert sorted(met[:3]) == sorted(met[3:]) == sorted(themes)


async def test_without_themes_every_fillword_is_plain(world):
    await edit_lists(world, "en", themes={})
    world.clock.set(FILLWORD_DAY)
    player = world.player()
    assert "🏷" not in labels(await player.say("/fillword"))
    assert "No themes" in (await player.say("/fillword themed")).text
    assert "Theme" not in (await player.say("/daily")).text


def test_a_theme_that_blocking_has_emptied_is_passed_over_and_the_others_still_take_turns(dictionaries):
    lexicon = dictionaries.lexicons["en"]
    themes = first_themes(lexicon, 3)
    gone, *left = themes
    lexicon = replace(lexicon, themes=themes, blocked=lexicon.blocked | set(themes[gone]))
    edited = replace(
        dictionaries, lexicons={"en": lexicon}, generators={"en": Generator(lexicon)}, random=Random(1)
    )
    history = []
    for _ in range(6):
        history.append(playing.deal(edited, "fillword", "en", 6, history, themed=True).drawn)
    assert [sorted(history[at : at + 2]) for at in (0, 2, 4)] == [left] * 3
