"""The gallery, thumbnails, and starting or opening a book."""

import threading
from collections.abc import Mapping
from functools import partial
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from makebook.starters import PRESETS
from makebook.starters.papers import own_paper, papers_for
from makebook.starters.starter import Starter, starter
from makebook.studio import gallery, thumbnails
from makebook.studio.desk import Desk
from makebook.studio.replies import asked
from makebook.studio.shelf import books_in

_KEEP = {"Cache-Control": "private, max-age=3600"}


def _choice(name: object, given: Mapping[str, Any]) -> tuple[Starter, str, str]:
    """A topic or paper that is not given is the starter's own."""
    if name not in PRESETS:
        raise HTTPException(404, f"There is no such starter. Choose from {', '.join(PRESETS)}.")
    chosen = starter(str(name))
    topic = given.get("topic", chosen.keys.get("topic", ""))
    if topic not in (topics := gallery.topics_for(chosen)):
        known = ", ".join(filter(None, topics))
        raise HTTPException(404, f"Choose one of these topics for this book: {known}.")
    if (paper := given.get("paper", own_paper(chosen))) not in (papers := papers_for(chosen)):
        raise HTTPException(404, f"Choose one of these papers for this book: {', '.join(papers)}.")
    return chosen, topic, paper


def routes(desk: Desk) -> list[Route]:
    drawing = threading.Lock()  # one at a time, so that the first to be asked for come first
    stopped = threading.Event()

    @desk.closing.callback
    def stop() -> None:
        """Finish the picture in hand and draw no more: PDFium aborts if Python exits under it."""
        stopped.set()
        with drawing:
            pass

    def thumbnail(request: Request) -> Response:
        group, name = request.path_params["group"], request.path_params["name"]
        if group == "starter":
            _, topic, paper = _choice(name, request.query_params)
            draw = partial(gallery.starter_picture, name, topic, paper)
        elif name in thumbnails.names_in(group):
            draw = partial(thumbnails.thumbnail, group, name)
        else:
            raise HTTPException(404, "There is no such picture.")
        with drawing:
            if stopped.is_set():
                raise HTTPException(503, "The studio is stopping.")
            return Response(draw(), 200, _KEEP, "image/png")

    def offers(request: Request) -> Response:
        own = {"folder": str(desk.folder), "books": books_in(desk.folder)}
        return JSONResponse(gallery.offers() | own)

    async def start(request: Request) -> Response:
        body = await asked(request)
        choice = _choice(body.get("starter"), body)
        path = await run_in_threadpool(gallery.start_book, desk.folder, *choice)
        await run_in_threadpool(desk.open, path)
        return JSONResponse({"file": path.name, "first": choice[0].first})

    async def open_book(request: Request) -> Response:
        name = (await asked(request)).get("file")
        if name not in [book["file"] for book in await run_in_threadpool(books_in, desk.folder)]:
            raise HTTPException(404, "That book is not in this folder. Choose one from the list.")
        if not (desk.book and desk.book.path.name == name):
            await run_in_threadpool(desk.open, desk.folder / str(name))
        return JSONResponse({"file": name})

    return [
        Route("/thumbnail/{group}/{name}.png", thumbnail),
        Route("/api/gallery", offers),
        Route("/api/start", start, methods=["POST"]),
        Route("/api/open", open_book, methods=["POST"]),
    ]
