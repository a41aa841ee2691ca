"""Fetching a pinned file once, and keeping it in the user's cache folder."""

import os
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit
from urllib.request import url2pathname

import requests
from platformdirs import user_cache_path
from selectolax.lexbor import LexborHTMLParser

from ..core.errors import RpgError
from .folder import write_whole
from .pins import Pin
from .registries import npm_registries, python_registries

MOST_BYTES = 50_000_000
_SECONDS_TO_CONNECT = 15
_SECONDS_OF_SILENCE = 180  # a mirror may fetch the whole file before it answers


class NotFetched(RpgError):
    """A registry did not give the pinned file."""


def cache_folder() -> Path:
    """Where downloads are kept."""
    return Path(os.environ.get("RPGTOOLS_CACHE") or user_cache_path("rpgtools", appauthor=False))


def _download(address: str, certificates: str) -> tuple[bytes, str]:
    """What is at an address, and the address after any redirection."""
    trusted = certificates or os.environ.get("SSL_CERT_FILE") or True
    timeout = (_SECONDS_TO_CONNECT, _SECONDS_OF_SILENCE)
    try:
        with requests.get(address, timeout=timeout, verify=trusted, stream=True) as response:
            if response.status_code in (404, 410):
                raise NotFetched("does not have it")
            if not response.ok:
                raise NotFetched(f"refused, with status {response.status_code}")
            data = bytearray()
            for piece in response.iter_content(1 << 16):
                data += piece
                if len(data) > MOST_BYTES:
                    raise NotFetched(f"sent more than {MOST_BYTES // 1_000_000} MB")
            return bytes(data), response.url
    except requests.exceptions.SSLError as error:
        raise NotFetched("has a certificate that this machine does not trust") from error
    except ValueError as error:
        raise NotFetched("is not a web address") from error
    except OSError as error:
        raise NotFetched("cannot be reached. Is this machine online?") from error


def _from_npm(pin: Pin, registry: str, certificates: str) -> bytes:
    return _download(f"{registry}/{pin.name}/-/{pin.file}", certificates)[0]


def _from_index(pin: Pin, registry: str, certificates: str) -> bytes:
    if registry.startswith("file:"):
        try:
            return Path(url2pathname(urlsplit(registry).path), pin.name, pin.file).read_bytes()
        except OSError as error:
            raise NotFetched("does not have it") from error
    page, address = _download(f"{registry}/{pin.name}/", certificates)
    for link in LexborHTMLParser(page).css("a[href]"):
        target = urljoin(address, link.attributes["href"])
        if unquote(urlsplit(target).path).lower().endswith(f"/{pin.file}"):
            return _download(target, certificates)[0]
    raise NotFetched("does not have it")


def _without_password(address: str) -> str:
    scheme, slashes, rest = address.partition("//")
    return scheme + slashes + rest.rpartition("@")[2]


def _from_registries(pin: Pin) -> bytes:
    if pin.registry == "npm":
        registries, ask = npm_registries(), _from_npm
    else:
        registries, ask = python_registries(), _from_index
    reasons = []
    for address in registries.addresses:
        try:
            data = ask(pin, address.rstrip("/"), registries.certificates)
        except NotFetched as error:
            reason = str(error)
        else:
            if sha256(data).hexdigest() == pin.sha256:
                return data
            reason = "sent a file with the wrong hash, which was thrown away"
        reasons.append(f"  {_without_password(address)} {reason}")
    raise NotFetched("\n".join([f"Cannot fetch {pin.file}, so nothing was written:", *reasons]))


def fetch(pin: Pin, say: Callable[[str], None]) -> bytes:
    """A pinned file, from the cache if it is whole there.

    Raises:
        NotFetched: No registry gave it.
    """
    kept = cache_folder() / pin.file
    if kept.is_file() and sha256(data := kept.read_bytes()).hexdigest() == pin.sha256:
        return data
    say(f"Fetching {pin.name} {pin.version}")
    data = _from_registries(pin)
    try:
        write_whole(kept, data)
    except OSError as error:
        say(f"It cannot be kept in {kept.parent} for next time: {error.strerror}.")
    return data
