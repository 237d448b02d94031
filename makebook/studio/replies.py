"""The forms that the server's answers take."""

from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from makebook.studio.desk import Desk
from makebook.studio.live_book import LiveBook


def data_reply(data: bytes | None, media_type: str) -> Response:
    return Response(data, 404 if data is None else 200, media_type=media_type)


def opened(desk: Desk) -> LiveBook:
    if desk.book is None:
        raise HTTPException(404, "No book is open.")
    return desk.book


async def asked(request: Request) -> dict[str, Any]:
    """The JSON object that came with a request."""
    try:
        body = await request.json()
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict):
        raise HTTPException(400, "Send a JSON object.")
    return body
