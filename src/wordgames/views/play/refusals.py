"""A sentence for each way that a move can be refused. Plain text, fit for a toast or a message."""

from wordgames.delivery.replies import View
from wordgames.engine import refusals
from wordgames.engine.levels import WORD_LENGTHS
from wordgames.i18n import _, ngettext
from wordgames.model.duels import SEATS
from wordgames.model.play.screens import REMARK
from wordgames.services.friends import challenges, duel_tables, duels
from wordgames.views import text
from wordgames.views.buttons import Suggest, button


def explain(refusal: refusals.Refusal, shared: bool = False) -> str:
    """On a `shared` board, somebody else may have made the move that is in the way."""
    match refusal:
        case refusals.AlreadyPlayed(word) if shared:
            return _("{word} is already on the board.").format(word=word.upper())
        case refusals.AlreadyFound(word) if shared:
            return _("{word} is already found.").format(word=word.upper())
        case refusals.CellTaken() if shared:
            return _("That cell is part of a word that is found.")
        case refusals.NoGuessesLeft():
            return _("You have used your six guesses. The others can go on.")
        case refusals.Anonymous():
            return _(
                "Anonymous admins and channels cannot play: I need a name for the move. Write as yourself."
            )
        case refusals.TooLong():
            return _("That is far too long. Send just one word.")
        case refusals.SeveralWords():
            return _("That is more than one word. Send one at a time, without spaces.")
        case refusals.NotLetters():
            return _("Use letters only: no digits, signs or emoji.")
        case refusals.LanguageGone():
            return _("I no longer have the words of this game's language. To start another, give it up.")
        case refusals.OtherAlphabet(letters, mixed=True):
            return _("That word mixes alphabets. Use only the letters {letters}.").format(letters=letters)
        case refusals.OtherAlphabet(letters):
            return _("That is another alphabet. This game uses the letters {letters}.").format(
                letters=letters
            )
        case refusals.WrongLength(length, needed):
            return _("That word has {letters}, and this game needs {needed}.").format(
                letters=text.letters(length), needed=needed
            )
        case refusals.UnknownWord(word):
            return _("{word} is not in my dictionary.").format(word=word.upper())
        case refusals.AlreadyPlayed(word):
            return _("You have already played {word} in this game.").format(word=word.upper())
        case refusals.GreenMoved(letter, position):
            return _("Strict mode: letter {position} must be {letter}.").format(
                position=position + 1, letter=letter.upper()
            )
        case refusals.LetterMissing(letter, 1):
            return _("Strict mode: the word must contain {letter}.").format(letter=letter.upper())
        case refusals.LetterMissing(letter, 2):
            return _("Strict mode: the word needs a second {letter}.").format(letter=letter.upper())
        case refusals.LetterMissing(letter, count):
            return ngettext(
                "Strict mode: the word must contain {letter} {n} time.",
                "Strict mode: the word must contain {letter} {n} times.",
                count,
            ).format(letter=letter.upper(), n=count)
        case refusals.TooShort(needed):
            return _("Too short: a word needs at least {letters}.").format(letters=text.letters(needed))
        case refusals.NotOnGrid(word):
            return _("{word} is not on the grid: it cannot be traced over the free cells.").format(
                word=word.upper()
            )
        case refusals.AlreadyFound(word):
            return _("You have already found {word}.").format(word=word.upper())
        case refusals.CellTaken():
            return _("That cell is part of a word that you have found.")
        case refusals.BrokenPath():
            return _("A word runs through cells of the grid that share a side, each used once.")
        case refusals.NothingSelected():
            return _("Nothing is selected. Tap some letters first.")
        case refusals.NoHints(needed):
            return ngettext(
                "No hints left. Find {n} more extra word to earn one.",
                "No hints left. Find {n} more extra words to earn one.",
                needed,
            ).format(n=needed)
        case refusals.NothingToUncover():
            return _("Hints already show every letter that is left.")
        case challenges.UnplayableLength(length):
            return _("That word has {letters}, and a challenge needs 4, 5 or 6.").format(
                letters=text.letters(length)
            )
        case challenges.BlockedWord():
            return _("That word is not allowed in challenges. Pick another one.")
        case challenges.TooManyChallenges():
            return _("You have reached the limit of {n} challenges a day. Try again after 00:00 UTC.").format(
                n=challenges.MAX_A_DAY
            )
        case duel_tables.DuelIsFull():
            return _("This duel is full: it takes {n} players.").format(n=SEATS)
        case duels.NoSuchDuel():
            return _("That link is broken or no longer works. Ask your friend for a new one.")
        case duels.AttemptUsed():
            return _("You have had your attempt at this one.")
        case duels.DuelHasClosed():
            return _("This duel has closed. You can start a new one with /duel.")
        case duels.TooManyOpen():
            return _("You have {n} unfinished duels, which is the limit. Finish one first.").format(
                n=duels.MAX_OPEN
            )
        case duels.TooManyToday():
            return _("The limit is {n} new duels a day. Try again after 00:00 UTC.").format(n=duels.MAX_A_DAY)
    raise TypeError(f"No wording for {refusal!r}")


def refused(refusal: refusals.Refusal, aside: str = "") -> View:
    """The explanation as a message. An unknown word can be suggested."""
    words = f"{explain(refusal)} {aside}".strip()
    if isinstance(refusal, refusals.UnknownWord) and len(refusal.word) <= max(WORD_LENGTHS):
        data = Suggest(language=refusal.language, word=refusal.word)
        return View(words, [[button(_("➕ Suggest this word"), data)]], sort=REMARK)
    return View(words, sort=REMARK)
