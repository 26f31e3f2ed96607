import shutil
import unicodedata

import pytest

from wordgames.errors import SetupError
from wordgames.paths import DICTIONARIES
from wordgames.services.dictionaries import load_dictionaries
from wordgames.wordlists import load_lexicon, load_lexicons
from wordgames.wordlists.files import MAX_LINE
from wordgames.wordlists.themes import MAX_RIDDLE, MAX_TITLE

CLEAN = {
    "guesses.txt": "белый\nкниги\nпошел\n",
    "answers.txt": "елка\nактер\nчайник\nдурак\n",
    "daily.txt": "актер\nдурак\nрайон\n",
    "fillword.txt": "дурак\nсамолет\n",
    "blocked.txt": "дурак\n",
    "definitions.tsv": "актёр\t1) «Лицедей», артист\nёлка\t2 м. Ёлочка\n",
}


@pytest.fixture
def load(tmp_path):
    """Loads the clean Russian lists with some files replaced by text or bytes, or removed by None."""

    def load(changes):
        (tmp_path / "ru").mkdir(exist_ok=True)
        for name, content in (CLEAN | changes).items():
            if content is not None:
                data = content.encode() if isinstance(content, str) else content
                (tmp_path / "ru" / name).write_bytes(data)
        return load_lexicon("ru", tmp_path)

    return load


def test_answers_are_grouped_by_length_without_blocked_words(load):
    lexicon = load({})
    assert lexicon.answers == {4: ("елка",), 5: ("актер",), 6: ("чайник",)}
    assert lexicon.daily == ("актер", "район")
    assert lexicon.fillword == ("самолет",)
    assert lexicon.blocked == {"дурак"}


def test_words_of_the_other_lists_are_accepted_without_being_in_guesses(load):
    assert load({"guesses.txt": ""}).accepted == {"елка", "актер", "чайник", "дурак", "район", "самолет"}


def test_definitions_keep_their_text(load):
    assert load({}).definitions == {"актер": "1) «Лицедей», артист", "елка": "2 м. Ёлочка"}


def test_definitions_are_optional(load):
    assert load({"definitions.tsv": None}).definitions == {}


def each_word(change):
    def edit(text):
        lines = (line.partition("\t") for line in text.splitlines())
        return "".join(f"{change(word)}{tab}{rest}\n" for word, tab, rest in lines)

    return edit


EDITS = {
    "upper case": each_word(str.upper),
    "yo": each_word(lambda word: word.replace("елка", "Ёлка").replace("актер", "актёр")),
    "decomposed": each_word(lambda word: unicodedata.normalize("NFD", word.replace("елка", "ёлка"))),
    "stress marks": each_word(lambda word: word.replace("а", "а\N{COMBINING ACUTE ACCENT}", 1)),
    "spaces around": each_word(lambda word: f"  {word}\N{NO-BREAK SPACE} "),
    "zero-width space": each_word(lambda word: f"{word}\N{ZERO WIDTH SPACE}"),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n \n\n"),
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "byte-order mark": lambda text: "\N{BYTE ORDER MARK}" + text,
    "no last line end": str.rstrip,
    "reordered": lambda text: "\n".join(reversed(text.splitlines())),
    "repeated": lambda text: text * 2,
}


@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
def test_an_edited_list_reads_the_same_as_a_clean_one(load, edit):
    edited = {name: edit(text) for name, text in CLEAN.items()}
    assert edited != CLEAN
    assert vars(load(edited)) == vars(load({}))


@pytest.mark.parametrize("name", [name for name in CLEAN if name.endswith(".txt")])
@pytest.mark.parametrize("line", ["crane", "кoшка", "два слова", "кот-д", "акт3р", "актер,район"])
def test_a_line_that_is_no_word_is_reported_with_its_file_and_number(load, name, line):
    with pytest.raises(SetupError, match=rf"{name}, line 3: '{line}' is not one word"):
        load({name: f"актер\r\n\r\n{line}\r\n"})


@pytest.mark.parametrize(
    ("name", "word"),
    [
        ("answers.txt", "самолет"),
        ("daily.txt", "елка"),
        ("fillword.txt", "кот"),
    ],
)
def test_a_word_of_the_wrong_length_is_reported_with_its_file_and_number(load, name, word):
    with pytest.raises(SetupError, match=rf"{name}, line 2: '{word}' has {len(word)} letters"):
        load({name: f"актер\n{word}\n"})


def test_a_guess_of_a_length_that_no_game_has_is_reported_and_left_out(load, caplog):
    accepted = load({"guesses.txt": "белый\nкот\nвелосипед\n"}).accepted
    assert [word in accepted for word in ("белый", "кот", "велосипед")] == [True, False, False]
    assert "guesses.txt, line 2: 'кот' is skipped" in caplog.text


@pytest.mark.parametrize("line", ["елка дерево", "fir\tдерево", "елка\t" + "я" * (MAX_LINE + 1)])
def test_a_broken_definition_is_reported_with_its_line(load, line):
    with pytest.raises(SetupError, match=r"definitions\.tsv, line 2"):
        load({"definitions.tsv": f"актер\tартист\n{line}\n"})


def test_a_huge_line_is_not_repeated_in_the_error(load, tmp_path):
    with pytest.raises(SetupError, match="line 1") as error:
        load({"guesses.txt": "слово " * 10_000})
    assert len(str(error.value)) < len(str(tmp_path)) + 200


@pytest.mark.parametrize("encoding", ["cp1251", "utf-16"])
def test_another_encoding_is_refused_with_the_cure(load, encoding):
    with pytest.raises(SetupError, match=r"answers\.txt is not UTF-8.*Save it as UTF-8"):
        load({"answers.txt": CLEAN["answers.txt"].encode(encoding)})


@pytest.mark.parametrize("name", [name for name in CLEAN if name.endswith(".txt")])
def test_a_missing_list_is_named(load, name):
    with pytest.raises(SetupError, match=rf"Cannot read .*{name}"):
        load({name: None})


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"answers.txt": "елка\nактер\n"}, "answers.txt has no unblocked word of 6 letters"),
        ({"blocked.txt": "елка\n"}, "answers.txt has no unblocked word of 4 letters"),
        ({"daily.txt": ""}, "daily.txt has no unblocked word of 5 letters"),
    ],
)
def test_a_list_with_nothing_to_draw_is_refused(load, changes, message):
    with pytest.raises(SetupError, match=message):
        load(changes)


def test_a_directory_without_lists_names_the_setting(tmp_path):
    with pytest.raises(SetupError, match="DICTIONARY_DIR"):
        load_lexicons(tmp_path / "nowhere")


def test_a_word_is_spelled_with_yo_where_its_definition_has_it(load):
    lexicon = load({"definitions.tsv": "АКТЁР\tартист\nнёбо\tверх рта\nнебо\tнебосвод\n"})
    assert [lexicon.spelled(word) for word in ("актер", "АКТЕР", "небо", "елка")] == [
        "актёр",
        "актёр",
        "небо",
        "елка",
    ]
    assert lexicon.definitions == {"актер": "артист", "небо": "небосвод"}


@pytest.mark.parametrize(
    ("cell", "definition"),
    [
        ('"Лицедей", артист', '"Лицедей", артист'),
        ('"Лицедей" или "артист"', '"Лицедей" или "артист"'),
        ('"Лицедей, артист', '"Лицедей, артист'),
        ('"""Лицедей"", артист"', '"Лицедей", артист'),
    ],
)
def test_a_definition_keeps_its_own_quotes_and_loses_a_spreadsheets(load, cell, definition):
    assert load({"definitions.tsv": f"актер\t{cell}\n"}).definitions == {"актер": definition}


@pytest.mark.parametrize("name", ["answers.txt", "daily.txt", "fillword.txt"])
@pytest.mark.parametrize("title", ["Слова", "слова", "СЛОВА", "Words", "Звери", "ЗВЕРИ"])
def test_a_title_line_is_skipped_with_a_warning(load, caplog, name, title):
    assert vars(load({name: f"\n{title}\n{CLEAN[name]}"})) == vars(load({}))
    assert f"{name}, line 2: '{title}' is skipped" in caplog.text


@pytest.mark.parametrize("text", ["Такси", "такси\nактер", "Такси\nАктер", "Слово\nтакси"])
def test_a_first_word_that_looks_like_the_rest_is_no_title(load, text):
    assert "такси" in load({"daily.txt": text}).daily


def test_a_blocked_word_is_never_taken_for_a_title(load):
    assert load({"blocked.txt": "Дурак\nгад\n"}).blocked == {"дурак", "гад"}


def test_column_names_are_neither_a_definition_nor_a_theme(load):
    lexicon = load({"definitions.tsv": "Слово\tОпределение\n", "themes.tsv": "Тема\tСлова\n"})
    assert lexicon.definitions == lexicon.themes == {}


@pytest.mark.parametrize("name", [*CLEAN, "themes.tsv", "theme-definitions.tsv"])
def test_a_list_of_200_mb_is_refused_unread(load, tmp_path, name):
    load({})
    with (tmp_path / "ru" / name).open("wb") as file:
        file.truncate(200_000_000)
    with pytest.raises(SetupError, match=f"{name} is larger than 20 MB"):
        load_lexicon("ru", tmp_path)


def test_any_kind_of_space_in_a_title_is_one_plain_space(load):
    assert load({"themes.tsv": "В\N{NO-BREAK SPACE} лесу\tбелка\n"}).themes == {"В лесу": ("белка",)}


@pytest.mark.parametrize(
    ("name", "line"), [("themes.tsv", "Лес\0\tбелка"), ("definitions.tsv", "елка\t\x1b[1mель")]
)
def test_a_control_character_in_a_table_is_reported_with_its_line(load, name, line):
    with pytest.raises(SetupError, match=f"{name}, line 1 holds the control character"):
        load({name: line})


def test_themes_are_optional(load):
    assert load({}).themes == {}


def test_a_theme_keeps_its_title_and_its_words_are_accepted(load):
    lexicon = load(
        {"themes.tsv": "В лесу\tЁЖИК  белка, сосна\r\n\n«Ёлки» и <b>\tшарик\nВ лесу\tбелка гриб\t\n"}
    )
    assert lexicon.themes == {"В лесу": ("белка", "гриб", "ежик", "сосна"), "«Ёлки» и <b>": ("шарик",)}
    assert {"белка", "гриб", "ежик", "сосна", "шарик"} <= lexicon.accepted


@pytest.mark.parametrize(
    "line",
    [
        "Лес белка",
        "\tбелка",
        "Лес\tбелка еж",
        "Лес\tбелка fern",
        "Лес\tбелка\tсосна\tгриб",
        "Лес\t\tГде растут грибы",
        "Лес\tбелка\t" + "я" * (MAX_RIDDLE + 1),
        "Река\tкарась\tДругая загадка",
        "я" * (MAX_TITLE + 1) + "\tбелка",
    ],
)
def test_a_broken_theme_is_reported_with_its_line(load, line):
    with pytest.raises(SetupError, match=r"themes\.tsv, line 2"):
        load({"themes.tsv": f"Река\tщука\tТечёт, а не вытечет\n{line}\n"})


THEMED = {
    "themes.tsv": "В лесу\tёлка белка\tГде «ау», там и мы\nВ лесу\tгриб\nТеатр\tактер\n",
    "theme-definitions.tsv": 'В лесу\tЁлка\tель, "колючее" дерево\n',
}


def test_a_theme_may_have_a_riddle(load):
    lexicon = load(THEMED)
    assert lexicon.themes == {"В лесу": ("белка", "гриб", "елка"), "Театр": ("актер",)}
    assert lexicon.riddles == {"В лесу": "Где «ау», там и мы"}


@pytest.mark.parametrize(
    ("word", "theme", "definition"),
    [
        ("елка", "В лесу", 'ель, "колючее" дерево'),
        ("елка", None, "2 м. Ёлочка"),
        ("елка", "A theme that is gone", "2 м. Ёлочка"),
        ("актер", "Театр", "1) «Лицедей», артист"),
        ("белка", "В лесу", None),
    ],
)
def test_a_word_is_defined_in_its_themes_sense_or_else_in_the_ordinary_one(load, word, theme, definition):
    assert load(THEMED).define(word, theme) == definition


def test_a_spreadsheets_themes_read_the_same_as_clean_ones(load):
    saved = {
        "themes.tsv": "\N{BYTE ORDER MARK}Тема\tСлова\tЗагадка\t\r\n"
        '"В лесу"\t"ёлка белка"\t"Где «ау», там и мы"\t\r\n\t\t\t\r\n'
        'В лесу\tгриб\t\t\r\n"Театр"\t"актер"\t""\r\n',
        "theme-definitions.tsv": "Theme\tWord\tDefinition\t\r\n"
        '"В ЛЕСУ"\t"ЕЛКА"\t"ель, ""колючее"" дерево"\t\r\n',
    }
    assert vars(load(saved)) == vars(load(THEMED))


@pytest.mark.parametrize(
    "line", ["елка\tель", "В лесу\t\tель", "В лесу\tfir\tель", "В лесу\tелка\t" + "я" * MAX_LINE]
)
def test_a_broken_theme_definition_is_reported_with_its_line(load, line):
    with pytest.raises(SetupError, match=r"theme-definitions\.tsv, line 2"):
        load(THEMED | {"theme-definitions.tsv": f"Театр\tактер\tартист\n{line}\n"})


@pytest.mark.parametrize("themes", ["В лесу\tбелка", "Лес\tелка"])
def test_a_definition_whose_word_or_theme_is_gone_is_skipped_with_a_warning(load, caplog, themes):
    assert load(THEMED | {"themes.tsv": themes}).theme_definitions == {}
    assert "theme-definitions.tsv, line 1 is skipped" in caplog.text


def test_a_theme_too_thin_to_fill_a_grid_stops_the_start_with_its_line(tmp_path):
    folder = shutil.copytree(DICTIONARIES, tmp_path / "lists")
    (folder / "en" / "themes.tsv").write_text("\nPets\tfish bird mouse horse rabbit\n")
    with pytest.raises(SetupError, match=r"themes\.tsv, line 2: the theme 'Pets' has too few .* 5×5 grid"):
        load_dictionaries(folder)
