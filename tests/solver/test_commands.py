import io
import json
import os
import pty
import re
import subprocess
import sys
import unicodedata
from contextlib import suppress
from itertools import islice, product
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

import pytest

from tests.support.quick import needs_processes, takes_long
from wordgames.cli import main
from wordgames.cli.coach import wordfiles
from wordgames.solver.api import MAX_WORDS

RILLS = ["drill", "frill", "grill", "krill"]
FILES = "--dictionary answers.txt --guesses guesses.txt"
PROMPT = "Response (b|y|g): "


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def said(self):
        return [line for line in self.out.splitlines() if not line.startswith(PROMPT)]


def save(name, words):
    Path(name).write_text("".join(f"{word}\n" for word in words), encoding="utf-8")


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name in ("FORCE_COLOR", "TTY_COMPATIBLE", "NO_COLOR", "DICTIONARY_DIR"):
        monkeypatch.delenv(name, raising=False)
    save("answers.txt", RILLS)
    save("guesses.txt", ["fudge", "trill", "brill"])

    def run(line, typed=""):
        monkeypatch.setattr(sys, "argv", ["wordgames", *line.split()])
        data = typed if isinstance(typed, bytes) else typed.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        with pytest.raises(SystemExit) as ended:
            main()
        out, err = capsys.readouterr()
        code = ended.value.code
        return Result(1, out, err + code) if isinstance(code, str) else Result(code, out, err)

    return run


def test_a_piped_game_reads_as_a_plain_transcript(run):
    assert run(f"solve {FILES} --info --opener trill", "bgggg\nbbbyb\n") == (
        0,
        "Try #1: TRILL | Possibility: 1/4 | Score: 0\n"
        "Response (b|y|g): bgggg\n"
        "Try #2: FUDGE | Possibility: 1/4 | Score: 0\n"
        "Response (b|y|g): bbbyb\n"
        "Found Solution: GRILL\n"
        "Hooray! :-)\n",
        "",
    )


@pytest.mark.parametrize(
    ("flags", "typed", "closing"),
    [
        ("", "ggggg", ["Hooray! :-)"]),
        ("", "bbbbb", ["No solution found.", "Sorry. :-("]),
        ("--tries 1", "bgggg", ["No solution found.", "Sorry. :-("]),
        ("", "quit", []),
    ],
)
def test_each_ending_has_unwordles_lines(run, flags, typed, closing):
    result = run(f"solve --dictionary answers.txt {flags}", typed)
    assert (result.status, result.said) == (0, ["Try #1: DRILL", *closing])


@pytest.mark.parametrize(
    "flags",
    [
        "-dictionary answers.txt -opener krill -tries 8 -info",
        "-dictionary=answers.txt -opener=KRILL -tries=0 -info=true",
        "--dictionary=answers.txt --opener=Krill --tries -1 --info=1 -hard=false",
    ],
)
def test_flags_work_as_unwordles_users_type_them(run, flags):
    assert run(f"solve {flags}", "bgggg\nq").said == [
        "Try #1: KRILL | Possibility: 1/4 | Score: 0",
        "Try #2: DRILL | Possibility: 1/3 | Score: 20",
    ]


def test_a_switch_can_be_turned_off_and_an_unknown_flag_is_refused(run):
    assert run(f"solve {FILES} --info=false", "q").said == ["Try #1: FUDGE"]
    assert run(f"solve {FILES} --source x").status == 2


@pytest.mark.parametrize("typed", ["BBBYB\r\n", " b b b y b ", "---Y-", "⬜⬜⬛️🟨⬜", "\ufeffbbbyb"])
def test_a_response_may_be_typed_in_any_usual_way(run, typed):
    assert "Found Solution: GRILL" in run(f"solve {FILES}", typed).said


@pytest.mark.parametrize("typed", [b"", b"bbb", b"bbbybb", b"bbxyb", b"\xff\xfe", b"[red]\x1b[2J"])
def test_a_bad_response_is_explained_and_asked_for_again(run, typed):
    result = run(f"solve {FILES}", typed + b"\nbbbyb\n")
    assert "A response is 5 letters" in result.err
    assert "Found Solution: GRILL" in result.said
    assert "\x1b" not in result.out


def test_the_end_of_input_is_explained(run):
    result = run(f"solve {FILES}")
    assert result.status == 1
    assert "input ended" in result.err


def test_undo_takes_back_one_step_at_a_time(run):
    result = run("solve --dictionary answers.txt", "bgggg\nrefused\nundo\nundo\nundo\nq\n")
    assert result.said == [
        "Try #1: DRILL",
        "Try #2: FRILL",
        "Try #2: GRILL",
        "Try #2: FRILL",
        "Try #1: DRILL",
    ]
    assert "nothing to undo" in result.err


def test_a_refused_opener_is_replaced_at_no_cost(run):
    assert run("solve --dictionary answers.txt --opener krill", "r\nq").said[1] == "Try #1: DRILL"


@pytest.mark.parametrize("typed", ["play defog\nbbbby", "DEFOG bbbby", "play defog bbbby", "grill\nggggg"])
def test_the_word_really_played_takes_the_place_of_the_suggestion(run, typed):
    *_, named, closing = run(f"solve {FILES}", typed).said
    assert (named[-5:], closing) == ("GRILL", "Hooray! :-)")


def test_an_impossible_row_is_named_and_can_be_typed_again(run):
    result = run(f"solve {FILES} --opener title", "-YYYG\n-Y-G-\nq")
    assert "Row 1 (TITLE) is impossible" in result.err
    assert "undo" in result.err
    assert result.said[-1] == "Try #2: FUDGE"


def test_a_row_that_contradicts_an_earlier_one_names_both(run):
    result = run("solve --dictionary answers.txt", "bgggg\nbbggg\nq")
    assert "Row 2 (FRILL) contradicts row 1 (DRILL)" in result.err


def test_when_no_answer_fits_it_says_so_and_goes_on_with_the_guesses(run):
    result = run(f"solve {FILES} --opener krill", "bgggg\nbbbbb\nbgggg\n")
    assert result.err.count("wider list") == 1
    assert result.said[-3:] == ["Try #3: BRILL", "Found Solution: TRILL", "Hooray! :-)"]


def test_evaluate_sums_up_and_writes_the_games(run):
    result = run("evaluate --dictionary answers.txt --tries 3 --games games.txt --info")
    assert [" ".join(line.replace("#", "").split()) for line in result.said] == [
        *("Opener: DRILL", "Answers: 4", "Total guesses: 10", "Mean: 2.5000", "Worst case: 4"),
        *("Not solved in 3: 1", "Distribution:", "1: 1", "2: 1", "3: 1", "4: 1"),
        *("Longest games:", "DRILL FRILL GRILL KRILL"),
    ]
    assert Path("games.txt").read_text().splitlines() == [" ".join(RILLS[:n]) for n in (1, 2, 3, 4)]


def test_without_a_file_the_bots_own_lists_are_used(run):
    result = run("solve --language RU --length 4 --strategy Frequency --opener ёлка", "ggggg\ngggg")
    assert result.said == ["Try #1: ЕЛКА", "Hooray! :-)"]


def test_a_shared_result_is_pasted_with_its_score(run):
    result = run(f"solve {FILES}", "Wordle 1,234 2/6\n⬛⬛⬛🟨⬛\n")
    assert (result.said[-2], result.err) == ("Found Solution: GRILL", "")


def test_a_long_line_is_one_response(run):
    assert run(f"solve {FILES}", "bbbyb" + " " * 5000 + "\n") == run(f"solve {FILES}", "bbbyb\n")
    result = run(f"solve {FILES}", "x" * 200_000 + "ggggg\nbbbyb\n")
    assert result.err.count("\n") == 1
    assert "too long" in result.err
    assert "Found Solution: GRILL" in result.said


@needs_processes
def test_closed_input_is_explained_without_a_traceback(run):
    program = f'"{sys.executable}" -m wordgames solve {FILES} <&-'
    result = subprocess.run(program, shell=True, capture_output=True, text=True)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "input ended" in result.stderr


def test_settings_that_the_solver_does_not_use_cannot_stop_it(run, monkeypatch):
    monkeypatch.setenv("HTTP_PORT", "eighty")
    Path(".env").write_text("BOT_TOKEN=wrong\nBOT_MODE=webhook\nDATABASE_URL: none\n")
    assert run("solve --length 4 --opener tale", "q") == (0, f"Try #1: TALE\n{PROMPT}q\n", "")
    Path(".env").write_text("BOT_TOKEN=wrong\nDICTIONARY_DIR=my-lists\n")
    assert "my-lists" in run("solve").err


@pytest.mark.parametrize(
    "typed", ["drill bgggg frill bgggg", "DRILL ⬛🟩🟩🟩🟩, FRILL ⬛🟩🟩🟩🟩", "bgggg\nplay frill -GGGG"]
)
def test_a_half_played_game_is_entered_at_once(run, typed):
    assert run("solve --dictionary answers.txt", f"{typed}\nq").said[-1] == "Try #3: GRILL"


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("bgggg bgggg", "its word and its colours"),
        ("drill bgggg " * 7, "more rows than the 6 tries"),
        ("fix 1 bgggg", "number of an earlier row"),
        ("cat bgggg", "CAT has 3 letters"),
    ],
)
def test_rows_that_cannot_be_used_change_nothing(run, typed, message):
    result = run("solve --dictionary answers.txt", f"{typed}\nq")
    assert message in result.err
    assert result.said == ["Try #1: DRILL"]


def test_an_earlier_row_is_corrected_and_the_others_stay(run):
    typed = "about bbbbb\ndrill bgggg\nfrill bgggg\nfix 1 fudge bbbyb\n"
    assert run("solve --dictionary answers.txt", typed).said[-2] == "Found Solution: GRILL"
    result = run("solve --dictionary answers.txt", "drill bgggg\nfix 1 ggggg\n")
    assert result.said[-1] == "Hooray! :-)"


def test_without_a_dictionary_info_names_the_likeliest_words_and_one_likely_word_is_no_solution(run):
    result = run("solve --info --opener trace", "bbbbb\nsling bbbyb bunny bggbg\nq")
    chances = dict(re.findall(r"([A-Z]{5}) <?(\d+)%", result.said[-1]))
    assert result.said[-1].startswith("Likeliest: FUNKY ")
    assert int(chances["FUNKY"]) > int(chances["JUNKY"]) > int(chances["PUNKY"])
    assert "Found Solution" not in result.out


def test_targets_are_played_as_solve_would_without_telling_the_solver(run):
    save("targets.txt", ["trill", "shall", "grill"])
    result = run(f"evaluate {FILES} --targets targets.txt --games games.txt --info")
    games = Path("games.txt").read_text().splitlines()
    assert games == ["fudge krill brill trill", "fudge krill", "fudge grill"]
    assert {"Answers: 3", "Total guesses: 8", "Not solved in 6: 1", "  FUDGE KRILL (did not find SHALL)"} < {
        *result.said
    }


@takes_long
def test_targets_choose_the_length_of_the_bots_own_lists(run):
    save("targets.txt", ["yurt", "cats", "qqqq"])
    result = run("evaluate -targets targets.txt --games games.txt")
    last_guesses = [line.split()[-1] for line in Path("games.txt").read_text().splitlines()]
    assert last_guesses[:2] == ["yurt", "cats"]
    assert "Of these, in no list: 1" in result.said
    assert "Check --language" in run("evaluate --targets targets.txt --language ru").err


def test_the_russian_opener_is_a_common_noun_with_either_strategy(run, dictionaries):
    for strategy in ("best", "frequency"):
        [line] = run(f"solve --language ru --strategy {strategy}", "q").said
        assert line[-5:].lower() in dictionaries.lexicons["ru"].answers[5]


LISTS = [RILLS, ["актер", "канал", "ветер", "чайка"], ["λογοσ", "κοσμε", "δωρον", "νομοσ"]]
SAVED = {
    "upper case": lambda words: "\n".join(words).upper(),
    "Windows line ends": lambda words: "\r\n".join(words) + "\r\n",
    "byte-order mark": lambda words: "\ufeff" + "\n".join(words),
    "blank lines and spaces": lambda words: "\n\n" + " \n\t\n ".join(words),
    "repeats in another order": lambda words: "\n".join(words[::-1] + words),
    "title": lambda words: "\n".join(["Five-letter words", *words]),
    "longer title": lambda words: "\n".join(["Dictionary", *words]),
    "title of the same length": lambda words: "\n".join(["Words", *words]),
    "spreadsheet": lambda words: "".join(f'"{word}";\n' for word in words),
    "apart by spaces": " ".join,
    "apart by commas, under a title": lambda words: "5-letter words:\n" + ", ".join(words),
    "two to a line": lambda words: "{} {}\n{} {}\n".format(*words),
    "JSON": json.dumps,
    "JSON on many lines": lambda words: json.dumps({"words": words}, indent=2, ensure_ascii=False),
    "JSON counts": lambda words: json.dumps(dict.fromkeys(words, 7)),
    "JSON records": lambda words: json.dumps([{"part": "other", "word": word} for word in words]),
    "a program's list": lambda words: f"// Every guess\nconst WORDS = {words};",
    "a program around its list": lambda words: (
        'import fs from "fs";\n/* "other" */ const words: string[] = [\n'
        + "".join(f'  "{word}", // rank\n' for word in words)
        + '];\nprint("hello");\nexport default words'
    ),
    "a minified program": lambda words: f"var La=new Set({words});export default words",
    "a string to be split": lambda words: 'WORDS = """\n' + "\n".join(words) + '\n""".split()\nprint(WORDS)',
    "JSON in an envelope": lambda words: json.dumps({"data": {"words": words}}),
    "JSON in a fence": lambda words: f"```json\n{json.dumps({'words': words})}\n```\n",
    "JSON rows": lambda words: json.dumps([[word, "noun"] for word in words]),
    "YAML": lambda words: "words:\n" + "".join(f"  - {word}\n" for word in words),
    "Hunspell": lambda words: "4\n{}/DSMG\n{}\n{}/12,7\n{}/Ä!\n".format(*words),
    "Hunspell with few flags": lambda words: "4\r\n{}/S\r\n{}\r\n{}\r\n{}\r\n".format(*words),
    "Hunspell with fields": lambda words: "4\n" + "".join(f"{word}/S po:other\n" for word in words),
    "Hunspell with no count": lambda words: "".join(f"{word}/MS\n" for word in words),
    "a slash among words": lambda words: "\n".join([*words, "there/their"]),
    "a meaning with brackets": lambda words: "".join(
        f'{it}\tas in the two ("other", "words")\n' for it in words
    ),
    "counts": lambda words: "".join(f"{word},2050\n" for word in words),
    "counts first": lambda words: "".join(f"   1,024.5 {word}\n" for word in words),
    "numbered": lambda words: "".join(f"{n}. {word}\n" for n, word in enumerate(words)),
    "a table with headings and a total": lambda words: (
        "# Exported today\nrank;class;word;count\n"
        + "".join(f'{n};other;"{word}";1e-5\n' for n, word in enumerate(words))
        + "Total;;;4\n"
    ),
    "meanings": lambda words: "".join(f"{word}\tsomething about which\n" for word in words),
    "a phrase among words": lambda words: "\n".join([*words, "ice cream"]),
    "decomposed": lambda words: unicodedata.normalize("NFD", "\n".join(words)),
    "full spelling": lambda words: "\n".join(words).replace("ктер", "ктёр").replace("ογοσ", "όγος"),
}


@pytest.mark.parametrize("words", LISTS, ids=["English", "Russian", "Greek"])
@pytest.mark.parametrize("form", SAVED)
def test_a_file_as_people_save_it_plays_like_a_clean_one(run, words, form):
    save("clean.txt", words)
    Path("saved.txt").write_bytes(SAVED[form](words).encode())
    clean = run(f"evaluate --info --dictionary clean.txt --opener {words[0]}")
    assert "Answers: 4" in clean.said
    assert run(f"evaluate --info --dictionary saved.txt --opener {words[0].upper()}").out == clean.out


@pytest.mark.parametrize("text", ["words,2050\nworld,9\nworry,3", "words world\nworry"])
def test_the_word_words_is_no_title_among_its_like(run, text):
    Path("answers.txt").write_text(text)
    assert "Answers: 3" in run("evaluate --dictionary answers.txt").said


@pytest.mark.parametrize(
    "form",
    [
        "const answers = [A];\nconst guesses = [G];",
        "var La=[A],Ta=[G];function f(e){return La.includes(e)}",
        "export const answers: string[] = [\nA,\n]\n// the rest\nexport const guesses: string[] = [\nG,\n]",
        "module.exports = {answers: [A], guesses: [G]}",
        "ANSWERS = (A)\nGUESSES = {G}",
        "var answers = []string{A}\nvar guesses = []string{G}",
        "const ANSWERS: [&str; 2] = [A];\nconst GUESSES: &[&str] = &[G];",
        "answers <- c(A)\nguesses <- c(G)",
        "answers = ['drill']\nguesses = ['fudge']",
        "answers = 'drill frill'.split()\nguesses = 'fudge trill'.split()",
        "[A]\n[G]",
        "[[A], [G]]",
        '{"en": {"answers": [A], "guesses": [G]}}',
        "easy:\n- drill\n- frill\nhard:\n- fudge",
        "# Answers\ndrill\nfrill\n\n# Allowed guesses\nfudge",
        "[answers]\ndrill\nfrill\n[guesses]\nfudge",
        "answers,guesses\ndrill,fudge\nfrill,trill",
    ],
)
def test_answers_and_guesses_in_one_file_are_never_merged(run, form):
    lists = {"A": '"drill", "frill"', "G": '"fudge", "trill"'}
    Path("answers.txt").write_text(re.sub(r"\b[AG]\b", lambda it: lists[it[0]], form))
    result = run("evaluate --dictionary answers.txt")
    assert (result.status, result.out) == (1, "")
    assert "holds several lists" in result.err


def test_skipped_lines_are_counted_in_a_notice(run):
    save("answers.txt", ["cat", *RILLS, "planet", "dr1ll"])
    assert run("evaluate --dictionary answers.txt").err.splitlines() == [
        "answers.txt: skipped 1 line that is not one word of letters (line 7: 'dr1ll').",
        "answers.txt: skipped 2 lines that are not 5 letters long (line 1: 'cat').",
    ]
    assert "Opener: PLANET" in run("evaluate --dictionary answers.txt --length 6").said


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "No valid word"),
        (b"12345\n\n", "No valid word"),
        (b"\x89PNG\r\n", "not UTF-8"),
        (b"drill\n\0\0\0", "binary"),
        ("drill\n".encode("utf-16"), "not UTF-8"),
        (b'{"answers": ["drill"], "allowed": ["fudge"]}', "several lists"),
        (b"[" * 100_000, "No valid word"),
        (b"a" * 41, "at most 40"),
    ],
)
def test_a_file_that_is_no_word_list_is_refused(run, content, message):
    Path("answers.txt").write_bytes(content)
    result = run("solve --dictionary answers.txt")
    assert (result.status, result.out) == (1, "")
    assert message in result.err


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("solve --dictionary missing.txt", "Cannot read missing.txt"),
        ("solve --dictionary .", "Cannot read ."),
        (f"solve {FILES} --length 7", "no word of 7 letters"),
        (f"solve {FILES} --opener cat", "opener cannot be played: CAT has 3 letters"),
        (f"solve {FILES} --opener 12345", "opener cannot be played: '12345' is not one word"),
        (f"solve {FILES} --opener актер", "another alphabet"),
        ("solve --language ja", "--language en, de, es, ru"),
        ("solve --length 7", "--length 4 to 6"),
        (f"evaluate {FILES} --games missing/games.txt", "Cannot write"),
        (f"evaluate {FILES} --games ./answers.txt", "would overwrite"),
    ],
)
def test_a_wrong_flag_names_its_cause(run, line, message):
    result = run(line)
    assert (result.status, result.out) == (1, "")
    assert message in result.err


@takes_long
def test_lists_past_the_limits_are_refused(run):
    save("many.txt", map("".join, islice(product(ascii_lowercase, repeat=4), MAX_WORDS + 1)))
    assert "at most 200,000" in run("solve --dictionary many.txt").err
    Path("tall.txt").write_bytes(b"\n" * (wordfiles.MAX_LINES + 1))
    assert "1,000,000 lines" in run("solve --dictionary tall.txt").err
    Path("huge.txt").write_bytes(b"a" * (wordfiles.MAX_BYTES + 1))
    assert "16 MB" in run("solve --dictionary huge.txt").err


@needs_processes
def test_a_terminal_gets_colour_and_a_progress_bar(run):
    ours, theirs = pty.openpty()
    program = [sys.executable, "-c", "from wordgames.cli import main; main()", "solve", *FILES.split()]
    shown = b""
    with subprocess.Popen(
        program, stdin=theirs, stdout=theirs, stderr=theirs, env={**os.environ, "TERM": "xterm"}
    ):
        os.close(theirs)
        os.write(ours, b"bbbyb\n")
        # Linux ends a terminal's output with an error.
        with suppress(OSError):
            while chunk := os.read(ours, 4096):
                shown += chunk
    os.close(ours)
    assert b"Searching" in shown
    assert b"\x1b[1;30;43m G " in shown


@needs_processes
def test_any_alphabet_is_read_and_written_in_an_ascii_locale(run):
    save("answers.txt", ["актер", "канал", "ветер"])
    program = [
        sys.executable,
        "-c",
        "from wordgames.cli import main; main()",
        "solve",
        "-dictionary=answers.txt",
    ]
    ascii_only = {**os.environ, "PYTHONIOENCODING": "ascii"}
    shown = subprocess.check_output(program, input="канал yybbb".encode(), env=ascii_only)
    assert "Found Solution: АКТЕР" in shown.decode()
