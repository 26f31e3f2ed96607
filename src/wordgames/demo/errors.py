"""How a call to the Bot API fails."""

from math import ceil
from typing import Any

Json = dict[str, Any]


class ApiError(Exception):
    """An answer that is not ok. A correct bot meets these too."""

    def __init__(self, code: int, description: str, **parameters: int) -> None:
        super().__init__(description)
        self.code = code
        self.description = description
        self.parameters = parameters

    def to_json(self) -> Json:
        body: Json = {"ok": False, "error_code": self.code, "description": self.description}
        if self.parameters:
            body["parameters"] = self.parameters
        return body


class BotMistakeError(ApiError):
    """A call that a correct bot never makes."""

    def __init__(self, detail: str) -> None:
        super().__init__(400, f"Bad Request: {detail}")


def too_many_requests(seconds: float) -> ApiError:
    wait = ceil(seconds)
    return ApiError(429, f"Too Many Requests: retry after {wait}", retry_after=wait)
