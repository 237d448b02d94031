"""The preview's web server. It answers only this machine, and only about this book."""

import socket
import threading
import webbrowser
from importlib.resources import files
from pathlib import Path

import uvicorn
import watchfiles
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from makebook import limits
from makebook.errors import BuildError
from makebook.files.paths import existing
from makebook.files.reading import read_bytes
from makebook.studio.live_book import LiveBook
from makebook.workers import Workers

HOST = "127.0.0.1"
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_PAGE_FILES = {
    "/": ("index.html", "text/html"),
    "/preview.js": ("preview.js", "text/javascript"),
    "/preview.css": ("preview.css", "text/css"),
}


def _reply(data: bytes | None, media_type: str) -> Response:
    return Response(data, 404 if data is None else 200, _HEADERS, media_type)


def make_app(book: LiveBook) -> Starlette:
    def page_file(request: Request) -> Response:
        name, media_type = _PAGE_FILES[request.url.path]
        return _reply((files("makebook") / "studio" / name).read_bytes(), media_type)

    def picture(request: Request) -> Response:
        return _reply(
            book.picture(request.path_params["name"], request.path_params["number"]), "image/png"
        )

    routes = [
        *(Route(path, page_file) for path in _PAGE_FILES),
        Route("/state", lambda request: JSONResponse(book.state(), headers=_HEADERS)),
        Route(
            "/{name}.pdf",
            lambda request: _reply(book.pdf(request.path_params["name"]), "application/pdf"),
        ),
        Route("/{name}/{number:int}.png", picture),
    ]
    # A web page could otherwise reach this server by pointing a name of its own at this machine.
    guard = Middleware(TrustedHostMiddleware, allowed_hosts=[HOST, "localhost"], www_redirect=False)
    return Starlette(routes=routes, middleware=[guard])


def serve(spec: Path, port: int, open_browser: bool) -> None:
    """Until interrupted. The server has a thread; this one watches the files and builds."""
    read_bytes(spec, limits.SPEC_BYTES)
    book = LiveBook(spec)
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        raise BuildError(
            f"Cannot use port {port} ({error.strerror}). Leave --port out to take a free one."
        ) from None
    server = uvicorn.Server(uvicorn.Config(make_app(book), log_level="error", lifespan="off"))
    serving = threading.Thread(target=server.run, args=([listener],), daemon=True)
    serving.start()
    address = f"http://{HOST}:{listener.getsockname()[1]}/"
    print(f"Previewing {spec} at {address} (Ctrl-C stops it)", flush=True)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    try:
        _follow(book)
    finally:
        book.close()
        server.should_exit = True
        serving.join(timeout=3)


def _follow(book: LiveBook) -> None:
    while True:
        before = _stamps(book)
        with Workers(jobs=None) as workers:
            book.rebuild(workers)
        before = _stamps(book) | before
        # Folders are watched, not files, since editors save by replacing the file.
        folders = {found for path in book.inputs if (found := existing(path.parent))}
        for _ in watchfiles.watch(
            *folders,
            watch_filter=None,
            debounce=200,
            step=30,
            recursive=False,
            rust_timeout=500,
            yield_on_timeout=True,
        ):
            if _stamps(book) != before:
                break


def _stamps(book: LiveBook) -> dict[Path, tuple[int, int] | None]:
    """Comparing these also catches a save that came while the book was being built."""

    def stamp(path: Path) -> tuple[int, int] | None:
        try:
            status = (existing(path) or path).stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size

    return {path: stamp(path) for path in book.inputs}
