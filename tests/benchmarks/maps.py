"""A map of 100 × 100 squares, with 2,000 walls and a 10 MB picture."""

import random
import time
from dataclasses import replace
from io import BytesIO
from statistics import median

from PIL import Image

from rpgtools.campaign import Campaign, add_samples
from rpgtools.commands import galaxy, ref, run
from rpgtools.games.galaxy import maps
from rpgtools.games.galaxy.combat import Encounter
from rpgtools.seats.known.viewing import view_of


def picture():
    """About 10 MB."""
    file = BytesIO()
    noise = random.Random(1).randbytes(1830 * 1830 * 3)
    Image.frombytes("RGB", (1830, 1830), noise).save(file, "PNG", compress_level=0)
    return file.getvalue()


def large_map(campaign):
    """Saves the map, with walls of one square scattered over it and 40 doors."""
    chance = random.Random(1)
    corners = chance.sample([(x, y) for x in range(100) for y in range(100)], 2040)
    lines = [(x, y, x + n % 2, y + 1 - n % 2) for n, (x, y) in enumerate(corners)]
    bare = run(campaign, galaxy.ImportMap("Maze", picture(), "maze 100x100.png")).one(maps.Map)
    walls = tuple(maps.Wall(*line) for line in lines[:2000])
    doors = tuple(maps.Door(*line) for line in lines[2000:])
    with campaign.action("Add the walls") as action:
        return action.save(replace(bare, walls=walls, doors=doors))


def typical(work, times=15):
    """The median processor time of some work, which is given the number of its run."""
    seconds = []
    for number in range(times):
        start = time.process_time()
        work(number)
        seconds.append(time.process_time() - start)
    return median(seconds)


def under_fog(campaign, maze):
    """A walk of 6 squares with fog by sight, and all that the players' picture then needs."""
    add_samples(campaign, "galaxy")

    def do(command, *arguments):
        run(campaign, command(ref(campaign.all(Encounter)[0]), *arguments))
        view = view_of(campaign, None)
        for tile in view.fight.board.tiles if view.fight else ():
            view.picture(tile.hash)

    do(galaxy.SetEncounterMap, ref(campaign.get(maps.Map, maze.id)), "sight")
    do(galaxy.NextTurn)
    before = campaign.path.stat().st_size
    seconds = typical(lambda n: do(galaxy.PlaceCombatant, "Ilsa Varn", (6 * n + 5, 30)))
    added = (campaign.path.stat().st_size - before) / 15
    return (
        "A move under fog on that map, with the players' view and picture, adds to the file",
        f"{added / 1000:.1f} kB, in {seconds * 1000:.0f} ms",
        "under 5 kB",
        added < 5000,
    )


def measure(folder):
    with Campaign(folder / "maps.sqlite") as campaign:
        maze = large_map(campaign)
        seconds = typical(lambda _: maps.in_sight(maze, (66, 58), maps.reach(maze, (50, 50), 12)))
        yield (
            "12 squares' reach among 2,000 walls, and a clear way from each",
            f"{seconds * 1000:.1f} ms",
            "under 10 ms",
            seconds < 0.01,
        )

        def current():
            return ref(campaign.all(maps.Map)[0])

        changes = {
            "Opening a door": lambda n: galaxy.SetDoor(current(), n, True),
            "Drawing a wall": lambda n: galaxy.DrawWall(current(), (n, 0.25), (n + 1, 0.75)),
            "Erasing a wall": lambda n: galaxy.EraseFromMap(
                current(), maze.walls[n][:2], maze.walls[n][2:]
            ),
        }
        for what, change in changes.items():
            before = campaign.path.stat().st_size
            seconds = typical(lambda n, change=change: run(campaign, change(n)), 20)
            added = (campaign.path.stat().st_size - before) / 20
            yield (
                f"{what} on that map adds to the file",
                f"{added / 1000:.1f} kB, in {seconds * 1000:.0f} ms",
                "under 5 kB",
                added < 5000,
            )
        yield under_fog(campaign, maze)
