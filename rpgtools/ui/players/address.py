"""A seat's address, as a QR code and as text to send."""

from markupsafe import Markup

from ...campaign.seats import Seat
from ...core.markup import html, tag
from ...core.qr import qr_code
from ...seats.addresses import Serving, path_to
from ..kit import Page

GUIDE = "/docs/guide/seats/"


def _qr_code(address: str) -> Markup:
    picture = qr_code(address).svg_inline(omitsize=True, light="#fff")
    return tag("div.qr-code", Markup(picture), role="img", aria_label="QR code of the address")


def warn_if_unreachable(ui: Page, server: Serving) -> None:
    """Say why phones cannot get in, if they cannot, and what to do."""
    if server.trouble:
        before, command, after = server.trouble.split("`")
        ui.note(html(before, tag("code.unbroken", command), after), "warn")


def show_address(ui: Page, server: Serving, seat: Seat | None) -> None:
    """The QR code and the address of a seat, or with None of the table screen."""
    origin = server.origins[0]
    if len(server.origins) > 1:
        networks = {one: one.removeprefix("http://") for one in server.origins}
        origin = ui.choice("This computer’s address", networks, key="origin")
    address = origin + path_to(ui.campaign, seat)
    with ui.box("div.seat-address"):
        ui.add(ui.cached(_qr_code, address), tag("code", address))
        ui.copy("Copy the address", address, exact=True)


def open_link(ui: Page, label: str, seat: Seat | None, *, primary: bool = False) -> None:
    """A link that opens a seat, or with None the table screen, beside this page."""
    element = "a.button.primary" if primary else "a.button"
    address = path_to(ui.campaign, seat)
    size = "width=420,height=860" if seat else "width=1280,height=720"
    ui.add(tag(element, label, href=address, target="_blank", rel="noopener", data_window=size))
