"""The Mini App's own sentences. Those that depend on a game or a number come with the API's answers."""

from wordgames.engine.games import KINDS
from wordgames.i18n import _, speaking
from wordgames.views.games import view_of
from wordgames.web.api.friends import circles, rivals
from wordgames.web.api.games import app_view


def app_wording(language: str) -> dict[str, str]:
    with speaking(language):
        words = (
            _frame() | _home() | _rounds() | _standings() | _settings() | circles.wording() | rivals.wording()
        )
        for kind in KINDS:
            words |= {kind: view_of(kind).name()} | app_view(kind).wording()
        return words


def _frame() -> dict[str, str]:
    return {
        "title": _("Word Games"),
        "home": _("Games"),
        "archive": _("Archive"),
        "stats": _("Statistics"),
        "top": _("Leaders"),
        "settings": _("Settings"),
        "back": _("Back"),
        "close": _("Close"),
        "loading": _("Loading…"),
        "offline": _("No connection. Please try again."),
        "failed": _("Something went wrong on my side. Please try again."),
        "too_fast": _("That was too fast. Wait a few seconds and try again."),
        "gone": _("That game is no longer here."),
        "outside": _("This game opens from the bot's chat in Telegram."),
        "expired": _(
            "The app has been open too long. Close it and open it again from the chat. Nothing is lost."
        ),
    } | too_old()


def too_old() -> dict[str, str]:
    """For a browser that cannot show either page."""
    return {
        "too_old": _("This phone or browser is too old for this page. You can play every game in the chat."),
        "to_chat": _("Go to the chat"),
    }


def _home() -> dict[str, str]:
    return {
        "play": _("Play"),
        "resume": _("Resume"),
        "open_title": _("Open today's puzzle?"),
        "open_anyway": _("Open it"),
        "about_streak": _("Win either to start a streak."),
        "stars_of": _("Stars: {n} of {most}"),
        "last_game": _("Last game: {name}"),
        "words_kept": _("Your last words are kept. You can play on."),
        "streak_of": _("Streak: {n}"),
        "themed": _("Words on one theme"),
        "earlier": _("Earlier month"),
        "later": _("Later month"),
        "day_won": _("Solved"),
        "day_lost": _("Not solved"),
        "day_unfinished": _("Begun"),
        "about_archive": _(
            "Play any puzzle that you missed. It earns no points and leaves your streak alone."
        ),
    }


def _rounds() -> dict[str, str]:
    return {
        "rules": _("How to play"),
        "green_means": _("Right letter, right place."),
        "yellow_means": _("In the answer, but not here."),
        "grey_means": _("No match is left for this letter."),
        "unsent": _("No connection. Your guess is still here: try again."),
        "kept_guess": _("What you typed is kept: tap “Play on”."),
        "give_up": _("Give up"),
        "give_up_title": _("Give up?"),
        "give_up_text": _("It counts as a loss, and I will show the solution."),
        "last_attempt": _("There is no second attempt at this one."),
        "keep_playing": _("Keep playing"),
        "play_on": _("Play on"),
        "solution": _("Solution"),
        "solution_title": _("Show the solution?"),
        "solution_text": _("After that you cannot play this one on in the archive."),
        "show": _("Show"),
        "not_yet": _("Not yet"),
        "results": _("Results"),
        "again": _("Play again"),
        "play_next": _("Next: {game}"),
        "more_games": _("More games"),
        "share": _("Share"),
        "everyone_guesses": _("Everyone's wins, by number of guesses"),
        "review": _("Review"),
        "reviewing": _("Going through your guesses…"),
        "busy_playing": _("Finish your open Wordle first. Then I will review this one."),
    }


def _standings() -> dict[str, str]:
    return {
        "played": _("Games played"),
        "won": _("Wins"),
        "win_rate": _("Win rate"),
        "not_played": _("You have not finished a game yet."),
        "your_guesses": _("Wins by number of guesses"),
        "wins_on": _("Wins on guess {guess}: {n}"),
        "last_weeks": _("The last five weeks"),
        "points": _("Points"),
        "you": _("you"),
    }


def _settings() -> dict[str, str]:
    return {
        "language": _("Language"),
        "about_language": _("For this app and my messages."),
        "word_language": _("Language of puzzles"),
        "about_word_language": _("New games follow it. Open games keep theirs."),
        "own_day": _("Start my day at midnight"),
        "move_day": _("Use this phone's midnight"),
        "offer_day": _("New puzzles come at {time}. Would you like them at your midnight?"),
        "at_midnight": _("Yes, please"),
        "own_day_set": _("Done: at midnight. You can change it in Settings."),
        "strict": _("Strict mode"),
        "about_strict": _("Each Wordle guess must use the letters that you have found."),
        "high_contrast": _("High contrast"),
        "about_high_contrast": _("Tiles differ in shape as well as colour."),
        "anonymous": _("Hide my name"),
        "about_anonymous": _("The leaderboards will call you Anonymous."),
        "reminder": _("Reminder"),
        "about_reminder": _("Once a day, if you have not played yet."),
        "off": _("Off"),
        "which_hour": _("When shall I remind you? The hours are by your phone's clock."),
        "no_reminder": _("No reminder"),
        "offer": _("Shall I remind you to play at {time} each day?"),
        "remind_me": _("Remind me"),
        "reminder_set": _("Done: at {time}. You can change it in Settings."),
        "in_the_chat": _("Challenges and your data are in the chat: send /start there."),
        "credit": _(
            "Wordle was invented by Josh Wardle. This is an independent project, not a product of the "
            "New York Times."
        ),
    }
