"""Ways in which a campaign's file becomes unusable."""

import os
import sqlite3
from contextlib import closing

import pytest

needs_posix = pytest.mark.skipif(os.name == "nt", reason="Windows will not move an open file")


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


def other_database(path):
    path.unlink()
    run_sql(path, "CREATE TABLE recipes (name)")


def scribble(path):
    data = path.read_bytes()
    path.write_bytes(data[:4096] + b"\xff" * (len(data) - 4096))


SPOILERS = {
    "text": (lambda path: path.write_text("Dear diary,\n" * 50), "not an rpgtools campaign"),
    "tiny": (lambda path: path.write_text("x"), "not an rpgtools campaign"),
    "foreign": (other_database, "not an rpgtools campaign"),
    "newer": (lambda path: run_sql(path, "PRAGMA user_version = 99"), "newer version"),
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
    "scribbled": (scribble, "damaged"),
    "wrong shape": (lambda path: run_sql(path, "UPDATE documents SET body = '[]'"), "damaged"),
    "read-only": (lambda path: path.chmod(0o444), "read-only"),
}
