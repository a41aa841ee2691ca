"""Star Wars Miniatures: squads, upgrades, main characters, an optimizer and set lists."""

from . import display  # noqa: F401  (it registers how values look)
from .chart import CHART, ChartRow, chart_row, price
from .combat import Attack, attack, attacks_to_defeat, damage_odds, hit_chance
from .figure import Figure, Stat
from .main_characters import (
    Lesson,
    MainCharacter,
    Slot,
    agree,
    experience,
    improve,
    learn,
    make_main,
    record_skirmish,
)
from .optimizer import Aim, Plan, optimize, worth
from .set_lists import Remark, SetList, read_figures, sort_out, write_figures
from .squad import Member, Squad, dismiss, enlist, repeated_uniques, up_to_date
from .upgrades import check_upgrade, problems, remove_upgrade, upgrade, with_upgrades

__all__ = [
    "CHART",
    "Aim",
    "Attack",
    "ChartRow",
    "Figure",
    "Lesson",
    "MainCharacter",
    "Member",
    "Plan",
    "Remark",
    "SetList",
    "Slot",
    "Squad",
    "Stat",
    "agree",
    "attack",
    "attacks_to_defeat",
    "chart_row",
    "check_upgrade",
    "damage_odds",
    "dismiss",
    "enlist",
    "experience",
    "hit_chance",
    "improve",
    "learn",
    "make_main",
    "optimize",
    "price",
    "problems",
    "read_figures",
    "record_skirmish",
    "remove_upgrade",
    "repeated_uniques",
    "sort_out",
    "up_to_date",
    "upgrade",
    "with_upgrades",
    "worth",
    "write_figures",
]
