"""Taking in the user's files."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from makebook.errors import InputError
from makebook.files.paths import existing
from makebook.limits import MB
from makebook.studio.desk import Desk
from makebook.studio.document.document import document_of
from makebook.studio.replies import data_reply, json_reply
from makebook.studio.uploads.finding import files_for, picture_at, thumbnail
from makebook.studio.uploads.purposes import PURPOSES
from makebook.studio.uploads.storing import safe_name, store


def routes(desk: Desk) -> list[Route]:
    async def upload(request: Request) -> Response:
        purpose = _purpose(request)
        with TemporaryDirectory(prefix="makebook-") as scratch:
            file = Path(scratch, safe_name(request.query_params.get("name", "")))
            await _receive(request, file, PURPOSES[purpose].limit)
            return json_reply({"value": await run_in_threadpool(_keep, desk, file, purpose)})

    def files(request: Request) -> Response:
        purpose = _purpose(request)
        found = files_for(purpose, _home(desk))
        return json_reply({"files": found, "limit": PURPOSES[purpose].limit})

    def picture(request: Request) -> Response:
        if (file := picture_at(request.query_params.get("name", ""), _home(desk))) is None:
            raise HTTPException(404, "There is no such picture in the book's folder.")
        return data_reply(thumbnail(file), "image/png")

    return [
        Route("/api/upload", upload, methods=["POST"]),
        Route("/api/files", files),
        Route("/api/picture", picture),
    ]


def _purpose(request: Request) -> str:
    if (purpose := request.query_params.get("purpose", "")) not in PURPOSES:
        raise HTTPException(400, f"Say what the file is for: {', '.join(PURPOSES)}.")
    return purpose


def _home(desk: Desk) -> Path:
    """The folder that the spec's paths start from."""
    return desk.book.path.parent.resolve() if desk.book else desk.folder


async def _receive(request: Request, file: Path, limit: int) -> None:
    too_large = HTTPException(
        413, f"{file.name} is over the limit of {limit // MB} MB. Use a smaller file."
    )
    if (stated := request.headers.get("Content-Length", "")).isdecimal() and int(stated) > limit:
        raise too_large
    with file.open("wb") as copy:
        async for chunk in request.stream():
            if copy.tell() + len(chunk) > limit:
                raise too_large
            copy.write(chunk)


def _keep(desk: Desk, file: Path, purpose: str) -> str:
    try:
        ending = PURPOSES[purpose].judge(file)
    except InputError as error:
        raise InputError(*(replace(each, file=file.name) for each in error.problems)) from None
    home = _home(desk)
    place = (purpose == "art" and _art_folder(desk)) or home / PURPOSES[purpose].folder
    kept = store(file, ending, place, desk.folder)
    if desk.book:
        desk.book.changed()
    return (kept.parent if purpose == "art" else kept).relative_to(home).as_posix()


def _art_folder(desk: Desk) -> Path | None:
    """New pictures join those that the book already has."""
    data = document_of(desk).shown()["data"] if desk.book else None
    if not data or not isinstance(name := data.get("art"), str):
        return None
    found = existing(_home(desk) / name)
    is_within = found and found.is_dir() and _home(desk) in found.resolve().parents
    return found.resolve() if found and is_within else None
