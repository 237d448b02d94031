"""The gallery, thumbnails, and starting or opening a book."""

import threading

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from makebook.studio import thumbnails
from makebook.studio.desk import Desk

_KEEP = {"Cache-Control": "private, max-age=3600"}


def routes(desk: Desk) -> list[Route]:
    drawing = threading.Lock()  # one at a time, so that the first to be asked for come first

    def thumbnail(request: Request) -> Response:
        group, name = request.path_params["group"], request.path_params["name"]
        if name not in thumbnails.names_in(group):
            raise HTTPException(404, "There is no such picture.")
        with drawing:
            return Response(thumbnails.thumbnail(group, name), 200, _KEEP, "image/png")

    return [Route("/thumbnail/{group}/{name}.png", thumbnail)]
