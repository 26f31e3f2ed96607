"""Yes and no, as people type them."""

from wordgames.engine.alphabets import plain
from wordgames.i18n import _, catalogued, speaking


def read_yes_or_no(text: str) -> bool | None:
    """In any of our languages. None if it is neither."""
    word = plain(text).strip(".! ")
    for language in catalogued():
        with speaking(language):
            # Translators: the words that people type for yes, and then for no.
            for answer, words in (
                (True, _("yes y yeah yep ok okay sure join")),
                (False, _("no n nope off cancel")),
            ):
                if word in plain(words).split():
                    return answer
    return None
