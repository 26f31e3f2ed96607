"""The shipped languages."""

from wordgames.wordlists.languages import read_languages

SHIPPED = read_languages()


def practice_words(language):
    return list(SHIPPED[language].practice_words)
