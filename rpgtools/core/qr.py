"""QR codes, by which a phone opens an address."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from segno import QRCode


def qr_code(address: str) -> "QRCode":
    """A code of the full size. Phones' cameras do not read the micro ones."""
    import segno  # only now: it takes a megabyte in each process, and most never draw a code

    return segno.make(address, micro=False)
