"""Who may ask the server for what. Every request passes through here.

Only this machine can connect, but any web page in its browser can send requests. The Host check
stops a page that points a name of its own at this machine. The Origin and Sec-Fetch-Site checks
stop the rest, other local servers' pages included. A change also needs the token, which is written
only in the studio's own page, where no other page can read it.
"""

import os
import secrets
import sys
from dataclasses import dataclass

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from makebook.errors import unexpected
from makebook.studio.replies import error_reply

HOST = "127.0.0.1"
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


@dataclass(frozen=True)
class Guard:
    app: ASGIApp
    token: str | None  # None: nothing may be changed

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        has_begun = False

        async def send_marked(message: Message) -> None:
            nonlocal has_begun
            if message["type"] == "http.response.start":
                has_begun = True
                (headers := MutableHeaders(scope=message)).update(_HEADERS)
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        try:
            await (self._refusal(scope) or self.app)(scope, receive, send_marked)
        except ClientDisconnect:
            pass
        except Exception as error:
            if os.environ.get("MAKEBOOK_TRACEBACK"):
                raise
            reason = unexpected(error)
            print(reason, "MAKEBOOK_TRACEBACK=1 shows the details.", file=sys.stderr)
            if not has_begun:
                await error_reply(500, reason)(scope, receive, send_marked)

    def _refusal(self, scope: Scope) -> ASGIApp | None:
        headers, port = Headers(scope=scope), scope["server"][1]
        host, suffix = headers.get("Host", "").lower(), "" if port == 80 else f":{port}"
        if host not in (HOST + suffix, "localhost" + suffix):
            return error_reply(400, f"This server answers only at http://{HOST}{suffix}/")
        only_reads = scope["method"] in ("GET", "HEAD")
        is_opening = (
            only_reads and scope["path"] == "/" and headers.get("Sec-Fetch-Dest") == "document"
        )
        is_foreign = headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
        origin = f"http://{host}"
        if headers.get("Origin", origin) != origin or (is_foreign and not is_opening):
            return error_reply(403, "This server answers only its own page.")
        if only_reads:
            return None
        if self.token is None:
            return error_reply(403, "The preview changes nothing. To edit, run: makebook studio")
        given = headers.get("X-Makebook-Token", "")
        if not secrets.compare_digest(given.encode(), self.token.encode()):
            return error_reply(403, "This page is out of date. Reload it.", staleToken=True)
        return None
