"""The book's state, pages and PDFs."""

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from makebook.studio.desk import Desk
from makebook.studio.replies import data_reply, opened


def routes(desk: Desk) -> list[Route]:
    def state(request: Request) -> Response:
        return JSONResponse(desk.book.state() if desk.book else {"file": None})

    def pdf(request: Request) -> Response:
        return data_reply(opened(desk).pdf(request.path_params["name"]), "application/pdf")

    def picture(request: Request) -> Response:
        name, number = request.path_params["name"], request.path_params["number"]
        return data_reply(opened(desk).picture(name, number), "image/png")

    return [
        Route("/state", state),
        Route("/{name}.pdf", pdf),
        Route("/{name}/{number:int}.png", picture),
    ]
