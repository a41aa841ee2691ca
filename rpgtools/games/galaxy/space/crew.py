"""The crew's stations, and what each of them rolls."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from ....core.errors import Refused
from ....core.house import DEFAULTS, House
from ....core.numbers import show
from ....core.shown import Shown
from ....core.table import QUIET, Modifier, Table
from ..character import Character
from ..rounding import Term, add_and_multiply, distance_over_luck, settle, term, with_modifiers

Station = Literal["pilot", "gunner", "engineer", "passenger"]
PassengerSkill = Literal["Leadership", "Diplomacy", "Charisma", "Health"]
STATIONS: tuple[Station, ...] = get_args(Station)
PASSENGER_SKILLS: tuple[PassengerSkill, ...] = get_args(PassengerSkill)
_VOICES = ("Leadership", "Diplomacy", "Charisma")
_STATION_SKILLS = {"pilot": ["Piloting"], "gunner": ["Accuracy", "Luck"], "engineer": ["Tech"]}


def skills(character: Character, *names: str) -> Term:
    """The sum of some skills, as a part of a formula."""
    return " + ".join(character.term(name)[0] for name in names), sum(map(character.skill, names))


def plus(dice: str, rolled: int, added: Term) -> Term:
    """A roll with something added, as a part of a formula."""
    return f"{dice} ({rolled}) + {added[0]}", rolled + added[1]


@dataclass(frozen=True)
class CrewMember:
    """A character at a station.

    `modifiers`, such as a passenger's buff, count in every roll that they make aboard.
    A passenger adds `skill`; without one, their best of Leadership, Diplomacy and Charisma.
    """

    character: Character
    station: Station
    skill: PassengerSkill | None = None
    modifiers: tuple[Modifier, ...] = ()

    @property
    def name(self) -> str:
        """The character's name."""
        return self.character.name

    @property
    def adds(self) -> Term:
        """What the station adds to a roll: its working and its value."""
        one = self.character
        if self.station != "passenger":
            base = skills(one, *_STATION_SKILLS[self.station])
        elif self.skill == "Health":
            base = term("Health", one.max_health)
        else:
            base = one.term(self.skill or max(_VOICES, key=one.skill))
        working, value = with_modifiers(base, self.modifiers)
        return (working, value) if value >= 0 else (f"0 (for {working})", 0)

    def must_be(self, station: Station, doing: str, rule: str) -> None:
        """Refuse what belongs to another station."""
        if self.station != station:
            raise Refused(f"Only {station}s {doing}, and {self.name} is not one.", rule)


@dataclass(frozen=True)
class Check(Shown):
    """A roll that had to be above something."""

    total: int
    against: int

    @property
    def success(self) -> bool:
        """Whether it was."""
        return self.total > self.against


@dataclass(frozen=True)
class StationRoll(Shown):
    """A roll at a station. Only a pilot's `doubles` count."""

    total: int
    doubles: bool


def total_of(
    table: Table, rule: str, label: str, base: Term, modifiers: Iterable[Modifier] = ()
) -> int:
    """Record a formula with its modifiers, and give its whole value."""
    return int(table.step(rule, label, *with_modifiers(base, modifiers)))


def station_roll(member: CrewMember, *, table: Table = QUIET) -> StationRoll:
    """The pilot's 2d6, or anyone else's 2d20, with what their station adds."""
    purpose, label = f"{member.name}'s station", f"{member.name}, {member.station}"
    if member.station != "pilot":
        added = plus("2d20", table.roll(2, 20, purpose), member.adds)
        return StationRoll(total_of(table, "galaxy.stations", label, added), False)
    first, second = table.faces(2, 6, purpose)
    total = total_of(table, "galaxy.stations", label, plus("2d6", first + second, member.adds))
    return StationRoll(total, first == second)


def ship_move(pilot: CrewMember, *, table: Table = QUIET) -> int:
    """How many squares the ship can move."""
    pilot.must_be("pilot", "fly the ship", "galaxy.ship-move")
    added = plus("2d6", table.roll(2, 6, "the ship's move"), pilot.character.term("Piloting"))
    return settle(
        table, "Squares", total_of(table, "galaxy.ship-move", "Squares", added, pilot.modifiers)
    )


def ship_dodge(pilot: CrewMember, power: int, *, table: Table = QUIET) -> Check:
    """Dodge an attack of some power. Against a capital ship, use `capital_dodge`."""
    pilot.must_be("pilot", "dodge", "galaxy.ship-dodge")
    one = pilot.character
    added = plus(
        "2d6", table.roll(2, 6, f"{one.name}'s dodge"), skills(one, "Piloting", "Intuition", "Luck")
    )
    modifiers = (Modifier("prof", one.prof("Piloting")), *pilot.modifiers)
    check = Check(
        total_of(table, "galaxy.ship-dodge", f"{one.name} dodges", added, modifiers), power
    )
    table.step(
        "galaxy.ship-dodge", f"Above {show(power)}?", "", "dodged" if check.success else "hit"
    )
    return check


def gunnery(
    gunner: CrewMember, distance: int, *, house: House = DEFAULTS, table: Table = QUIET
) -> int:
    """A gunner's damage at a distance.

    >>> oru = Character("Oru", {"Accuracy": 35, "Intuition": 4, "Luck": 3})
    >>> gunnery(CrewMember(oru, "gunner"), 10)
    48
    """
    gunner.must_be("gunner", "attack", "galaxy.gunnery")
    one = gunner.character
    reach = distance_over_luck(distance, one.skill("Luck"))
    formula = with_modifiers(
        add_and_multiply(one.term("Accuracy"), one.term("Intuition"), reach, house),
        gunner.modifiers,
    )
    return settle(table, "Damage", table.step("galaxy.gunnery", f"{one.name} fires", *formula))


def repair(
    engineer: CrewMember, *, modifiers: Iterable[Modifier] = (), table: Table = QUIET
) -> int:
    """How much an engineer mends. Only a droid's roll takes `modifiers` and a prof.

    >>> droid = Character("K7", {"Tech": 22}, droid=True)
    >>> repair(CrewMember(droid, "engineer"), table=Table([4, 6]))
    320
    """
    engineer.must_be("engineer", "repair", "galaxy.repair")
    one = engineer.character
    count, skill = (2, "Tech") if one.droid else (1, "Engineering")
    rolled = table.roll(count, 20, "the repair")
    base = f"{count}d20 ({rolled}) × ({one.term(skill)[0]} + 10)", rolled * (one.skill(skill) + 10)
    droid = (*modifiers, Modifier("prof", one.prof("Tech"))) if one.droid else ()
    return settle(
        table,
        "Repair",
        total_of(table, "galaxy.repair", "Repair", base, (*droid, *engineer.modifiers)),
    )


def speaker(crew: Sequence[CrewMember]) -> CrewMember:
    """Who answers a hail: whoever has the highest Charisma, Diplomacy or Leadership.

    Of two who are level, it is the one with the better roll.
    """
    if not crew:
        raise Refused("No one is aboard to answer.", "galaxy.hail")

    def standing(member: CrewMember) -> tuple[int, int, int]:
        one = member.character
        factor = int(skills(one, "Luck", "Charisma", "Diplomacy")[1])
        return max(map(one.skill, _VOICES)), factor, one.diplomatic_immunity

    return max(crew, key=standing)


def hail(crew: Sequence[CrewMember], intuition: int, *, table: Table = QUIET) -> Check:
    """Talk the ship past an enemy with this Intuition."""
    member = speaker(crew)
    working, factor = skills(member.character, "Luck", "Charisma", "Diplomacy")
    rolled = table.roll(1, 20, "the hail")
    modifiers = (
        Modifier("diplomatic immunity", member.character.diplomatic_immunity),
        *member.modifiers,
    )
    base = f"1d20 ({rolled}) × ({working})", rolled * factor
    check = Check(
        total_of(table, "galaxy.hail", f"{member.name} answers", base, modifiers), intuition
    )
    table.step(
        "galaxy.hail", f"Above Intuition {show(intuition)}?", "", "yes" if check.success else "no"
    )
    return check


def tractor_beam(
    pilot: CrewMember, accuracy: int, *, modifiers: Iterable[Modifier] = (), table: Table = QUIET
) -> Check:
    """Pull away from the tractor beam of an enemy with this Accuracy."""
    pilot.must_be("pilot", "break a tractor beam", "galaxy.tractor-beam")
    one, ours = pilot.character, table.roll(2, 20, "the pull against the beam")
    theirs = table.roll(2, 20, "the tractor beam")
    pull = (
        f"2d20 ({ours}) × {skills(one, 'Luck', 'Piloting')[0]}",
        ours * one.skill("Luck") + one.skill("Piloting"),
    )
    rule = "galaxy.tractor-beam"
    total = total_of(table, rule, f"{one.name} pulls", pull, (*modifiers, *pilot.modifiers))
    beam = table.step(rule, "The beam", f"2d20 ({theirs}) × Accuracy {accuracy}", theirs * accuracy)
    return Check(total, beam)
