"""Reading and changing the spec."""

from collections.abc import Callable
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from makebook.studio.desk import Desk
from makebook.studio.document.data import edit_of
from makebook.studio.document.document import Document, document_of
from makebook.studio.document.document import ensure_seed as ensure_seed
from makebook.studio.document.saving import Stale
from makebook.studio.replies import asked, error_reply, json_reply, opened

MOST_EDITS = 500
_STALE = "The book's file was changed elsewhere, so this change was not saved. Make it again."


def routes(desk: Desk) -> list[Route]:
    def show(request: Request) -> Response:
        return json_reply(document_of(desk).shown())

    def changing(name: str, change: Callable[[Document, dict[str, Any]], None]) -> Route:
        def answer(body: dict[str, Any]) -> Response:
            document = document_of(desk)
            try:
                # A copy of the book has the same revision.
                if body.get("file") not in (None, opened(desk).path.name):
                    raise Stale
                change(document, body)
            except Stale:
                return error_reply(409, _STALE, document=document.shown())
            opened(desk).changed()
            return json_reply(document.shown())

        async def endpoint(request: Request) -> Response:
            return await run_in_threadpool(answer, await asked(request))

        return Route(f"/api/{name}", endpoint, methods=["POST"])

    return [
        Route("/api/document", show),
        changing("edit", _edit),
        changing("another", _another),
        changing("undo", lambda document, body: document.step(body.get("revision"), back=True)),
        changing("redo", lambda document, body: document.step(body.get("revision"), back=False)),
    ]


def _edit(document: Document, body: dict[str, Any]) -> None:
    if not isinstance(edits := body.get("edits"), list) or len(edits) > MOST_EDITS:
        raise HTTPException(400, f"Send a list of edits, {MOST_EDITS} at most.")
    document.edit(body.get("revision"), [*map(edit_of, edits)], body.get("merge"))


def _another(document: Document, body: dict[str, Any]) -> None:
    if type(number := body.get("number")) is not int or number < 1:
        raise HTTPException(400, "Send the number of a puzzle.")
    document.another(body.get("revision"), number)
