"""What lets the site work with no network, and stand on a home screen."""

import json
import re
from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256
from io import BytesIO
from mimetypes import MimeTypes
from pathlib import Path

from PIL import Image, ImageDraw

from .folder import Files
from .packing import Packed, fingerprint, pack

_SCRIPT = Path(__file__).with_name("service-worker.js")
_ONLINE_ONLY = ("api/", "images/", "maintainers/", "objects.inv", "play/licences/", "sitemap.")
_ICON_SIZES = (180, 192, 512)  # Apple's, and then the manifest's
_ICON_MARGIN = 4  # in the SVG's units, since a phone cuts an icon to its own shape
_BACKGROUND = "#151a2c"


def _icon(svg: str, size: int) -> bytes:
    """The product's icon, a die's face, as a PNG that fills its square."""
    face, pips = re.findall(r'fill="(#\w+)"', svg)
    large = 4 * size  # and then shrunk, for smooth edges
    scale = large / (32 + 2 * _ICON_MARGIN)
    image = Image.new("RGB", (large, large), face)
    for x, y, radius in re.findall(r'cx="(\d+)" cy="(\d+)" r="(\d+)"', svg):
        middle = ((int(x) + _ICON_MARGIN) * scale, (int(y) + _ICON_MARGIN) * scale)
        ImageDraw.Draw(image).circle(middle, int(radius) * scale, pips)
    file = BytesIO()
    image.reduce(4).save(file, "PNG")
    return file.getvalue()


def home_screen_files(svg: bytes) -> Files:
    """The manifest and its icons."""
    manifest = {
        "name": "rpgtools",
        "description": "The game master's workbook",
        "start_url": "./",
        "scope": "../",
        "display": "standalone",
        "background_color": _BACKGROUND,
        "theme_color": _BACKGROUND,
        "icons": [
            {
                "src": f"icon-{size}.png",
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": "any maskable",
            }
            for size in _ICON_SIZES[1:]
        ],
    }
    icons = {f"play/icon-{size}.png": _icon(svg.decode(), size) for size in _ICON_SIZES}
    return {**icons, "play/manifest.json": json.dumps(manifest, indent=2).encode()}


def _checked(packed: Packed) -> dict[str, str]:
    digest = b64encode(sha256(packed.data).digest()).decode()
    return {"path": packed.path, "integrity": f"sha256-{digest}"}


def offline_files(files: Files, parts: Iterable[Packed]) -> Files:
    """The service worker that keeps these files and parts, after the bundle that it fetches.

    One bundle is compressed whatever the host does, and cannot hold files of two versions.
    """
    kept = {path: data for path, data in files.items() if not path.startswith(_ONLINE_ONLY)}
    bundle = pack("pages", b"".join(kept.values()))
    types = MimeTypes()  # Python's own table, since the system's can be wrong
    release = {
        "bundle": _checked(bundle),
        "parts": [_checked(part) for part in parts],
        "files": [
            [path, len(data), types.guess_type(path)[0] or ""] for path, data in kept.items()
        ],
        "names": sorted({path.partition("/")[0] for path in files}),
    }
    script = _SCRIPT.read_bytes()
    version = fingerprint(json.dumps(release).encode(), script)
    heading = f"const RELEASE = {json.dumps({'version': version, **release})};\n\n"
    return {bundle.path: bundle.data, "sw.js": heading.encode() + script}
