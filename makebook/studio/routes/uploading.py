"""Taking in the user's files."""

from starlette.routing import Route

from makebook.studio.desk import Desk


def routes(desk: Desk) -> list[Route]:
    return []
