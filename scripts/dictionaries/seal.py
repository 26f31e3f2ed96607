"""Checks the shipped lists as a start checks an operator's, and records their checksums.

Run it with the project's own Python: .venv/bin/python -m scripts.dictionaries.seal
"""

from wordgames.paths import DICTIONARIES
from wordgames.services.dictionaries import load_dictionaries
from wordgames.wordlists.checksums import CHECKSUMS, checksum

if __name__ == "__main__":
    # It checks each language whose checksum is not recorded yet.
    languages = load_dictionaries(DICTIONARIES).languages.values()
    CHECKSUMS.write_text("".join(f"{checksum(it.folder)}\n" for it in languages))
