"""Stands before every route and socket: checks Host, Origin and rate, and sets strict headers."""

import re
import time
from collections.abc import Sequence
from ipaddress import ip_address

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from breakroom.server.protocol import Problem
from breakroom.server.refusal import Refusal
from breakroom.server.routes import reply

REQUESTS_A_SECOND, BURST = 50, 300
MOST_ADDRESSES = 10_000

# Nobody on the internet can own these, so no site can point one at this server.
_HOME_ENDINGS = (".localhost", ".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain")
_HOST = re.compile(r"(?P<name>[a-z0-9_.-]+|\[[0-9a-f:.]+\])(?::(?P<port>[0-9]{1,5}))?")

_HEADERS = {
    # A table's address is its invitation.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
}
_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none';"
    " form-action 'none'; frame-ancestors 'none'"
)


def read_origin(typed: str) -> str:
    """An address as browsers write it in Origin, or a ValueError."""
    scheme, _, host = typed.strip().lower().removesuffix("/").partition("://")
    if scheme not in ("http", "https") or not _HOST.fullmatch(host):
        raise ValueError(
            f"An origin is like https://games.example.org, with no path, not {typed!r}."
        )
    return f"{scheme}://{host.removesuffix(':443' if scheme == 'https' else ':80')}"


def _is_loopback(address: str) -> bool:
    try:
        found = ip_address(address)
    except ValueError:
        return False
    return bool((getattr(found, "ipv4_mapped", None) or found).is_loopback)


def _is_home(name: str) -> bool:
    numeric = name.startswith("[") or name.replace(".", "").isdigit()
    return numeric or "." not in name or name.endswith(_HOME_ENDINGS)


class Guard:
    def __init__(self, app: ASGIApp, origins: Sequence[str]) -> None:
        self._app, self._origins = app, set(origins)
        self._hosts = {origin.partition("://")[2] for origin in origins}
        # For each address, when its requests so far would have been made at the allowed rate.
        self._caught_up_at: dict[str, float] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)

        async def send_strictly(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(
                    _HEADERS | {"Content-Security-Policy": _POLICY}
                )
            await send(message)

        http = scope["type"] == "http"
        try:
            self._check_site(scope)
            self._check_rate(scope)
        except Refusal as refusal:
            if http:
                return await reply(Problem(str(refusal)), refusal.status)(
                    scope, receive, send_strictly
                )
            return await send({"type": "websocket.close"})
        return await self._app(scope, receive, send_strictly if http else send)

    def _check_site(self, scope: Scope) -> None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        found = _HOST.fullmatch(host)
        if found is None:
            raise Refusal("The request does not name a host.")
        # A site that points its own name at this server has to use this server's port, and HTTP.
        proxied = scope["scheme"] in ("https", "wss") and found["port"] != str(scope["server"][1])
        if not (_is_home(found["name"]) or host in self._hosts or proxied):
            raise Refusal(
                f"This server does not answer to the name {found['name']}."
                f" Its host can allow that with --origin http://{host}, or https.",
                403,
            )
        if origin is not None and origin.lower() not in (
            f"http://{host}",
            f"https://{host}",
            *self._origins,
        ):
            raise Refusal(
                "This server takes no requests from another site's pages. If that page is this"
                " server behind a proxy, its host can allow it with --origin.",
                403,
            )

    def _check_rate(self, scope: Scope) -> None:
        address, now = scope["client"][0] if scope.get("client") else "", time.monotonic()
        if not scope["path"].startswith("/api/") or _is_loopback(address):
            return
        caught_up_at = max(self._caught_up_at.pop(address, now), now)
        allowed = caught_up_at - now < BURST / REQUESTS_A_SECOND
        self._caught_up_at[address] = caught_up_at + allowed / REQUESTS_A_SECOND
        if len(self._caught_up_at) > MOST_ADDRESSES:
            del self._caught_up_at[next(iter(self._caught_up_at))]
        if not allowed:
            raise Refusal(
                f"One address can make at most {REQUESTS_A_SECOND} requests a second.", 429
            )
