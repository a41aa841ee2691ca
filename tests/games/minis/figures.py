from dataclasses import replace

import pytest
from hypothesis import strategies as st

from rpgtools import Refused
from rpgtools.games.minis import Figure, MainCharacter, Member, Squad

STATS = ("hit_points", "defense", "attack", "damage")

FIGURES = st.builds(
    Figure,
    name=st.sampled_from("ABC"),
    cost=st.integers(1, 45),
    hit_points=st.sampled_from([10, 20, 30, 60]),
    defense=st.integers(10, 24),
    attack=st.integers(0, 14),
    damage=st.sampled_from([0, 10, 10, 20, 30]),
    unique=st.sampled_from([False, False, False, True]),
    droid=st.booleans(),
    mounted_weapon=st.sampled_from([False, False, True]),
)


def figure(**changes):
    return replace(Figure("Guard", 10, 20, 14, 5, 10), **changes)


def character(**changes):
    return replace(MainCharacter("Tam", 10, 20, 14, 5, 10, unique=True, player="Robin"), **changes)


def squad_of(*figures, **options):
    return Squad("Patrol", members=tuple(map(Member, figures)), **options)


def refusing_rule(call, *arguments, **options):
    with pytest.raises(Refused) as refusal:
        call(*arguments, **options)
    return refusal.value.rule
