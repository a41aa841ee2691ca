"""What holds for every command."""

import json
from dataclasses import is_dataclass
from importlib import import_module

import pytest

from rpgtools import BadInput, NeedDice, Refused, seeded
from rpgtools.campaign import Settings, Stale
from rpgtools.commands import (
    AddSamples,
    Delete,
    Override,
    Redo,
    Rename,
    RollDice,
    SetHouseRule,
    Undo,
    ref,
    run,
)
from rpgtools.commands.command import COMMANDS
from rpgtools.commands.ladders import RollPool, StepDie
from rpgtools.games.ladders import Pool
from tests.driver import sample_campaign

from .generated import MAKERS

OURS = {
    name: kind
    for name, kind in COMMANDS.items()
    if kind.__module__.startswith("rpgtools.")
    and not kind.__name__.startswith("_")
    and not any(other.__module__.startswith("rpgtools.") for other in kind.__subclasses__())
}

FOR_SEATS = ["rpgtools.commands.bringing", "rpgtools.commands.requests", "rpgtools.seats.approving"]
"""Their commands are given only by a seat or in answer to one, so they stay private."""


@pytest.fixture
def campaign():
    return sample_campaign("ladders")


@pytest.fixture
def pool(campaign):
    return campaign.named(Pool, "ludo’s STUDY")


def test_every_command_is_a_frozen_public_value_that_the_state_machine_makes():
    for name, kind in OURS.items():
        module = import_module(f"rpgtools.commands.{name}".rpartition(".")[0])
        assert (kind.__name__ in module.__all__) != (kind.__module__ in FOR_SEATS), name
        assert is_dataclass(kind) and vars(kind)["__dataclass_params__"].frozen, name
        assert not kind.__doc__.startswith(kind.__name__ + "("), name
        assert kind in MAKERS or kind in (Undo, Redo), name


def test_the_entry_records_the_command_and_where_its_dice_came_from(campaign, pool):
    entry = run(campaign, RollPool(ref(pool), target=7), dice=[1, 8]).entry
    assert (entry.command, entry.dice) == ("ladders.RollPool", "typed")
    assert json.loads(entry.arguments)["target"] == 7
    assert campaign.journal(limit=1) == [entry]
    assert run(campaign, RollDice("1d6"), dice=seeded(1)).entry.dice == "drawn"
    assert run(campaign, RollDice("1d6")).entry.dice == "drawn"
    assert run(campaign, SetHouseRule("d6.maximum", "hard")).entry.dice == ""


def test_a_command_runs_at_most_once_even_after_an_undo(campaign):
    command = RollDice("2d6")
    with pytest.raises(NeedDice):
        run(campaign, command, dice=[1])
    run(campaign, command, dice=[1, 2])
    run(campaign, Undo())
    with pytest.raises(Stale, match="done already"):
        run(campaign, command)
    assert run(campaign, RollDice("2d6"), dice=[3, 3]).entry.headline == "6"


def test_a_reference_means_the_revision_that_was_seen(campaign, pool):
    run(campaign, StepDie(ref(pool), 4, "up"))
    with pytest.raises(Stale, match="Ludo's study has just been changed"):
        run(campaign, StepDie(ref(pool), 8, "up"))
    assert run(campaign, StepDie(ref(pool, latest=True), 8, "up")).one(Pool).dice == (6, 10)
    run(campaign, Delete(ref(pool, latest=True)))
    with pytest.raises(Stale, match="Ludo's study has been deleted"):
        run(campaign, Rename(ref(pool, latest=True), "Gone"))


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda pool: StepDie(ref(pool), 4, "sideways"), "direction: Input should be 'up' or"),
        (lambda pool: StepDie(ref(pool), "4", "up"), "sides: Input should be a valid integer"),
        (lambda pool: Rename(ref(Pool("Unsaved")), "A"), "Unsaved is not saved"),
        (lambda pool: Rename(ref(pool), " "), "Give it a name"),
        (lambda pool: Override(ref(pool), "Luck", 3), "no number “Luck”"),
        (lambda pool: SetHouseRule("d6.maximum", "firm"), "not “firm”"),
        (lambda pool: AddSamples("chess"), "no game “chess”"),
    ],
)
def test_a_wrong_argument_is_named_and_nothing_is_saved(campaign, pool, make, message):
    before = campaign.journal()
    with pytest.raises(BadInput, match=message):
        run(campaign, make(pool))
    assert campaign.journal() == before


def test_a_reference_to_another_kind_of_document_is_refused(campaign):
    with pytest.raises(BadInput, match="pool must be a Pool"):
        run(campaign, RollPool(ref(campaign.one(Settings))))


def test_the_settings_cannot_be_deleted(campaign):
    with pytest.raises(BadInput, match="part of every campaign"):
        run(campaign, Delete(ref(campaign.one(Settings))))


def test_samples_name_their_game_and_come_once(campaign):
    assert run(campaign, AddSamples("d6")).entry.summary == "Added a sample party for Star Wars D6"
    with pytest.raises(Refused, match="someone in it already"):
        run(campaign, AddSamples("d6"))


def test_an_undo_of_a_numbered_entry_takes_back_no_other(campaign):
    first = run(campaign, RollDice("1d4")).entry
    run(campaign, RollDice("1d6"))
    with pytest.raises(Stale, match="there was no undo"):
        run(campaign, Undo(first.number))
    run(campaign, Undo())
    assert run(campaign, Undo(first.number)).entry.title == "Undone: Rolled 1d4"
    assert run(campaign, Redo()).entry.rolls == first.rolls
