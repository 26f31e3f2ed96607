"""Photos and documents, and Telegram's limits on them."""

from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from io import BytesIO

from PIL import Image

from wordgames.demo.checks.params import Params, Upload
from wordgames.demo.errors import ApiError, BotMistakeError, Json

MAX_PHOTO_BYTES = 10 * 2**20
MAX_DOCUMENT_BYTES = 50 * 2**20
MAX_WIDTH_PLUS_HEIGHT = 10_000
MAX_RATIO = 20

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")


@dataclass(frozen=True)
class File:
    """`kind` is "photo" or "document". Only a photo has a size in pixels."""

    id: str
    kind: str
    content: bytes = field(repr=False)
    name: str
    width: int = 0
    height: int = 0

    def to_json(self) -> Json:
        """Its field in a message."""
        common = {"file_id": self.id, "file_unique_id": self.id[:16], "file_size": len(self.content)}
        if self.kind == "photo":
            return {"photo": [common | {"width": self.width, "height": self.height}]}
        return {"document": common | {"file_name": self.name}}


class Files:
    def __init__(self) -> None:
        self.by_id: dict[str, File] = {}

    @cached_property
    def snapshot(self) -> File:
        """The photo that users send."""
        saved = BytesIO()
        Image.linear_gradient("L").save(saved, "PNG")
        return self.add("photo", Upload("snapshot.png", saved.getvalue()))

    def take(self, kind: str, source: object, params: Params) -> File:
        """`source` is an upload, `attach://NAME` for the upload of that name, or a known file_id."""
        if isinstance(source, str) and source.startswith("attach://"):
            source = params.values.get(source.removeprefix("attach://"))
        if isinstance(source, Upload):
            return self.add(kind, source)
        if not source:
            raise BotMistakeError(f"there is no {kind} in the request")
        file = self.by_id.get(str(source))
        if not file:
            raise ApiError(400, "Bad Request: wrong file identifier/HTTP URL specified")
        if file.kind != kind:
            raise BotMistakeError(f"can't use file of type {file.kind.title()} as {kind.title()}")
        return file

    def add(self, kind: str, upload: Upload) -> File:
        if not upload.content:
            raise BotMistakeError("file must be non-empty")
        if len(upload.content) > MAX_DOCUMENT_BYTES:
            raise ApiError(413, "Request Entity Too Large")
        size = _measure_photo(upload.content) if kind == "photo" else (0, 0)
        file_id = sha256(f"{kind} {upload.name} ".encode() + upload.content).hexdigest()
        return self.by_id.setdefault(file_id, File(file_id, kind, upload.content, upload.name, *size))


def _measure_photo(content: bytes) -> tuple[int, int]:
    if len(content) > MAX_PHOTO_BYTES:
        raise BotMistakeError(
            f"file of size {len(content)} bytes is too big for a photo; "
            f"the maximum size is {MAX_PHOTO_BYTES} bytes"
        )
    try:
        with Image.open(BytesIO(content), formats=_FORMATS) as image:
            if sum(image.size) > MAX_WIDTH_PLUS_HEIGHT or max(image.size) > MAX_RATIO * min(image.size):
                raise BotMistakeError("PHOTO_INVALID_DIMENSIONS")
            image.load()
            return image.size
    except (OSError, SyntaxError, Image.DecompressionBombError):
        raise BotMistakeError("IMAGE_PROCESS_FAILED") from None
