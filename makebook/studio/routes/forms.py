"""The forms, as the models describe them."""

from functools import cache

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from makebook.studio.desk import Desk
from makebook.studio.forms.book import all_forms


def routes(desk: Desk) -> list[Route]:
    described = cache(all_forms)

    def forms(request: Request) -> Response:
        return JSONResponse(described())

    return [Route("/api/forms", forms)]
