"""The d6 case `forecast`."""

import pytest

from rpgtools.games.d6 import planner

from .d6 import sheet_of


def forecast(given, house, dice, expect):
    climb = planner.forecast(sheet_of(given), given["item"], given["target"], house=house)
    found = {"mean_cp": float(climb.cp.mean), "mean_sessions": float(climb.sessions.mean)}
    assert {name: found[name] for name in expect} == pytest.approx(expect, rel=1e-9, abs=1e-6)


RUNNERS = {"forecast": forecast}
