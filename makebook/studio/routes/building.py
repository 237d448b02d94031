"""Building the book, and offering its files."""

from functools import cache
from pathlib import Path
from typing import get_args
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from makebook.press.export.formats import BookFormat
from makebook.studio.building.offers import zipped
from makebook.studio.building.workshop import Workshop
from makebook.studio.desk import Desk
from makebook.studio.document.document import ensure_seed
from makebook.studio.replies import asked, opened


def routes(desk: Desk) -> list[Route]:
    @cache
    def workshop_for(spec: Path) -> Workshop:
        made = Workshop(desk.folder, spec)
        desk.closing.callback(made.cancel)
        return made

    def workshop() -> Workshop:
        return workshop_for(opened(desk).path.absolute())

    def state(request: Request) -> Response:
        return JSONResponse(workshop().state())

    def build(request: Request) -> Response:
        ensure_seed(desk)
        workshop().build()
        return state(request)

    def cancel(request: Request) -> Response:
        workshop().cancel()
        return state(request)

    async def export(request: Request) -> Response:
        if (form := (await asked(request)).get("form")) not in (known := get_args(BookFormat)):
            raise HTTPException(400, f"Send a form: one of {', '.join(known)}.")
        workshop().export(str(form))
        return state(request)

    def download(request: Request) -> Response:
        if (offer := workshop().offers.get(request.path_params["key"])) is None:
            raise HTTPException(404, "There is no such file. Build the book again.")
        files, is_pdf = offer.files(desk.folder), offer.name.endswith(".pdf")
        way = "inline" if is_pdf else "attachment"
        headers = {"Content-Disposition": f"{way}; filename*=utf-8''{quote(offer.name)}"}
        if offer.name.endswith(".zip"):
            return StreamingResponse(zipped(files), 200, headers, "application/zip")
        media_type = "application/pdf" if is_pdf else "application/octet-stream"
        return FileResponse(files[0], 200, headers, media_type)

    return [
        Route("/api/build", state),
        Route("/api/build", build, methods=["POST"]),
        Route("/api/build/cancel", cancel, methods=["POST"]),
        Route("/api/build/export", export, methods=["POST"]),
        Route("/api/build/file/{key}", download),
    ]
