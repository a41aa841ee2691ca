"""Two campaigns that differ only in secrets send the same bytes, however they are played.

This finds what no search for a mark can: a secret that shows by its side effects.
"""

import json
import random
import re
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256

import pytest

from rpgtools import RpgError, seeded
from rpgtools.commands import AddNote, GiveReason, RollDice, d6, galaxy, ref, run
from rpgtools.commands.command import rehearse, to_json
from rpgtools.commands.seats import SetTableRules
from rpgtools.core.table import Table
from rpgtools.games.d6 import Sheet
from rpgtools.games.galaxy import Character
from rpgtools.games.galaxy.combat import Encounter
from rpgtools.games.galaxy.space import Battle
from rpgtools.seats.allowed import with_refs
from rpgtools.seats.known import ground
from rpgtools.seats.known.viewing import view_of
from tests.commands.generated import MAKERS

from .planting import MARK, Viewer, answer_requests, planted

IN_THE_OPEN = {
    "ground": [
        *[galaxy.NextTurn, galaxy.MakeAttack, galaxy.RollMove] * 2,
        *[galaxy.MoveTo, galaxy.TakeCover, galaxy.TakeGroupTurn],
        *[galaxy.DealDamage, galaxy.HealInFight, galaxy.AddCondition, galaxy.SwingDoor],
    ],
    "space": [
        *[galaxy.NextRound, galaxy.FireGuns, galaxy.FireVessel, galaxy.FireBroadside],
        *[galaxy.RollVesselMove, galaxy.AnswerHail, galaxy.RollStation, galaxy.RepairShip],
    ],
    "sheets": [galaxy.RollSkill, galaxy.RollContest, galaxy.AwardXp, d6.RollUpgrade, d6.AwardCP],
}


def in_the_open(campaign, kinds, chance):
    """A command that names no secret and will succeed, and so can be given to either twin."""
    while True:
        with suppress(IndexError, RpgError):
            command = MAKERS[chance.choice(kinds)](campaign, chance)
            leaves_it_to_the_gm = getattr(command, "targets", ()) is None
            if MARK not in to_json(with_refs(command, unnamed)) and not leaves_it_to_the_gm:
                rehearse(campaign, command, Table(seeded(0)))
                return with_refs(command, lambda one: replace(one, revision=None))


def unnamed(reference):
    """A fight's name is secret, and naming it gives nothing away."""
    return replace(reference, name="") if reference.kind != Character.kind else reference


def behind_the_screen(campaign, chance):
    """Something that the GM does in one twin alone."""
    dax, tace = campaign.named(Character, "Dax Morrow"), campaign.all(Sheet)[0]
    words = f"{MARK} {chance.random()}"
    commands = [
        AddNote(words),
        RollDice("3d6"),
        galaxy.RollSkill(ref(dax), "Luck"),
        galaxy.EditCharacter(replace(dax, notes=words)),
        d6.EditDetails(ref(tace), notes=(words,)),
        galaxy.SaveWorld(words, "K-9"),
        galaxy.PrepareEncounter(words, (ref(dax),)),
        GiveReason(campaign.undoable.number, words),
    ]
    for fight in campaign.all(Encounter):
        lurker = next(one.key for one in fight.combatants if one.secrecy == "hidden")
        square = chance.randint(3, 8), chance.randint(2, 6)
        commands += [
            galaxy.NoteCombatant(ref(fight), "Guard 2", words),
            galaxy.PlaceCombatant(ref(fight), lurker, square),
            galaxy.RollMove(ref(fight), lurker),
            galaxy.DealDamage(ref(fight), lurker, 3),
        ]
    for battle in campaign.all(Battle):
        square = chance.randint(0, 20), chance.randint(0, 12)
        commands.append(galaxy.PlaceInSpace(ref(battle), square, battle.vessels[-1].name))
    command = chance.choice(commands)
    with suppress(RpgError):
        run(campaign, command, secret=isinstance(command, galaxy.RollSkill))


def pass_the_unseen(campaign):
    """The twins have different numbers of them, and a GM plays their turns in one go."""
    for _ in range(10):
        for fight in campaign.all(Encounter):
            if MARK in fight.turn:
                run(campaign, galaxy.NextTurn(ref(fight)))


def received(viewer):
    """The viewer's frames, with each opaque name replaced by what it stands for.

    A picture's tile has a keyed hash for a name. A document made in play has an id from the count
    of the journal's entries.
    """
    text = "\n".join(viewer.frames)
    for hash, sent in viewer.contents.items():
        text = text.replace(hash, sha256(sent.data).hexdigest())
    for place, id_ in enumerate(dict.fromkeys(re.findall(r"\d{8}-\d{5}", text))):
        text = text.replace(id_, f"id{place}")
    return text.splitlines()


class Differ(AssertionError):
    """The twins sent different bytes."""


def first_difference(one, other):
    pairs = enumerate(zip(one, other, strict=False))
    place = next((place for place, (a, b) in pairs if a != b), 0)
    return "\n".join(text[max(place - 200, 0) : place + 200] for text in (one, other))


def play_twins(scene, luck, steps, seed=0):
    chance, twins = random.Random(seed), [planted(scene), planted(scene, twin=True)]
    luck.seed("the opening")
    for campaign in twins:
        for fight in campaign.all(Encounter):  # a move among the unseen, to begin with
            run(campaign, galaxy.RollMove(ref(fight), fight.turn, "sprint"), dice=[6, 6])
    tables = []
    for campaign in twins:
        luck.seed(seed)
        tables.append([Viewer(campaign, name) for name in ("Ann", None)])
    for step in range(steps):
        command, taps = in_the_open(twins[0], IN_THE_OPEN[scene], chance), chance.random()
        if step == steps // 2:
            command = SetTableRules("wait")
        behind_the_screen(twins[1], chance)
        for campaign, (ann, screen) in zip(twins, tables, strict=True):
            ann.frames.append(json.dumps([ann.session.follow(), screen.session.follow()]))
            luck.seed(f"the GM's {taps}")
            with suppress(RpgError):
                run(campaign, command)
            pass_the_unseen(campaign)
            luck.seed(taps)
            ann.look().play(taps)
            ann.play(taps + 1)
            answer_requests(campaign)
            pass_the_unseen(campaign)
            ann.look()
            screen.look()
    for one, other in zip(*tables, strict=True):
        for frame, twins_frame in zip(received(one), received(other), strict=True):
            if frame != twins_frame:
                raise Differ(first_difference(frame, twins_frame))
    return twins


@pytest.mark.parametrize("scene", IN_THE_OPEN)
def test_twins_send_the_same_bytes(scene, luck):
    first, second = play_twins(scene, luck, 12)
    assert len(view_of(first, None).rolls) > 3
    assert second.undoable.number > first.undoable.number + 8


def test_twins_differ_once_the_unseen_stand_in_the_way(luck, monkeypatch):
    """This leak names no one, so only the comparison can find it."""
    reach = ground._reach

    def blocked(fight, key, house):
        taken = {fight.square(other) for other in fight.order}
        return {to: cost for to, cost in reach(fight, key, house).items() if to not in taken}

    monkeypatch.setattr(ground, "_reach", blocked)
    with pytest.raises(Differ, match="-costs="):
        play_twins("ground", luck, 1)
