"""Every command against every holder of a token, and every argument that a seat could gain by."""

import json
import random
from contextlib import suppress
from dataclasses import asdict, fields, replace

import pytest

from rpgtools.campaign.refs import Ref
from rpgtools.campaign.seats import Seat, every_character
from rpgtools.commands import (
    OfferSeat,
    Redo,
    RollDice,
    SetTableRules,
    TakeSeatAway,
    Undo,
    bringing,
    d6,
    galaxy,
    ref,
    run,
)
from rpgtools.commands.command import COMMANDS, refs_in
from rpgtools.commands.requests import WithdrawRequest
from rpgtools.core.table import Modifier
from rpgtools.games.d6.wishes import Wish
from rpgtools.games.galaxy import Weapon
from rpgtools.games.galaxy.combat import Attack, Defense
from rpgtools.seats.acting import act
from rpgtools.seats.allowed import ALLOWED
from rpgtools.seats.known.refusals import SeatRefusal
from rpgtools.ui.seat.session import SeatSession
from rpgtools.ui.tray import Tray
from tests.commands.generated import MAKERS
from tests.commands.test_command import OURS
from tests.wander import played

from .table import Party

BONUS = (Modifier("luck", 50),)


def head(campaign):
    return campaign.journal(limit=1)[0].number


def made(campaign, kind):
    """Commands of a kind from its maker."""
    if kind in (Undo, Redo):
        return [kind()]
    commands = []
    for seed in range(3):
        with suppress(IndexError):
            commands.append(MAKERS[kind](campaign, random.Random(seed)))
    return commands


def forge(session, command, **forged):
    """Put a command in the tray, as a phone could, and tap each button that would run it."""
    held = {**asdict(Tray.holding("/any", command)), "count": 1, "sides": 6, **forged}
    session.handle({"tray": json.dumps(held), "tray/faces": "1"}, "tray/Use these dice")
    session.handle({}, "tray/Roll these for me")


@pytest.fixture(scope="module")
def holders():
    """A seat that plays every character, one that plays none, the screen, and one taken away."""
    campaign = played()
    everyone = tuple(map(ref, every_character(campaign)))
    seats = {
        "own": run(campaign, OfferSeat(everyone, "Own")).one(Seat),
        "another's": run(campaign, OfferSeat((), "Another")).one(Seat),
        "screen": None,
        "taken away": run(campaign, OfferSeat(everyone, "Gone")).one(Seat),
    }
    run(campaign, TakeSeatAway(ref(seats["taken away"])))
    return campaign, seats


@pytest.mark.parametrize("holder", ["own", "another's", "screen", "taken away"])
def test_every_command_that_a_holder_may_not_run_is_refused_and_changes_nothing(holders, holder):
    campaign, seats = holders
    seat, before, tried = seats[holder], head(campaign), set()
    session = SeatSession(campaign, seat and seat.id, strict=True)
    session.html()
    session.handle({"tab": "Bring"})  # the lightest to draw
    for kind in OURS.values():
        if kind in ALLOWED and holder == "own":
            continue
        commands = made(campaign, kind)
        if kind in ALLOWED and holder == "another's":
            commands = [one for one in commands if any(to.id != seat.id for to in refs_in(one))]
        if kind not in ALLOWED and not commands:  # its maker found nothing to act on
            with pytest.raises(SeatRefusal):
                act(campaign, seat, object.__new__(kind))
            tried.add(kind)
        for command in commands:
            with pytest.raises(SeatRefusal):
                act(campaign, seat, command)
            tried.add(kind)
        if commands:
            forge(session, commands[0])
        assert head(campaign) == before, kind
    assert tried >= set(OURS.values()) - set(ALLOWED)


def test_whatever_the_makers_give_a_seat_changes_only_what_is_its_own():
    party = Party().turn("Oru Kesh")
    campaign, done = party.campaign, set()
    seat = party.gm(OfferSeat((party.who("Oru Kesh"), ref(party.tace)), "Both")).one(Seat)
    for seed in range(12):
        for kind in ALLOWED:
            before = {one.id: one for one in every_character(campaign)}
            with suppress(IndexError, SeatRefusal):
                act(campaign, seat, MAKERS[kind](campaign, random.Random(seed)))
                done.add(kind)
                assert party.latest.actor == "Both"
                own = campaign.get(Seat, seat.id).characters
                changed = {one.id for one in every_character(campaign) if one != before.get(one.id)}
                assert changed <= set(own) or ALLOWED[kind].workbook == "encounter", kind
    assert len(done) >= 8


def pistol(party, name="Dax Morrow"):
    return next(one for one in party.sheet(name).weapons if one.name == "Dockside pistol")


def shot(party, **changes):
    attack = replace(Attack(pistol(party)), **changes)
    return galaxy.MakeAttack(party.fight, "Dax Morrow", attack, ("Dock guard 1",))


def with_wishes(party):
    party.gm(d6.SetWishes(ref(party.tace), (Wish("health"), Wish("initiative"))))
    return ref(party.tace)


def with_points(party):
    party.edit("Dax Morrow", skill_points=9)
    return party.who("Dax Morrow")


def level_due(party):
    with party.campaign.action("XP") as action:
        action.save(replace(party.sheet("Dax Morrow"), xp=3000))
    return galaxy.AwardXp((party.who("Dax Morrow"),), 0)


def second_class(party):
    party.edit("Dax Morrow", classes=())
    party.gm(galaxy.AddStarterKit())
    return galaxy.AddClass(party.who("Dax Morrow"), "Line Soldier")


def hero(party):
    party.gm(galaxy.AddStarterKit())
    return bringing.BringHero(ref(party.seat("Bo")), "Vey", "Line Soldier")


def moved(party, gait="walk", **where):
    party.turn("Dax Morrow", **where)
    party.gm(galaxy.RollMove(party.fight, "Dax Morrow", gait), [3, 3])
    return party.fight


def unrolled(party):
    party.edit("Dax Morrow", kept_rolls={})
    return galaxy.RollBonuses(party.who("Dax Morrow"))


def withdrawal(party):
    party.gm(SetTableRules("wait"))
    act(party.campaign, party.seat("Bo"), roll := RollDice("1d6"))
    return WithdrawRequest(ref(party.seat("Bo")), roll.ticket)


def flight(party):
    party.gm(galaxy.MoveShip(party.to_stations(on_map=True).battle), [1, 1])
    return galaxy.FlyTo(party.battle, (5, 8))


def held(party):
    party.to_stations()
    with party.campaign.action("Caught") as action:
        action.save(replace(party.campaign.load(party.battle), held_by="Cruiser"))
    return galaxy.ResistBeam(party.battle, "Cruiser")


def dax(party):
    return party.sheet("Dax Morrow").id


def healing(party):
    party.edit("Oru Kesh", wounds=50)
    return galaxy.HealInFight(party.turn("Dax Morrow").fight, "Dax Morrow", ("Oru Kesh",))


EXAMPLES = {
    RollDice: ("Bo", lambda _: RollDice("1d20"), {"expression": "1+" * 60 + "1"}),
    WithdrawRequest: ("Bo", withdrawal, {"asked": "another"}),
    d6.RollItem: ("Ed", lambda party: d6.RollItem(ref(party.tace), "Dodge"), {"item": "Flying"}),
    d6.RollUpgrade: (
        "Ed",
        lambda party: d6.RollUpgrade(ref(party.tace), "Dodge"),
        {"item": "Nothing", "price": 1, "reason": "The GM said so"},
    ),
    d6.RollVital: ("Ed", lambda p: d6.RollVital(ref(p.tace), "initiative"), {"vital": "cp"}),
    d6.AddWish: ("Ed", lambda p: d6.AddWish(ref(p.tace), "Dodge"), {"item": "", "attempts": 9}),
    d6.RemoveWish: ("Ed", lambda p: d6.RemoveWish(with_wishes(p), "health"), {"item": "Dodge"}),
    d6.MoveWish: (
        "Ed",
        lambda party: d6.MoveWish(with_wishes(party), "health", 2),
        {"item": "Dodge", "place": 7},
    ),
    d6.KeepCP: ("Ed", lambda party: d6.KeepCP(ref(party.tace), 3), {"cp": -3}),
    d6.SetWishes: (
        "Ed",
        lambda party: d6.SetWishes(ref(party.tace), (Wish("health"),)),
        {"wishes": (Wish(("Nothing",)),), "keep": -1},
    ),
    d6.PasteWishes: (
        "Ed",
        lambda party: d6.PasteWishes(ref(party.tace), "Dodge x2"),
        {"text": "Hello", "answers": "none", "add": "yes"},
    ),
    d6.RunWishes: (
        "Ed",
        lambda party: d6.RunWishes(with_wishes(party)),
        {"as_seen": Ref("d6.wishes", "another's")},
    ),
    bringing.BringD6Sheet: (
        "Ed",
        lambda party: bringing.BringD6Sheet(ref(party.seat("Ed")), "Kel: Dexterity 3D"),
        {"text": "Kel: Dexterity 3D\n\nJo: Dexterity 2D", "answers": 1, "name": "x" * 300},
    ),
    galaxy.RollSkill: (
        "Bo",
        lambda party: galaxy.RollSkill(party.who("Dax Morrow"), "Luck"),
        {"skill": "Winning", "modifiers": BONUS, "target": 1},
    ),
    galaxy.PlacePoints: (
        "Bo",
        lambda party: galaxy.PlacePoints(with_points(party), {"Tech": 9}),
        {"placed": {"Tech": 20, "Luck": -11}},
    ),
    galaxy.AddProficiency: (
        "Bo",
        lambda party: galaxy.AddProficiency(with_points(party), "Tech"),
        {"proficiency": "Winning"},
    ),
    galaxy.RollBonuses: ("Bo", unrolled, {}),
    galaxy.AwardXp: ("Bo", level_due, {"xp": 1, "reason": "A gift"}),
    galaxy.AddClass: (
        "Bo",
        second_class,
        {"character_class": "Emperor", "anyway": True, "dark_allegiance": True},
    ),
    bringing.BringGalaxySheet: (
        "Bo",
        lambda party: bringing.BringGalaxySheet(ref(party.seat("Bo")), "Tavi: level 2, Tech 30"),
        {"text": "Species\nVorr: Strength +5", "answers": 1},
    ),
    bringing.BringHero: (
        "Bo",
        hero,
        {"name": " ", "character_class": "Emperor", "species": "God", "homeworld": "Nowhere"},
    ),
    galaxy.RollMove: (
        "Bo",
        lambda party: galaxy.RollMove(party.turn("Dax Morrow").fight, "Dax Morrow"),
        {"who": "Oru Kesh", "gait": "small vehicle"},
    ),
    galaxy.MoveTo: (
        "Bo",
        lambda party: galaxy.MoveTo(moved(party), "Dax Morrow", (6, 7)),
        {
            "who": "Dock guard 1",
            "square": (16, 7),
            "force_speed": True,
            "overruled": True,
        },
    ),
    galaxy.FinishMove: (
        "Bo",
        lambda party: galaxy.FinishMove(moved(party, "sprint", on_map=False), "Dax Morrow", 9),
        {"who": "Oru Kesh", "squares": 13, "force_speed": True},
    ),
    galaxy.SwingDoor: (
        "Bo",
        lambda party: galaxy.SwingDoor(party.turn("Dax Morrow", at=(2, 3)).fight, 0),
        {"door": 1, "open": False},
    ),
    galaxy.MakeAttack: (
        "Bo",
        lambda party: shot(party.turn("Dax Morrow")),
        {
            "who": "Dock guard 2",
            "attack": None,
            "targets": None,
            "defenses": {"Dock guard 1": Defense()},
            "at": (11, 6),
            "overruled": True,
        },
    ),
    galaxy.TakeCover: (
        "Bo",
        lambda party: galaxy.TakeCover(party.turn("Dax Morrow", at=(4, 7)).fight, "Dax Morrow"),
        {"who": "Oru Kesh", "overruled": True},
    ),
    galaxy.HealInFight: (
        "Bo",
        healing,
        {"who": "Oru Kesh", "patients": ("No one",), "amount": 50, "modifiers": BONUS},
    ),
    galaxy.Flee: (
        "Bo",
        lambda party: galaxy.Flee(party.turn("Dax Morrow").fight, "Dax Morrow"),
        {"who": "Oru Kesh"},
    ),
    galaxy.NextTurn: ("Bo", lambda party: galaxy.NextTurn(party.turn("Dax Morrow").fight), {}),
    galaxy.RollStation: (
        "Bo",
        lambda party: galaxy.RollStation(party.to_stations().battle, dax(party)),
        {"who": "Oru Kesh"},
    ),
    galaxy.FireGuns: (
        "Cy",
        lambda p: galaxy.FireGuns(p.to_stations().battle, p.sheet("Oru Kesh").id, "Fighter"),
        {"gunner": "Dax Morrow", "target": "No one", "subsystem": 1, "dodge": False},
    ),
    galaxy.RepairShip: (
        "Di",
        lambda party: galaxy.RepairShip(party.to_stations().ship, party.sheet("K7-Tock").id),
        {"engineer": "Oru Kesh", "modifiers": BONUS},
    ),
    galaxy.MoveShip: (
        "Bo",
        lambda party: galaxy.MoveShip(party.to_stations(on_map=True).battle),
        {"toward": "Fighter", "away": True},
    ),
    galaxy.FlyTo: ("Bo", flight, {"square": (25, 8)}),
    galaxy.ResistBeam: ("Bo", held, {"enemy": "Fighter", "modifiers": BONUS}),
    galaxy.AnswerHail: (
        "Bo",
        lambda party: galaxy.AnswerHail(party.to_stations().battle, "Fighter"),
        {"enemy": "No one"},
    ),
}
"""For each allowed command: whose it is, how to make it, and a refused value of each field."""


def test_the_examples_are_of_exactly_the_allowed_commands():
    assert EXAMPLES.keys() == ALLOWED.keys() < set(COMMANDS.values())


@pytest.mark.parametrize("kind", EXAMPLES, ids=lambda kind: kind.__name__)
def test_an_allowed_command_runs_once_for_its_own_seat_alone_and_only_as_it_should(kind):
    party = Party()
    player, make, refused = EXAMPLES[kind]
    command, campaign, seat = make(party), party.campaign, party.seat(player)
    others = [] if kind is RollDice else [party.seat("Ana")]
    gone = party.gm(OfferSeat(tuple(map(ref, every_character(campaign))), "Gone")).one(Seat)
    party.gm(TakeSeatAway(ref(gone)))
    before = head(campaign)

    references = {"seat", "sheet", "character", "characters", "encounter", "battle", "ship"}
    assert refused.keys() == {one.name for one in fields(kind)} - references - {"ticket"}
    for holder in [*others, None, gone]:
        with pytest.raises(SeatRefusal):
            act(campaign, holder, command)
        forge(SeatSession(campaign, holder and holder.id, strict=True), command)
    for name, value in refused.items():
        with pytest.raises(SeatRefusal):
            act(campaign, seat, replace(command, **{name: value}))
    assert head(campaign) == before

    always_waits = kind in (d6.RunWishes, galaxy.HealInFight, galaxy.Flee)
    assert act(campaign, seat, command) == ("waiting" if always_waits else "done")
    assert (party.latest.actor, head(campaign)) == (player, before + 1)
    with pytest.raises(SeatRefusal):
        act(campaign, seat, command)


@pytest.mark.parametrize(
    "changes",
    [
        {"means": Weapon("Dockside pistol", "Pistols", damage_mod=999)},
        {"second": Weapon("Hand cannon", "Pistols")},
        {"modifiers": BONUS},
        {"enemies": 3},
        {"from_cover": True},
        {"distance": 101},
    ],
    ids=lambda changes: next(iter(changes)),
)
def test_an_attack_is_only_what_the_sheet_has(changes):
    party = Party().turn("Dax Morrow", on_map=False)
    with pytest.raises(SeatRefusal):
        act(party.campaign, party.seat("Bo"), shot(party, **changes))
    assert act(party.campaign, party.seat("Bo"), shot(party, distance=100)) == "done"


def test_one_pistol_is_not_two_unless_the_inventory_has_its_twin():
    party = Party().turn("Dax Morrow")
    twins = shot(party, second=pistol(party))
    with pytest.raises(SeatRefusal, match="not on Dax Morrow's sheet"):
        act(party.campaign, party.seat("Bo"), twins)
    inventory = party.sheet("Dax Morrow").inventory
    party.edit("Dax Morrow", inventory=(replace(inventory[1], name="Dockside pistol"),))
    assert act(party.campaign, party.seat("Bo"), twins) == "done"


def test_a_turn_has_one_move_and_one_attack_and_a_round_one_shot():
    party = Party().turn("Dax Morrow")
    for make in (lambda: galaxy.RollMove(party.fight, "Dax Morrow"), lambda: shot(party)):
        act(party.campaign, party.seat("Bo"), make())
        with pytest.raises(SeatRefusal, match="this turn"):
            act(party.campaign, party.seat("Bo"), make())
    act(party.campaign, party.seat("Bo"), galaxy.NextTurn(party.fight))
    with pytest.raises(SeatRefusal, match="own turn"):
        act(party.campaign, party.seat("Bo"), galaxy.NextTurn(party.fight))

    oru = party.to_stations().sheet("Oru Kesh").id
    act(party.campaign, party.seat("Cy"), galaxy.FireGuns(party.battle, oru, "Cruiser", "Shields"))
    with pytest.raises(SeatRefusal, match="in this round"):
        act(party.campaign, party.seat("Cy"), galaxy.FireGuns(party.battle, oru, "Fighter"))
    with pytest.raises(SeatRefusal, match="the fight in play"):
        act(party.campaign, party.seat("Cy"), galaxy.RollMove(party.fight, "Oru Kesh"))


def refusal_of(party, player, command):
    with pytest.raises(SeatRefusal) as refused:
        act(party.campaign, party.seat(player), command)
    return str(refused.value)


def test_a_refusal_is_the_same_whether_or_not_someone_hides_there():
    party = Party()
    party.gm(galaxy.SetSecrecy(party.fight, ("Dock guard 1", "Dock guard 2"), "hidden"))
    party.turn("Oru Kesh")
    rifle, _, charge = map(Attack, party.sheet("Oru Kesh").weapons)

    def attack(attack, targets=(), at=None):
        command = galaxy.MakeAttack(party.fight, "Oru Kesh", attack, targets, at=at)
        return refusal_of(party, "Cy", command)

    assert attack(rifle, ("Dock guard 6",)) == attack(rifle, ("No one",))
    assert attack(charge, at=(10, 6)) == attack(charge, at=(6, 1))


def test_players_names_for_enemies_mean_the_enemies_that_they_see():
    party = Party()
    party.gm(galaxy.SetSecrecy(party.fight, ("Dock guard 1",), "hidden"))
    act(party.turn("Dax Morrow").campaign, party.seat("Bo"), shot(party))
    assert party.latest.summary.startswith("Dax Morrow attacks Dock guard 2")


def test_a_name_in_a_reference_is_not_taken_from_the_phone():
    party = Party()
    forged = replace(party.who("Dax Morrow"), name="The GM", revision=1)
    party.gm(SetTableRules("wait"))
    act(party.campaign, party.seat("Bo"), galaxy.RollSkill(forged, "Luck"))
    assert party.requests[0].title == "Dax Morrow rolls Luck"
    wrong_kind = Ref("galaxy.character", party.tace.id)
    assert "its own characters" in refusal_of(party, "Ed", galaxy.RollSkill(wrong_kind, "Luck"))
