"""A seat's own sheets, the lists and the trip, field by field."""

from dataclasses import fields, is_dataclass
from typing import get_args, get_type_hints

import pytest

from rpgtools.campaign import Campaign, add_samples
from rpgtools.campaign.seats import Seat, every_character
from rpgtools.core.document import CHARACTER_KINDS, KINDS
from rpgtools.seats.known.fields import DECIDED
from rpgtools.seats.known.viewing import view_of


def classes_in(annotation):
    if isinstance(annotation, type) and is_dataclass(annotation):
        yield annotation
    for part in get_args(annotation):
        yield from classes_in(part)


@pytest.mark.parametrize("kind", DECIDED, ids=lambda kind: f"{kind.__module__}.{kind.__name__}")
def test_every_field_is_decided_once(kind):
    decided = DECIDED[kind]
    shown = [*decided.seen.split(), *decided.notes.split()]
    named = [*shown, *decided.kept.split(), *decided.blanks]
    assert sorted(named) == sorted({one.name for one in fields(kind)} - {"id", "revision"})
    hints = get_type_hints(kind)
    assert {part for name in shown for part in classes_in(hints[name])} <= DECIDED.keys()


def test_every_kind_of_character_is_decided():
    ours = {KINDS[kind] for kind in CHARACTER_KINDS}
    assert {kind for kind in ours if kind.__module__.startswith("rpgtools.")} <= DECIDED.keys()


def test_a_seat_has_its_own_sheets_and_no_others():
    campaign = Campaign()
    for game in ("d6", "galaxy", "minis", "ladders", "astronomicon"):
        add_samples(campaign, game)
    everyone = every_character(campaign)
    assert {one.kind for one in everyone} >= {"d6.sheet", "galaxy.character"}
    for character in everyone:
        (sheet,) = view_of(campaign, Seat("Ann", (character.id,))).sheets
        assert (sheet.id, sheet.revision) == (character.id, character.revision)
        assert (type(sheet), sheet.name) == (type(character), character.name)
    assert view_of(campaign, None).sheets == ()
