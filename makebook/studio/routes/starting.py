"""The gallery, thumbnails, and starting or opening a book."""

from starlette.routing import Route

from makebook.studio.desk import Desk


def routes(desk: Desk) -> list[Route]:
    return []
