"""Examples, tables and charts for the Galaxy RPG's hyperspace and space combat."""

from dataclasses import replace

from markupsafe import Markup

from rpgtools import Table
from rpgtools.core.charts import line_chart
from rpgtools.core.numbers import about, percent
from rpgtools.games.galaxy import Story, space
from rpgtools.games.galaxy.space import CrewMember, Pilot

from .galaxy_cast import DAX, ILA, ORU, TOCK
from .pieces import example, figure, table_of, worked

PILOT, GUNNER, ENGINEER = (
    CrewMember(DAX, "pilot"),
    CrewMember(ORU, "gunner"),
    CrewMember(TOCK, "engineer"),
)
CRUISER = space.capital_ship("The cruiser", {"Accuracy": 12, "Luck": 4}, subsystem=200, reach=20)

_ROUTES = (
    ("Coruscant", "Corellia"),
    ("Coruscant", "Tatooine"),
    ("Yavin", "Endor"),
    ("Dantooine", "Utapau"),
)


def hyperspace() -> Markup:
    story = "Dax has Piloting 7 and is proficient. There are 9 squares to go."
    return worked(story, lambda t: space.jump(9, Pilot.of(DAX), table=t), [1, 3])


def risk() -> Markup:
    atlas, rows = space.Atlas(), []
    for start, end in _ROUTES:
        squares = space.distance(atlas.place(start).square, atlas.place(end).square)
        odds = space.trip_odds(squares, [Pilot(3)])
        averages = [
            about(mean) if mean is not None else "–" for mean in (odds.rolls, odds.coincidences)
        ]
        rows.append([f"{start} to {end}", str(squares), *averages, percent(odds.stranding)])
    lines = {
        f"Piloting {skill}": [
            (far, space.trip_odds(far, [Pilot(skill)]).stranding) for far in range(1, 25)
        ]
        for skill in (1, 3, 7)
    }
    return figure(
        "The risk of a route, for Piloting 3 with no bonus. Rolls and coincidences are averages.",
        table_of(["Route", "Squares", "Rolls", "Coinci\N{SOFT HYPHEN}dences", "Runs dry"], rows),
        line_chart(
            lines, "Chance of running out of coaxium, by the route's squares", y_label=percent
        ),
    )


def closed_worlds() -> Markup:
    ila = replace(ILA, karma=40)
    rows = [
        (world, space.closed_world(world, [ila]) or "Open")
        for world in ("Mustafar", "Dagobah", "Alderaan")
    ]
    return example(
        "Ila has 40 light karma, some years before 0 BBY.",
        table_of(["World", "The workbook says"], rows),
    )


def stations() -> Markup:
    return worked("Oru takes the guns.", lambda t: space.station_roll(GUNNER, table=t), [6, 13])


def ship_move() -> Markup:
    return worked("Dax flies.", lambda t: space.ship_move(PILOT, table=t), [4, 2])


def ship_dodge() -> Markup:
    return worked(
        "A shot of power 30 comes at Dax's ship.",
        lambda t: space.ship_dodge(PILOT, 30, table=t),
        [5, 3],
    )


def gunnery() -> Markup:
    return worked(
        "Oru fires at a fighter 12 squares off.", lambda t: space.gunnery(GUNNER, 12, table=t)
    )


def repair() -> Markup:
    return worked(
        "The droid Tock patches the hull.", lambda t: space.repair(ENGINEER, table=t), [6, 9]
    )


def escape() -> Markup:
    return worked(
        "Dax, Oru and Tock try to jump.",
        lambda t: space.escape_roll([PILOT, GUNNER, ENGINEER], table=t),
        [2, 5, 12, 9, 6, 13, 17, 8],
    )


def hail() -> Markup:
    return worked(
        "A captain with Intuition 150 hails the ship.",
        lambda t: space.hail([PILOT, GUNNER], 150, table=t),
        [6],
    )


def tractor_beam() -> Markup:
    story = "A beam with Accuracy 8 locks on to Dax's ship."
    return worked(story, lambda t: space.tractor_beam(PILOT, 8, table=t), [15, 11, 7, 12])


def capital_ship() -> Markup:
    def fire(table: Table) -> None:
        space.capital_dodge(
            PILOT,
            space.capital_damage(CRUISER, next(iter(CRUISER.ranges)), table=table),
            table=table,
        )

    return worked(
        "A cruiser with Accuracy 12 and Luck 4 fires at Dax's ship from 10 squares.", fire, [14]
    )


def subsystems() -> Markup:
    def volley(table: Table) -> None:
        CRUISER.hit(250, subsystem="Shields", table=table).hit(
            120, subsystem="Engines", table=table
        )

    return worked(
        "Each of a cruiser's subsystems has 200. The shields take 250, then the engines 120.",
        volley,
    )


def ground_weapons() -> Markup:
    return worked(
        "An ion cannon with Accuracy 15 hits.",
        lambda t: space.ground_damage("ion cannon", 15, table=t),
    )


def reinforcements() -> Markup:
    dax, oru = replace(DAX, karma=16, renown=2), replace(ORU, karma=-78)
    return worked(
        "Dax, a spy with 16 light karma and renown 2, calls a light-side faction. "
        "Oru has 78 dark karma.",
        lambda t: space.call_reinforcements(dax, [oru], Story(faction="The Lantern Cell"), table=t),
        [14],
    )
