"""Who may reach the server. One gate stands before every route, static files and websockets too."""

import secrets
from dataclasses import dataclass
from typing import Any

from tornado.httputil import HTTPServerRequest, split_host_and_port
from tornado.web import Application, RequestHandler

from ..core.running import LOOPBACK
from .pages import Problem


@dataclass(frozen=True)
class Access:
    """The port, the addresses that other devices use, and the token that they need.

    No token means loopback only.
    """

    port: int
    addresses: tuple[str, ...] = ()
    token: str = ""

    @property
    def cookie(self) -> str:
        """The token's cookie. Cookies do not tell ports apart, so its name does."""
        return f"rpgtools-{self.port}"

    def origin(self, address: str) -> str:
        """The server at one of this machine's addresses."""
        return f"http://{address}:{self.port}"

    def url(self, address: str) -> str:
        """The home page at one of this machine's addresses."""
        return f"{self.origin(address)}/" + (f"?token={self.token}" if self.token else "")

    def is_token(self, offered: str) -> bool:
        """Whether this is the token."""
        return secrets.compare_digest(offered.encode(errors="replace"), self.token.encode())

    def is_foreign(self, request: HTTPServerRequest) -> bool:
        """Whether a request names another host, or was made by another site's page."""
        headers = request.headers
        named, _ = split_host_and_port(request.host.lower())
        embedded = (
            headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
            and headers.get("Sec-Fetch-Dest") != "document"
        )
        own = f"http://{request.host}"
        return (
            named not in (LOOPBACK, "localhost", *self.addresses)
            or headers.get("Origin", own) != own
            or embedded
        )


class _Admit(RequestHandler):
    """Trades the token in the address for a cookie, and takes it out of the address."""

    def initialize(self, access: Access) -> None:
        self._access = access

    def get(self) -> None:
        self.set_cookie(
            self._access.cookie, self._access.token, httponly=True, samesite="Lax", expires_days=7
        )
        self.redirect("/" + self.request.path.lstrip("/\\"))


class Gate(Application):
    """A tornado application that checks each request before routing it."""

    def __init__(self, access: Access, **settings: Any) -> None:
        super().__init__(**settings)
        self._access = access

    def find_handler(self, request: HTTPServerRequest, **kwargs: Any) -> Any:
        access = self._access
        if access.is_foreign(request):
            return self._refuse(
                request, "rpgtools answers only at its own address, and only to its own pages."
            )
        if access.token:
            if any(
                access.is_token(offered.decode(errors="replace"))
                for offered in request.arguments.get("token", ())
            ):
                return self.get_handler_delegate(request, _Admit, {"access": access})
            cookie = request.cookies.get(access.cookie)
            if not cookie or not access.is_token(cookie.value):
                return self._refuse(
                    request, "Scan the GM's QR code, or open the whole address that rpgtools shows."
                )
        return super().find_handler(request, **kwargs)

    def _refuse(self, request: HTTPServerRequest, message: str) -> Any:
        return self.get_handler_delegate(request, Problem, {"status": 403, "message": message})
