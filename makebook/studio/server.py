"""The web server of the studio and the preview. It answers only this machine."""

import socket
import threading
import webbrowser
from importlib.resources import files
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from makebook import limits
from makebook.errors import BuildError
from makebook.files.reading import read_bytes
from makebook.studio.desk import Desk
from makebook.studio.following import follow
from makebook.studio.routes import building, editing, forms, starting, uploading, viewing

HOST = "127.0.0.1"


def make_app(desk: Desk) -> Starlette:
    def page(request: Request) -> Response:
        markup = (files("makebook.studio") / "web/index.html").read_text("utf-8")
        return HTMLResponse(markup.replace("{token}", desk.token if desk.editable else ""))

    making = (editing, uploading, forms, starting, building) if desk.editable else ()
    routes = [
        Route("/", page),
        Mount("/web", StaticFiles(packages=[("makebook.studio", "web")])),
        *(route for part in (*making, viewing) for route in part.routes(desk)),
    ]
    # A web page could otherwise reach this server by pointing a name of its own at this machine.
    guard = Middleware(TrustedHostMiddleware, allowed_hosts=[HOST, "localhost"], www_redirect=False)
    return Starlette(routes=routes, middleware=[guard])


def serve(spec: Path | None, port: int, open_browser: bool, editable: bool = False) -> None:
    """Until interrupted. The server has a thread; this one watches the files and builds."""
    desk = Desk((spec.parent if spec else Path()).resolve(), editable)
    if spec:
        read_bytes(spec, limits.SPEC_BYTES)
        desk.open(spec)
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        raise BuildError(
            f"Cannot use port {port} ({error.strerror}). Leave --port out to take a free one."
        ) from None
    server = uvicorn.Server(uvicorn.Config(make_app(desk), log_level="error", lifespan="off"))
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
        if desk.book:
            desk.book.close()
        server.should_exit = True
        serving.join(timeout=3)
