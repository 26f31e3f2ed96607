"""Which shipped languages are unchanged since they passed every check. A start need not read those."""

from hashlib import file_digest, sha256
from pathlib import Path

from wordgames.paths import DICTIONARIES

CHECKSUMS = DICTIONARIES / "checksums.txt"


def checksum(folder: Path) -> str:
    """The folder's line in CHECKSUMS."""
    digest = sha256()
    for path in sorted(it for it in folder.iterdir() if it.suffix in (".txt", ".tsv", ".toml")):
        with path.open("rb") as file:
            digest.update(path.name.encode() + file_digest(file, "sha256").digest())
    return f"{folder.name} {digest.hexdigest()}"


def is_as_shipped(folder: Path) -> bool:
    return folder.parent == DICTIONARIES and checksum(folder) in CHECKSUMS.read_text().splitlines()
