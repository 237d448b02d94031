"""The web server of the studio and the preview. It answers only this machine."""

import mimetypes
import socket
import threading
import webbrowser
from importlib.resources import files
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from makebook import limits
from makebook.errors import BuildError, InputError, refusal
from makebook.files.paths import existing
from makebook.files.reading import read_bytes
from makebook.studio.desk import Desk
from makebook.studio.following import follow
from makebook.studio.guard import HOST, Guard
from makebook.studio.ports import listen
from makebook.studio.replies import error_reply
from makebook.studio.routes import building, editing, forms, starting, uploading, viewing

# Windows takes these from its registry, where other programs leave wrong ones.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def make_app(desk: Desk) -> Starlette:
    def page(request: Request) -> Response:
        markup = (files("makebook.studio") / "web/index.html").read_text("utf-8")
        return HTMLResponse(markup.replace("{token}", desk.token if desk.editable else ""))

    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    making = (editing, uploading, forms, starting, building) if desk.editable else ()
    routes = [
        Route("/", page),
        Mount("/web", StaticFiles(packages=[("makebook.studio", "web")])),
        *(route for part in (*making, viewing) for route in part.routes(desk)),
    ]
    return Starlette(
        routes=routes,
        middleware=[Middleware(Guard, token=desk.token if desk.editable else None)],
        exception_handlers=dict.fromkeys((HTTPException, InputError, BuildError), _refused),
    )


def _refused(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return error_reply(error.status_code, error.detail)
    return error_reply(400 if isinstance(error, InputError) else 422, str(error))


def _desk_for(named: Path | None, editable: bool) -> Desk:
    """The studio takes a folder too, and starts there from the gallery."""
    found = existing(named) if named else Path()
    if editable and found is None:
        raise refusal(
            named,
            "there is no such book or folder. To start a new book, or to choose one from this "
            "folder, run: makebook studio",
        )
    if editable and found and found.is_dir():
        return Desk(found.resolve(), editable)
    read_bytes(spec := found or named or Path(), limits.SPEC_BYTES)
    desk = Desk(spec.parent.resolve(), editable)
    desk.open(spec)
    return desk


def serve(spec: Path | None, port: int | None, open_browser: bool, editable: bool = False) -> None:
    """Until interrupted. The server has a thread; this one watches the files and builds."""
    desk = _desk_for(spec, editable)
    listener = listen(port, spec or desk.folder, editable)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each reply waits 40 ms
    config = uvicorn.Config(
        make_app(desk), log_level="error", lifespan="off", ws="none", proxy_headers=False
    )
    server = uvicorn.Server(config)
    serving = threading.Thread(target=server.run, args=([listener],), daemon=True)
    serving.start()
    address = f"http://{HOST}:{listener.getsockname()[1]}/"
    doing = "The studio is" if editable else f"Previewing {spec}"
    print(f"{doing} at {address} (Ctrl-C stops it)", flush=True)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    try:
        follow(desk)
    finally:
        desk.closing.close()
        if desk.book:
            desk.book.close()
        server.should_exit = True
        serving.join(timeout=3)
