"""Compressing a download ourselves, since a plain file server does not."""

import gzip
from dataclasses import dataclass
from hashlib import sha256


def fingerprint(*contents: bytes) -> str:
    """A short name that changes when any of these does."""
    return sha256(b"".join(sha256(data).digest() for data in contents)).hexdigest()[:12]


@dataclass(frozen=True)
class Packed:
    """A compressed file, and its path in the site."""

    path: str
    data: bytes


def pack(name: str, data: bytes) -> Packed:
    """A file whose name holds its hash, so that a browser keeps it for as long as it is the same.

    It does not end in `.gz`, which some hosts would have the browser unpack.
    """
    packed = gzip.compress(data, compresslevel=6, mtime=0)
    return Packed(f"play/parts/{name}-{fingerprint(packed)}.bin", packed)
