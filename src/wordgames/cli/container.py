"""Which files go with the container, when the project's image is what runs."""

import os
import re
from pathlib import Path

MOUNTS = Path("/proc/self/mountinfo")
# The Dockerfile sets it. Elsewhere a root file system is somebody's own, and stays.
IMAGE_MARK = "WORDGAMES_IMAGE"

_IN_MEMORY = ("tmpfs", "ramfs", "devtmpfs")
# A volume with no name gets a long number, and `run --rm` deletes it. So does a pod its emptyDir.
_NAMELESS = re.compile(r"/[0-9a-f]{64}(/|$)|kubernetes\.io~empty-dir")


def will_vanish(path: Path) -> bool:
    """True in the image, unless the path is in a named volume or a folder of the host."""
    if not os.environ.get(IMAGE_MARK):
        return False
    path, lasting = path.resolve(), {}
    for line in MOUNTS.read_text(errors="surrogateescape").splitlines():
        source, point = line.split(" ")[3:5]
        kind = line.partition(" - ")[2].split()[0]
        # Of two mounts on one point, the later hides the earlier.
        lasting[_unescaped(point)] = point != "/" and kind not in _IN_MEMORY and not _NAMELESS.search(source)
    return not next((lasting[it] for it in (path, *path.parents) if it in lasting), False)


def _unescaped(point: str) -> Path:
    return Path(re.sub(r"\\([0-7]{3})", lambda it: chr(int(it[1], 8)), point))
