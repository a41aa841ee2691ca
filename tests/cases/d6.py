"""The d6 cases `quote` and `session`."""

from fractions import Fraction

import pytest

from rpgtools import Refused, Table
from rpgtools.games import d6


def sheet_of(given):
    rows = given["items"]

    def under(name):
        return tuple(
            d6.Item(row["name"], row["kind"], d6.Code.parse(row["code"]), under(row["name"]))
            for row in rows
            if row.get("under") == name
        )

    maximums = {row["name"]: d6.Code.parse(row["maximum"]) for row in rows if row.get("maximum")}
    return d6.Sheet("Case", under(None), Fraction(given.get("cp", 0)), maximums=maximums, rank=given.get("rank"))


def quote(given, house, dice, expect):
    sheet = sheet_of(given)
    for name, expected in expect.items():
        assert d6.price(sheet, name, house=house) == Fraction(expected["cost"]), name
        assert d6.chance(sheet, name, house=house) == Fraction(expected["chance"]), name


def session(given, house, dice, expect):
    sheet = sheet_of(given)
    for tried, expected in zip(given["attempts"], expect["attempts"], strict=True):
        table = Table([*tried.get("player", []), *tried.get("gm", [])])
        if expected["result"] == "refused":
            with pytest.raises(Refused):
                d6.attempt(sheet, tried["item"], house=house, table=table)
        else:
            result = d6.attempt(sheet, tried["item"], house=house, table=table)
            table.finish()
            assert result.attempt.outcome == expected["result"], tried
            sheet = result.sheet
        assert sheet.cp == Fraction(expected["cp"]), tried
    assert {item.name: item.code for _, item in sheet.walk()} == {
        name: d6.Code.parse(code) for name, code in expect["codes"].items()
    }
    assert d6.close_session(sheet).sheet.cp == Fraction(expect["closing_cp"])


RUNNERS = {"quote": quote, "session": session}
