"""The part of a recap for Miniatures, Ladders and Astronomicon."""

from collections.abc import Iterator

from ...core.numbers import counted
from ...games import astronomicon, ladders, minis
from ...games.ladders.dice import dice_text
from .period import Line, Period, moved

_FIGURE_NUMBERS = {
    "hit_points": "Hit Points",
    "defense": "Defense",
    "attack": "Attack",
    "damage": "Damage",
    "force": "Force",
    "xp": "XP",
}


def _learned(character: minis.MainCharacter) -> list[str]:
    return [lesson.name for lesson in character.lessons.values() if lesson.learned]


def minis_lines(period: Period) -> Iterator[Line]:
    """Each main character's skirmishes and improvements, and the squads that were changed."""
    for change in period.edits(minis.MainCharacter):
        before, after = change.before, change.after
        parts = []
        if (fought := after.skirmishes - before.skirmishes) > 0:
            won = after.wins - before.wins
            parts.append(f"won {won} of {counted(fought, 'skirmish', 'skirmishes')}")
        for field, label in _FIGURE_NUMBERS.items():
            parts += moved(label, getattr(before, field), getattr(after, field))
        parts += [f"learned {name}" for name in _learned(after) if name not in _learned(before)]
        if parts:
            yield Line("Main characters", f"{after.name}: {', '.join(parts)}")
    for edit in period.edits(minis.Squad):
        squad = edit.after
        if (squad.size, squad.spent) != (edit.before.size, edit.before.spent):
            figures, points = counted(len(squad.members), "figure"), counted(squad.size, "point")
            yield Line("Squads", f"{squad.name} now has {figures}, for {points}")


def ladders_lines(period: Period) -> Iterator[Line]:
    """Where each pool that was played now stands."""
    for change in period.edits(ladders.Pool):
        pool = change.after
        if pool.trail != change.before.trail:
            parts = [dice_text(pool.dice), *pool.properties, *pool.rungs.values()]
            yield Line("Pools", f"{pool.name} stands at {', '.join(filter(None, parts))}")


def astronomicon_lines(period: Period) -> Iterator[Line]:
    """What each character bought and earned."""
    for change in period.edits(astronomicon.Character):
        before, after = change.before, change.after
        if before.phase == "creation":
            continue
        parts = []
        for name, level in after.levels.items():
            parts += moved(name, before.level(name), level)
        parts += [f"gained {trait.name}" for trait in after.traits if trait not in before.traits]
        parts += [f"marked {skill}" for skill in after.marks if skill not in before.marks]
        parts += moved("Humanity", before.humanity, after.humanity)
        parts += moved("Upgrade Points", before.upgrade_points, after.upgrade_points)
        if parts:
            yield Line("Advancement", f"{after.name}: {', '.join(parts)}")
