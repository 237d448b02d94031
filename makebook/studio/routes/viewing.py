"""The book's state, pages and PDFs."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from makebook.studio.desk import Desk
from makebook.studio.page_pictures import WIDEST
from makebook.studio.replies import data_reply, opened

FOR_EVER = "private, max-age=31536000, immutable"


def routes(desk: Desk) -> list[Route]:
    # These two need no thread, and so are answered however many pictures are waiting for theirs.
    async def state(request: Request) -> Response:
        return JSONResponse(desk.book.state() if desk.book else {"file": None})

    async def layout(request: Request) -> Response:
        proof = opened(desk).proof
        return JSONResponse(proof.layout if proof else {"version": "", "stamps": [], "outline": []})

    def pdf(request: Request) -> Response:
        return data_reply(opened(desk).pdf(request.path_params["name"]), "application/pdf")

    def picture(request: Request) -> Response:
        name, number = request.path_params["name"], request.path_params["number"]
        stamp, data = opened(desk).stamped_picture(name, number, _width(request))
        reply = data_reply(data, "image/png")
        # Under an older stamp, a browser must not keep the page as it is now.
        is_current = data and request.query_params.get("v") == stamp
        reply.headers["Cache-Control"] = FOR_EVER if is_current else "no-store"
        return reply

    def puzzles(request: Request) -> Response:
        if (found := opened(desk).puzzles(request.path_params["number"])) is None:
            raise HTTPException(404, "The book has no such page.")
        return JSONResponse({"puzzles": found})

    return [
        Route("/state", state),
        Route("/layout", layout),
        Route("/{name}.pdf", pdf),
        Route("/book/{number:int}.json", puzzles),
        Route("/{name}/{number:int}.png", picture),
    ]


def _width(request: Request) -> int | None:
    if (typed := request.query_params.get("width")) is None:
        return None
    if not (typed.isdecimal() and len(typed) < 10 and 1 <= int(typed) <= WIDEST):
        raise HTTPException(400, f"Ask for a width of 1 to {WIDEST} pixels.")
    return int(typed)
