"""Who may reach the server. One gate stands before every route, static files and websockets too."""

import re
import secrets
from dataclasses import dataclass
from typing import Any, cast

from tornado.http1connection import HTTP1Connection
from tornado.httputil import HTTPServerRequest, split_host_and_port
from tornado.web import Application, RequestHandler, StaticFileHandler

from ..core.running import LOOPBACK
from .pages import Problem
from .seats.closings import TOO_OFTEN
from .seats.hub import STRANGERS, Hub
from .seats.limits import MOST_BODY, cost

_TOO_OFTEN = {"status": TOO_OFTEN.status, "message": TOO_OFTEN.words}
_SEAT_PATH = re.compile(r"/seat/[^/]*(/standing|/socket)?")
_PUBLIC = ("/docs/", "/static/fonts/", "/static/icon.svg")


def _is_public(request: HTTPServerRequest) -> bool:
    """Whether a request only reads files that come with rpgtools, and hold no campaign."""
    return request.method in ("GET", "HEAD") and request.path.startswith(_PUBLIC)


def _cookie(request: HTTPServerRequest, name: str) -> str:
    return request.cookies[name].value if name in request.cookies else ""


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

    @property
    def seat_cookie(self) -> str:
        """The cookie that lets a seat's browser read the website. It opens no seat by itself."""
        return f"rpgtools-seat-{self.port}"

    def origin(self, address: str) -> str:
        """The server at one of this machine's addresses."""
        return f"http://{address}:{self.port}"

    def url(self, address: str) -> str:
        """The home page at one of this machine's addresses."""
        return f"{self.origin(address)}/" + (f"?token={self.token}" if self.token else "")

    def is_token(self, offered: str) -> bool:
        """Whether this is the token."""
        return secrets.compare_digest(offered.encode(errors="replace"), self.token.encode())

    def offers_token(self, request: HTTPServerRequest) -> bool:
        """Whether there is a token, and a request has it in its address."""
        offered = [one.decode(errors="replace") for one in request.arguments.get("token", ())]
        return bool(self.token) and any(map(self.is_token, offered))

    def is_gm(self, request: HTTPServerRequest) -> bool:
        """Whether a request has the token's cookie, or needs none."""
        return not self.token or self.is_token(_cookie(request, self.cookie))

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


class _Curt(RequestHandler):
    """Refuses in plain text, which takes far less time than a page."""

    def initialize(self, status: int, message: str) -> None:
        self._status, self._message = status, message

    def prepare(self) -> None:
        self.set_status(self._status)
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        self.finish(self._message)


class Gate(Application):
    """A tornado application that checks each request before routing it.

    The GM may ask for anything. Anyone may ask for a seat, where the token in the address is
    checked. A browser that has opened a seat may also read the website and the typefaces.
    """

    def __init__(self, seats: Hub, *, access: Access, **settings: Any) -> None:
        super().__init__(access=access, **settings)
        self._access = access
        self.seats = seats

    def find_handler(self, request: HTTPServerRequest, **kwargs: Any) -> Any:
        access = self._access
        foreign, for_a_seat = access.is_foreign(request), _SEAT_PATH.fullmatch(request.path)
        from_gm = access.is_gm(request)
        if foreign or for_a_seat or not from_gm:
            # Tornado would otherwise take in 100 MB before any handler could refuse it.
            cast(HTTP1Connection, request.connection).set_max_body_size(MOST_BODY)
        if foreign:
            return self._refuse(
                request, "rpgtools answers only at its own address, and only to its own pages."
            )
        if for_a_seat:
            return super().find_handler(request, **kwargs)
        if access.offers_token(request):
            return self.get_handler_delegate(request, _Admit, {"access": access})
        if not from_gm:
            seat = _cookie(request, access.seat_cookie)
            if not (_is_public(request) and self.seats.is_seated(seat)):
                return self._refuse(
                    request, "Scan the GM's QR code, or open the whole address that rpgtools shows."
                )
            if not self.seats.allowance(seat, "files").take():
                return self.get_handler_delegate(request, _Curt, _TOO_OFTEN)
        return super().find_handler(request, **kwargs)

    def _refuse(self, request: HTTPServerRequest, message: str) -> Any:
        handler = Problem if self.seats.allowance(STRANGERS, "pages").take() else _Curt
        return self.get_handler_delegate(request, handler, {"status": 403, "message": message})

    def log_request(self, handler: RequestHandler) -> None:
        """Tornado calls this after each answer. A large file uses up more of a seat's allowance."""
        super().log_request(handler)
        request = handler.request
        sent_a_file = isinstance(handler, StaticFileHandler) and handler.get_status() == 200
        if sent_a_file and not self._access.is_gm(request):
            size = cast(StaticFileHandler, handler).get_content_size()
            seat = _cookie(request, self._access.seat_cookie)
            self.seats.allowance(seat, "files").spend(cost(size))
