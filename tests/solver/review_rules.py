"""The rules of a review, checked on its judgement and its text by code that shares nothing with the reviewer.

It has its own colouring, reads the weights from their file, and knows the values only by their fields.
"""

import re
from collections import Counter
from functools import cache
from html import unescape
from math import ceil, log

from wordgames.paths import DICTIONARIES

MARKS = {"en": "Could be better", "ru": "Можно было лучше"}
PLACES = [
    "first letter|первая буква",
    "second letter|вторая буква",
    "third letter|третья буква",
    "fourth letter|четвёртая буква",
    "fifth letter|пятая буква",
    "sixth letter|шестая буква",
]
# What a sentence must contain to say each thing, in either language.
SAYS = {
    "won": "Solved in|Слово угадано",
    "lost": "ran out of guesses|Попытки закончились",
    "stopped": "You stopped|no guess in|Вы остановились|не было ни одной",
    "timed out": "Time ran out|Время вышло",
    "praise": "good choice|выбраны хорошо|выбирали хорошо",
    "good start": "good start|было хорошим",
    "closer": "brought you closer|приближала",
    "no headway": "ruled out none|не стало меньше",
    "cannot win": "cannot be the answer|не может быть ответом",
    "could not win": "could not be the answer|не могло быть ответом",
    "above average": "more than its average|больше, чем в среднем",
    "below average": "fewer than its average|меньше, чем в среднем",
    "had a chance": "had a chance|давало шанс",
    "could win": "could have been the answer|могло оказаться",
    "only": "only likely word|Оставался только один",
    "fitted all": "fitted all|по всем цветам",
    "several": "several at once|сразу несколько",
    "rare left out": "may fit too|могут и другие",
    "RULED_OUT_LETTER": "already ruled out|в ответе её нет",
    "RULED_OUT_PLACE": "there again|там снова",
    "GREEN_MOVED": "different letter there|там другая",
    "LETTER_LEFT_OUT": "leaves it out|в ответе есть буква",
    "WRONG_COPIES": "wrong number|не столько",
    "UNLIKELY_WORD": "basic form|загадывают",
    "REPEATED_LETTER": "repeats the letter|повторяется",
    "ONE_BY_ONE": "only itself|само себя",
}


def says(text, thing):
    return bool(re.search(SAYS[thing], text))


def colours(answer, guess):
    spare = [wanted for wanted, given in zip(answer, guess, strict=True) if wanted != given]
    shown = ""
    for wanted, given in zip(answer, guess, strict=True):
        shown += "g" if wanted == given else "y" if given in spare else "b"
        if shown[-1] == "y":
            spare.remove(given)
    return shown


@cache
def word_circles(lexicon, length):
    """The common words, then ever wider circles of words that may be an answer."""
    words = {word for word in lexicon.accepted if len(word) == length} - lexicon.blocked
    common = words & {*lexicon.answers[length], *lexicon.fillword}
    lines = (DICTIONARIES / lexicon.language / "weights.tsv").read_text(encoding="utf-8").splitlines()
    cells = [it for it in (line.split("\t") for line in lines) if it[0] in words]
    familiar = {word for word, weight, *avoid in cells if int(weight) >= 500 and not avoid}
    return common, common | familiar, common | {it[0] for it in cells if int(it[1]) >= 20}, words


class Moment:
    """What a player had seen before a guess."""

    def __init__(self, likely, rows):
        self.likely, self.rows = likely, rows
        self.groups = cache(self._groups)

    def _groups(self, word):
        groups = {}
        for other in self.likely:
            groups.setdefault(colours(other, word), set()).add(other)
        return groups

    def fits(self, word):
        return all(colours(word, guess) == shown for guess, shown in self.rows)

    def leaves(self, word):
        count, wins = len(self.likely), word in self.likely
        if len(self.rows) == 5:
            return count - wins
        return (sum(len(group) ** 2 for group in self.groups(word).values()) - wins) / count

    def stranded(self, word):
        """Near the end, how many answers would get no turn if the words left were tried one by one."""
        if len(self.rows) not in (3, 4) or len(self.likely) > 10:
            return 0
        return sum(max(0, len(group) + len(self.rows) - 5) for group in self.groups(word).values())

    def cost(self, word):
        return self.leaves(word) + 10 * self.stranded(word)

    def headway(self, word):
        return log((self.cost("-" * len(word)) + 1) / (self.cost(word) + 1))

    def one_by_one(self, word):
        alone = len(self.rows) == 5 or len(self.groups(word)) == 2
        return word in self.likely and len(self.likely) + len(self.rows) > 6 and alone

    def faults(self, word):
        """Every (reason, letter, the guess that shows it) that is true of the word."""
        found = set()
        for guess, shown in self.rows:
            lit = Counter(letter for letter, it in zip(guess, shown, strict=True) if it != "b")
            for new, old, it in zip(word, guess, shown, strict=True):
                capped = lit[old] < guess.count(old)
                tests = {
                    "RULED_OUT_LETTER": not lit[old] and old in word,
                    "RULED_OUT_PLACE": it != "g" and new == old,
                    "GREEN_MOVED": it == "g" and new != old,
                    "LETTER_LEFT_OUT": it != "b" and old not in word,
                    "WRONG_COPIES": lit[old]
                    and (word.count(old) < lit[old] or (capped and word.count(old) > lit[old])),
                }
                found |= {(reason, old, guess) for reason, true in tests.items() if true}
        assert bool(found) != self.fits(word)
        found |= {("REPEATED_LETTER", letter, "") for letter in word if word.count(letter) > 1}
        found |= {("ONE_BY_ONE", "", "")} if self.one_by_one(word) else set()
        return found | ({("UNLIKELY_WORD", "", "")} if self.fits(word) and word not in self.likely else set())

    def allows_in_strict(self, word):
        return not any(
            (it == "g" and word[at] != guess[at])
            or word.count(guess[at])
            < sum(a == guess[at] and b != "b" for a, b in zip(guess, shown, strict=True))
            for guess, shown in self.rows
            for at, it in enumerate(shown)
        )


def capitals(text):
    return [word.replace("ё", "е") for word in as_printed(text)]


def as_printed(text):
    return [word.lower() for word in re.findall(r"\b[A-ZА-ЯЁ]{4,6}\b", text)]


def numbers(text):
    return [int(re.sub(r"\D", "", it)) for it in re.findall(r"\d+(?:[,\xa0]\d{3})*", text)]


def check(lexicon, game, challenge, timed_out, judgement, told, html):
    """`told` is what the app gets, and `html` the chat's message. Raises AssertionError on a breach."""
    common, familiar, known, everything = circles = word_circles(lexicon, len(game.answer))
    counted = next(it for it in circles if game.answer in it)
    # No word is counted, and so named, that is odder than the answer, unless the player thought of it.
    likely = counted | ({*game.guesses} & (known if challenge else familiar))
    moments, rows = [], []
    for guess in game.guesses:
        moments.append(Moment(likely, tuple(rows)))
        rows.append((guess, colours(game.answer, guess)))
        likely = moments[-1].groups(guess)[rows[-1][1]]
    if moments:
        assert numbers(told.start) == [len(moments[0].likely)]
        assert says(told.footnote, "rare left out") == (counted != everything)
    for moment, row, step, remark in zip(moments, rows, judgement.steps, told.guesses, strict=True):
        weakest = bool(judgement.lesson) and step is judgement.steps[judgement.lesson.index]
        assert remark.mark == (MARKS[lexicon.language] if weakest else "")
        _check_mark(game, moment, step, remark, common)
        _check_row(game, moment, row, step, remark)
        _check_average(step, remark, compared=weakest and not judgement.lesson.fault)
        _check_gamble(game, moment, step, common)
    _check_verdict(game, timed_out, judgement, told)
    low = [step.skill for step in judgement.steps if step.skill is not None and step.skill < 70]
    assert bool(low) == bool(judgement.lesson) == bool(told.tip)
    if lesson := judgement.lesson:
        assert judgement.steps[lesson.index].skill == min(low)
        _check_lesson(game, moments[lesson.index], judgement.steps[lesson.index], lesson, told.tip, common)
        _check_tiles(moments[lesson.index], game.guesses[lesson.index], lesson, told.tip.why)
    _check_spelling(lexicon, game, judgement.lesson, told)
    _check_message(told, html, lexicon.language)


def _check_mark(game, moment, step, remark, common):
    word = step.played.word
    quick_win = game.answer in game.guesses[:2]
    assert not quick_win or step.skill is None or step.skill >= 70
    if word == game.answer or (quick_win and step.skill is None and not step.did_well):
        assert (step.skill, remark.mark) == (None, "")
        return
    before, after = len(moment.likely), len(moment.groups(word)[colours(game.answer, word)])
    if step.did_well:
        assert step.skill is None
        assert after < before
        assert len(moment.rows) < 5
        return
    # A low mark never stands beside a guess that left a single word, or a hundredth of them.
    assert step.skill >= 70 or len(moment.rows) == 5 or after == before or after > max(1, before / 100)
    assert (step.skill == 0) == (moment.headway(word) == 0)
    # No word that could be advised outdoes the guess by more than its mark admits, unless by under a word.
    if len(moment.likely) <= 20:
        for other in moment.likely & common - {game.answer}:
            share = ceil(100 * moment.headway(word) / moment.headway(other))
            assert step.skill <= share or moment.leaves(word) - moment.leaves(other) < 1


def _check_gamble(game, moment, step, common):
    """Trying words one by one is weak where another word made sure of the win."""
    if step.skill is None or not moment.one_by_one(step.played.word):
        return
    if moment.stranded(step.played.word):
        others = (it for it in common - {game.answer} if not game.strict or moment.allows_in_strict(it))
        assert step.skill < 40 or all(map(moment.stranded, others))


def _check_tiles(moment, word, lesson, why):
    """Reads the letter, its place and the words from the text, and finds them on the board."""
    places = [at for at, place in enumerate(PLACES) if re.search(place, why)]
    assert len(places) == (says(why, "RULED_OUT_PLACE") or says(why, "GREEN_MOVED"))
    if not lesson.fault or not lesson.fault.shown_by:
        return
    earlier = lesson.fault.shown_by
    # «В» also opens a Russian sentence.
    letter = re.search(r"(?<= )[A-ZА-Я]\b", why)[0].lower()
    assert all(letter in it for it in as_printed(why) if it.replace("ё", "е") == earlier)
    shown = dict(moment.rows)[earlier]
    tiles = {at: it for at, it in enumerate(shown) if earlier[at] == letter}
    assert {*places} <= {*tiles}
    if says(why, "RULED_OUT_LETTER"):
        assert ({*tiles.values()}, letter in word) == ({"b"}, True)
    elif says(why, "GREEN_MOVED"):
        assert (tiles[places[0]], word[places[0]] == letter) == ("g", False)
    elif says(why, "RULED_OUT_PLACE"):
        assert (tiles[places[0]] == "g", word[places[0]]) == (False, letter)
        kept = [old for new, old, it in zip(word, earlier, shown, strict=True) if new == old and it != "g"]
        assert len(tiles) == min(map(earlier.count, kept))
    else:
        assert {*tiles.values()} - {"b"}


def _check_spelling(lexicon, game, lesson, told):
    """Words have their Ё, except in a lesson about the letter Е."""
    texts = [told.answer, *(it.did for it in told.guesses)]
    if lesson and "е" not in lesson.checks + (lesson.fault.letter if lesson.fault else ""):
        texts += [told.tip.headline, told.tip.why]
    assert capitals(told.answer) == [game.answer]
    for text in texts:
        assert as_printed(text) == [lexicon.spellings.get(it, it) for it in capitals(text)]


def _check_row(game, moment, row, step, remark):
    word, shown = row
    left, did = moment.groups(word)[shown], remark.did
    assert (remark.word.lower(), "".join("byg"[it] for it in remark.clue)) == row
    assert (step.played.word, step.before, step.after) == (word, len(moment.likely), len(left))
    assert abs(step.played.leaves - moment.leaves(word)) <= 0.5
    missed_last = len(moment.rows) == 5 and word != game.answer
    idle = not missed_last and left == moment.likely and len(left) > 1
    assert says(did, "no headway") == idle
    assert says(did, "could not win") == (missed_last and not moment.fits(word))
    assert says(did, "could win") == (missed_last and word in moment.likely)
    if word == game.answer or missed_last or idle:
        assert (numbers(did), capitals(did)) == ([], [])
    else:
        assert numbers(did)[0] == len(left)
        assert capitals(did) == (sorted(left) if len(left) <= 5 else [])


def _check_average(step, remark, compared):
    """A count that differs from the lesson's average says so."""
    differs = compared and bool(numbers(remark.did))
    assert says(remark.did, "above average") == (differs and step.after > step.played.leaves)
    assert says(remark.did, "below average") == (differs and step.after < step.played.leaves)
    assert numbers(remark.did)[1:] == (
        [step.played.leaves] if differs and step.after != step.played.leaves else []
    )


def _check_verdict(game, timed_out, judgement, told):
    won, count = game.answer in game.guesses, len(game.guesses)
    ending = "won" if won else "lost" if count == 6 else "timed out" if timed_out else "stopped"
    assert [it for it in ("won", "lost", "stopped", "timed out") if says(told.verdict, it)] == [ending]
    assert numbers(told.verdict) == ([] if ending == "lost" or not count else [count])
    assert capitals(told.verdict) == ([] if won else [game.answer])
    assert not (told.praise and told.tip)
    misses = [it for it in judgement.steps if it.played.word != game.answer]
    if says(told.praise, "praise"):
        assert all(it.skill >= 70 and it.played.fits for it in misses)
    elif says(told.praise, "closer"):
        assert all(it.after < it.before for it in misses)
    elif says(told.praise, "good start"):
        assert (count, won) == (1, False)
    elif told.praise:
        assert won
        assert count <= 2


def _check_lesson(game, moment, step, lesson, tip, common):
    word, better, fault, why = step.played.word, lesson.better.word, lesson.fault, tip.why
    assert word != game.answer
    assert (numbers(tip.headline), {*capitals(tip.headline)}) == ([lesson.index + 1], {word, better})
    assert (tip.index, tip.better.lower()) == (lesson.index, better)
    assert moment.cost(better) < moment.cost(word)
    # The guess did not do as well as the better word is expected to.
    assert step.after > moment.leaves(better) or len(moment.rows) == 5
    assert better in common or (better in moment.likely and not moment.likely & common)
    assert not game.strict or moment.allows_in_strict(better)
    assert says(why, "cannot win") == (not moment.fits(better))
    assert not says(why, "only") or moment.likely == {better}
    assert not says(why, "fitted all") or moment.fits(better)
    assert not says(why, "had a chance") or (better in moment.likely and len(moment.rows) == 5)
    for letter in lesson.checks:
        assert (letter in better, letter in word) == (True, False)
        assert any(len({letter in it for it in group}) > 1 for group in moment.groups(word).values())
    stated = [reason for reason in SAYS if reason.isupper() and says(why, reason)]
    if fault:
        assert (fault.reason.name, fault.letter, fault.shown_by) in moment.faults(word)
        assert fault.reason.name not in {reason for reason, *_ in moment.faults(better)}
        assert stated == [fault.reason.name]
        assert {word, *capitals(why)} == {word, better, fault.shown_by} - {""}
        assert not fault.letter or re.search(rf"\b{fault.letter.upper()}\b", why)
        gamble = fault.reason.name == "ONE_BY_ONE"
        assert numbers(why) == ([len(moment.likely), 6 - lesson.index] if gamble else [])
        assert not gamble or len(moment.groups(word)) == 2
        assert not says(why, "several") or (better in moment.likely and len(moment.groups(better)) > 2)
    else:
        own, other = numbers(why)
        assert (stated, {*capitals(why)}) == ([], {word, better})
        assert own > other > 0
        assert max(abs(own - moment.leaves(word)), abs(other - moment.leaves(better))) <= 0.5
        assert step.after > other
        # Numbers are the last resort, and are never used to advise the answer itself.
        assert moment.fits(word) or not moment.fits(better)
        assert better != game.answer


def _check_message(told, html, language):
    top, _, fold = unescape(html).partition("<blockquote expandable>")
    top, fold = (re.sub("<[^>]*>", "", part) for part in (top, fold))
    shown = [told.verdict, told.praise, *((told.tip.headline, told.tip.why) if told.tip else ())]
    assert all(sentence in top for sentence in shown)
    assert told.verdict in top.splitlines()[1]
    assert len(top) <= 340
    assert all(it.mark in fold and it.did in fold and it.did not in top for it in told.guesses)
    assert not re.search(r"[{}]|None|luck|worked out|\bвез|повез|\bудач|\bход", top + fold)
    assert language == "en" or not re.search("[a-z]", top + fold)
