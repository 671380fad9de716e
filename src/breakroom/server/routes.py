"""What the REST routes share: bodies, replies, profiles, and OpenAPI drawn from their types."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import msgspec
from fastapi import FastAPI, Request, Response

from breakroom.server import protocol
from breakroom.server.hall import Hall
from breakroom.server.refusal import Refusal

T = TypeVar("T")
Handler = Callable[..., Awaitable[Response]]

_REFERENCE = "#/components/schemas/{name}"


def reply(value: object, status: int = 200) -> Response:
    headers = {"Cache-Control": "no-store"}
    return Response(msgspec.json.encode(value), status, headers, "application/json")


def secret_of(request: Request) -> str:
    return request.headers.get("authorization", "").removeprefix("Bearer ")


async def upload(request: Request, what: str, most: int) -> bytes:
    """The request's body, which is refused as soon as it passes `most` bytes."""
    raw = bytearray()
    async for chunk in request.stream():
        raw += chunk
        if len(raw) > most:
            raise Refusal(f"{what} can be at most {most:,} bytes.", 413)
    return bytes(raw)


async def body(request: Request, kind: type[T]) -> T:
    read: T = protocol.decode(await upload(request, "A message", protocol.MAX_MESSAGE_BYTES), kind)
    return read


class Routes:
    def __init__(self, app: FastAPI, hall: Hall) -> None:
        self._app, self.hall, self.database = app, hall, hall.database
        self._schemas: dict[str, Any] = {}

    def route(
        self,
        method: str,
        path: str,
        gives: Any,
        takes: Any = None,
        status: int = 200,
        *,
        profile: bool = False,
    ) -> Callable[[Handler], Handler]:
        """Declare a route under /api. `profile` says that it needs one; `bytes` is a file."""
        refused = {"description": "Refused", **self._content(protocol.Problem)}
        extra: dict[str, Any] = {"responses": {str(status): self._content(gives), "4XX": refused}}
        if takes:
            extra["requestBody"] = {"required": True, **self._content(takes)}
        if profile or path.startswith("/tables"):
            extra["security"] = [{"profile": []}]
        return self._app.api_route(
            f"/api{path}", methods=[method], status_code=status, openapi_extra=extra
        )

    async def profile_of(self, request: Request) -> str:
        return await self.hall.profile(secret_of(request))

    def describe(self) -> None:
        """Complete the OpenAPI description, once every route is declared."""
        components = self._app.openapi().setdefault("components", {})
        components.setdefault("schemas", {}).update(self._schemas)
        components["securitySchemes"] = {"profile": {"type": "http", "scheme": "bearer"}}

    def _content(self, kind: Any) -> dict[str, Any]:
        if kind is bytes:
            return {"content": {"application/octet-stream": {}}}
        (schema,), components = msgspec.json.schema_components([kind], ref_template=_REFERENCE)
        self._schemas.update(components)
        return {"content": {"application/json": {"schema": schema}}}
