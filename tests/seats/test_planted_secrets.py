"""Whatever is played, no planted secret reaches a seat or the table screen, in any byte."""

import random
import re
from contextlib import suppress
from dataclasses import fields, replace
from io import BytesIO

import pytest
from PIL import Image

from rpgtools import Modifier, RpgError
from rpgtools.commands import AddNote, bringing, galaxy, ladders, ref, run
from rpgtools.commands.command import name_of, to_json
from rpgtools.commands.seats import SetTableRules
from rpgtools.games.galaxy import Character
from rpgtools.games.galaxy.combat import Encounter
from rpgtools.games.galaxy.space import Battle
from rpgtools.seats import acting
from rpgtools.seats.allowed import ALLOWED
from rpgtools.seats.known import fields as known_fields
from rpgtools.seats.known import ground, pictures, rolls, scene, space, tiles
from rpgtools.seats.known.fight import fight_in_play
from rpgtools.seats.known.publicity import WORDINGS
from rpgtools.seats.known.refusals import SeatRefusal
from rpgtools.seats.known.viewing import view_of
from tests.commands.generated import MAKERS, PARTS

from .planting import (
    BENS,
    HEALTH,
    HULL,
    MARK,
    NUMBERS,
    UNDER_FOG,
    Viewer,
    answer_requests,
    planted,
    whole,
)

SECRET_ROLL = 73_313
PARTS_OF = {
    "ground": ["ground", "preparing"],
    "space": ["space"],
    "sheets": ["party", "d6", "astronomicon", "ladders", "minis"],
}

DISCLOSING = """
    RevealEntry SetSecrecy SetVesselSecrecy SetFog LiftFog LiftFogFromRoom EndEncounter
    SetCombatantState ChangeVessel PlayEncounter StartEncounter SetEncounterMap StartBoarding
    StartSpaceFight EndSpaceFight NameCoincidence GiveItem EditCharacter ImportCopy ImportSheets
    Delete Rename AddSamples
    LeaveEncounter RemoveVessel LeaveUnopposed
"""
"""With these a GM means to show something, or they end the scene. They are not played."""

STAGING = """
    JoinEncounter TakeStation MoveAboard SetCourse SetPilots UseDeckPlan ResistBeam CreateCharacter
    Enlist RollPool Place StepResult StepDie StepProperty AddProperty RemoveProperty SetDice
"""
"""These bring what they name before the players, so they are not played on a secret."""

BRINGING = [bringing.BringD6Sheet, bringing.BringGalaxySheet, bringing.BringHero]
PRIVATE_WORDS = {"reason", "note", "cause", "source", "recap"}


class Leak(AssertionError):
    """A secret was sent."""


def secret_numbers(campaign):
    """The enemies' numbers, as they were planted and as they now stand."""
    numbers = {*NUMBERS.values(), HEALTH, HULL, SECRET_ROLL}
    for encounter in campaign.all(Encounter):
        numbers |= {one.npc.health for one in encounter.combatants if one.npc}
    for battle in campaign.all(Battle):
        numbers |= {pool.now for one in battle.vessels for pool in one.systems.values()}
    return [number for number in numbers if number > 10_000]


def search(text, campaign, viewer):
    marks = [MARK] if viewer.name == "Ben" else [MARK, BENS]
    marks += [form.format(one) for one in secret_numbers(campaign) for form in ("{}", "{:,}")]
    text = text.lower()
    for mark in [*marks, str(UNDER_FOG)[:5]]:
        # A number may be part of another by chance, or of a hash.
        edges = (r"(?<![\w.])", "" if "." in mark else r"(?!\w)") if mark[0].isdigit() else ("", "")
        pattern = re.escape(mark.lower()).join(edges)
        if mark.lower() in text and (found := re.search(pattern, text)):
            around = text[max(found.start() - 150, 0) : found.end() + 50]
            raise Leak(f"{viewer.name or 'The screen'} was sent {mark}: {around}")


def search_content(sent, campaign, viewer):
    if sent.type == "markup":
        search(sent.data.decode(), campaign, viewer)
        return
    colours = Image.open(BytesIO(sent.data)).convert("RGB").getcolors(1 << 20)
    if any(min(red, blue) > green + 50 for _, (red, green, blue) in colours):
        raise Leak("Magenta was sent from under the fog.")


def marked(command):
    """A generated command with a secret in each field that is the GM's own to read."""
    names = {one.name for one in fields(command)}
    changes = dict.fromkeys(names & PRIVATE_WORDS, f"{MARK} words")
    if isinstance(command, ladders.NoteProperty | galaxy.ApplyAura):
        return command  # a `note` that is a rule's text, and a `source` that is a character
    if isinstance(command, AddNote):
        changes["text"] = f"{MARK} words"
    if "shared" in names:
        changes["shared"] = False
    return replace(command, **changes)


def kinds_for(scene_name):
    """The commands of a scene, with those that players see made likelier."""
    kinds = [kind for part in PARTS_OF[scene_name] for kind in PARTS[part].MAKERS]
    public = [kind for kind in kinds if name_of(kind) in WORDINGS]
    kinds = [*kinds, *public * 4, *PARTS["anything"].MAKERS]
    return [kind for kind in kinds if kind.__name__ not in DISCLOSING.split()]


def gm_plays(campaign, kinds, chance):
    """One generated command that succeeds. A roll is now and then secret, and marked."""
    while True:
        with suppress(IndexError, RpgError):
            command = marked(MAKERS[chance.choice(kinds)](campaign, chance))
            if type(command).__name__ in STAGING.split() and MARK in to_json(command):
                continue
            secret = isinstance(command, galaxy.RollSkill) and chance.random() < 0.5
            if secret:
                command = replace(command, modifiers=(Modifier(MARK, SECRET_ROLL),))
            return run(campaign, command, secret=secret)


def forged(campaign, viewer, kinds, chance):
    """What a seat is told of a command that came from no button, less what it sent itself."""
    with suppress(IndexError):
        kind = chance.choice([kind for kind in [*kinds, *BRINGING] if kind in ALLOWED])
        command = MAKERS[kind](campaign, chance)
        try:
            acting.act(campaign, viewer.seat, command)
        except SeatRefusal as refusal:
            return str(refusal)
    return ""


def give_a_player_the_turn(campaign, chance):
    """Generated play would soon leave no player standing, or with a turn."""
    fight = fight_in_play(campaign)
    if not isinstance(fight, Encounter):
        return
    who = chance.choice(["Ilsa Varn", "Dax Morrow", "Oru Kesh"])
    fresh = {"status": "standing", "attacked": False, "move": None, "timers": ()}
    combatants = tuple(replace(one, **fresh) if one.key == who else one for one in fight.combatants)
    with campaign.action() as action:
        action.save(replace(fight, combatants=combatants, turn=who))


def play_and_search(scene_name, luck, steps, seed=0):
    """Play, and raise `Leak` at the first secret. Gives the campaign and its viewers."""
    campaign, chance, kinds = planted(scene_name), random.Random(seed), kinds_for(scene_name)
    luck.seed(seed)
    viewers = [Viewer(campaign, name) for name in ("Ann", "Ben", None)]
    dax = ref(campaign.named(Character, "Dax Morrow"), latest=True)
    run(campaign, galaxy.RollSkill(dax, "Luck", (Modifier(MARK, SECRET_ROLL),)), secret=True)
    searched = set()
    for step in range(steps):
        if step % 8 == 7:
            numbers = chance.choice(["words", "nothing"])
            run(campaign, SetTableRules(chance.choice(["at once", "wait"]), numbers))
        answer_requests(campaign)
        for _ in range(4):
            gm_plays(campaign, kinds, chance)
        give_a_player_the_turn(campaign, chance)
        for viewer in viewers:
            viewer.look()
            told = [repr(whole(view_of(campaign, viewer.seat)))] if step % 5 == 0 else []
            if viewer.seat:
                viewer.play(chance.random())
                told += [forged(campaign, viewer, kinds, chance) for _ in range(2)]
            search(" ".join([*viewer.frames[-2:], *told]), campaign, viewer)
            for hash in viewer.contents.keys() - searched:
                search_content(viewer.contents[hash], campaign, viewer)
                searched.add(hash)
    return campaign, viewers


@pytest.mark.parametrize("scene_name", PARTS_OF)
def test_no_secret_is_sent_in_generated_play(scene_name, luck):
    campaign, (ann, ben, screen) = play_and_search(scene_name, luck, 20)
    for viewer in (ann, ben):
        pickers = viewer.tree.css("main select[data-key]")[:1]
        sheets = [
            {picker.attributes["data-key"]: option.attributes["value"]}
            for picker in pickers
            for option in picker.css("option")
        ]
        for chosen in sheets or [{}]:
            viewer.send(chosen).every_tab()
        search(" ".join(viewer.frames), campaign, viewer)
    # The search is of pages with something on them.
    assert BENS in " ".join(ben.frames)
    assert any(entry.actor for entry in campaign.journal(limit=-1))
    assert len(view_of(campaign, None).rolls) > 5
    assert {"ground": "Guard 1", "space": "Cutter", "sheets": "Dax"}[scene_name] in " ".join(
        screen.frames
    )


def everyone(fight):
    return {key: fight.name(key) for key in fight.order}


def with_notes(kind):
    decided = known_fields.DECIDED[kind]
    return {**known_fields.DECIDED, kind: replace(decided, seen=f"{decided.seen} notes")}


GUARDS = {
    "hidden combatants": ("ground", ground, "known_names", everyone),
    "hidden combatants in rolls": ("ground", scene, "known_names", everyone),
    "enemies' numbers in rolls": (
        "ground",
        scene.Scene,
        "is_open",
        lambda it, key: key in it.names,
    ),
    "walls under fog": ("ground", ground, "known_map", lambda map, _: replace(map, name="map")),
    "pixels under fog": ("ground", tiles, "_painted_out", lambda _: []),
    "hidden vessels": (
        "space",
        space,
        "vessel_names",
        lambda battle: {one.name: one.name for one in battle.vessels},
    ),
    "secret rolls": ("sheets", rolls, "_is_withdrawn", lambda *_: False),
    "the GM's wording": (
        "sheets",
        rolls,
        "usual_wording",
        lambda *it: rolls.Happening(*it).whole(),
    ),
    "notes on sheets": ("sheets", known_fields, "DECIDED", with_notes(Character)),
}


@pytest.mark.parametrize("guard", GUARDS)
def test_the_search_finds_a_secret_once_its_guard_is_removed(guard, luck, monkeypatch):
    scene_name, *patch = GUARDS[guard]
    monkeypatch.setattr(*patch)
    monkeypatch.setattr(pictures, "_store", pictures._Store())  # which keeps tiles once cut
    with pytest.raises(Leak):
        play_and_search(scene_name, luck, 20)
