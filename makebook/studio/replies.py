"""The forms that the server's answers take."""

import json
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from makebook import limits
from makebook.studio.desk import Desk
from makebook.studio.live_book import LiveBook

JSON_BYTES = 2 * limits.SPEC_BYTES  # room for a whole spec's text, escaped


def json_reply(content: object, status: int = 200) -> Response:
    # Escaped to ASCII, since it may quote text that UTF-8 cannot hold.
    return Response(json.dumps(content), status, media_type="application/json")


def error_reply(status: int, reason: str, **more: object) -> Response:
    return json_reply({"error": reason, **more}, status)


def data_reply(data: bytes | None, media_type: str) -> Response:
    return Response(data, 404 if data is None else 200, media_type=media_type)


def opened(desk: Desk) -> LiveBook:
    if desk.book is None:
        raise HTTPException(404, "No book is open.")
    return desk.book


async def asked(request: Request) -> dict[str, Any]:
    """The JSON object that came with a request."""
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > JSON_BYTES:
            most = limits.SPEC_BYTES // limits.MB
            raise HTTPException(413, f"That is too much text: a book's settings hold {most} MB.")
    try:
        body = json.loads(data)
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict):
        raise HTTPException(400, "Send a JSON object.")
    return body
