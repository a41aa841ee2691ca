"""A sheet's skills, where each comes from, and the rolls that use them."""

from collections.abc import Iterable, Mapping
from functools import partial

from ....commands import ref
from ....commands.galaxy import RollSkill, RollWithSkills
from ....core.distribution import Distribution
from ....core.errors import BadInput
from ....core.expression_odds import odds
from ....core.markup import Content, grid, html, tag
from ....core.numbers import about, parse_number, percent, show, signed
from ....core.table import Modifier
from ....games.galaxy.backgrounds import described
from ....games.galaxy.character import Character
from ....games.galaxy.checks import RULE, check_odds, roll_names
from ....games.galaxy.karma import karma_tier
from ....games.galaxy.lists import Lists
from ....games.galaxy.names import EMOTIONS
from ....games.galaxy.penalties import with_penalties
from ....games.galaxy.proficiency import bonuses_to_roll, check_bonus
from ....games.galaxy.sources import PLACED, skill_sources
from ...kit import Page, chance_stat
from ..shared.people import modifiers_field
from ..shared.pieces import span

_POOLS = ("Armor", "Health", "Stamina")


def source_lines(parts: Iterable[Modifier]) -> Content:
    """A number's parts, each on a small line: `+5 Ullin species`."""
    return html(tag("span.gx-source", f" {signed(part.amount)} {part.label}") for part in parts)


def _read_target(text: str) -> int | None:
    if not text:
        return None
    target = parse_number(text)
    if not isinstance(target, int):
        raise BadInput("Enter a whole number.")
    return target


def _target_field(ui: Page) -> int | None:
    if not ui.for_gm:
        return None
    return ui.parsed("Target", "", _read_target, hint="None", mode="numeric")


def _odds(text: str, names: Mapping[str, int]) -> Distribution:
    return odds(text, names=names)


def _odds_line(chances: Distribution, target: int | None) -> Content:
    parts = [html("Average ", tag("b", about(chances.mean)))]
    if not chances.tail:
        parts.append(html(" · Range ", tag("b", span(chances.lowest, chances.highest))))
    if target is not None:
        parts.append(html(" · Success ", tag("b", percent(chances.at_least(target)))))
    return tag("p.gx-odds", parts)


def typed_roll(ui: Page, character: Character) -> None:
    """A roll that can name the character's skills, with its odds."""
    lists = ui.campaign.one(Lists)
    best = max((name for name in lists.skill_names if name not in _POOLS), key=character.skill)
    with ui.box("div.gx-roller"), ui.guard():
        with ui.box("div.gx-roll-row"):
            text = ui.text("Dice and skills", f"1d20 + {best}", hint="1d20 + Tech", most=1_000)
            target = _target_field(ui)
            ui.do("Roll", RollWithSkills(ref(character), text, target=target), look="primary")
        ui.add(_odds_line(ui.cached(_odds, text, roll_names(character, lists)), target))


def _in_force_attacks(character: Character, skill: str) -> str:
    tier = karma_tier(character.karma)
    if skill == "Wisdom" and tier.force_wisdom:
        return f"{signed(tier.force_wisdom)} in Force attacks, from karma tier {tier.name}"
    return ""


def _check_form(ui: Page, character: Character, skill: str) -> None:
    with ui.row():
        modifiers = modifiers_field(ui)
        target = _target_field(ui)
    chances = check_odds(character, skill, modifiers, house=ui.house)
    success = [] if target is None else [chance_stat("Success", chances.at_least(target))]
    ui.stats(
        *success, ("Average", about(chances.mean)), ("Range", span(chances.lowest, chances.highest))
    )
    if skill in EMOTIONS:
        ui.hint(f"Using {skill} moves karma.")
    if skill in bonuses_to_roll(character, house=ui.house):
        ui.note("This skill has a proficiency bonus still to roll: tap Roll bonuses first.", "warn")
    ui.do("Roll", RollSkill(ref(character), skill, modifiers, target=target), look="primary")

    ui.heading("Where it comes from", RULE)
    sources = skill_sources(character, skill, ui.campaign.one(Lists))
    rows: list[tuple[Content, Content]] = [
        (source.label[0].upper() + source.label[1:], signed(source.amount)) for source in sources
    ]
    rows.append((tag("b", skill), tag("b", character.skill(skill))))
    if bonus := check_bonus(character, skill, house=ui.house):
        rows.append(("Proficiency, in checks", signed(bonus)))
    ui.add(grid((), rows))
    if extra := _in_force_attacks(character, skill):
        ui.hint(extra)


def _skill_row(ui: Page, character: Character, skill: str, lists: Lists) -> None:
    details: list[Content] = []
    sources = skill_sources(character, skill, lists)
    if any(source.label != PLACED for source in sources):
        details.append(source_lines(sources))
    if bonus := check_bonus(character, skill, house=ui.house):
        details.append(f"★ {signed(bonus)} more in checks")
    if extra := _in_force_attacks(character, skill):
        details.append(extra)
    label = f"{skill} ★" if skill in character.proficiencies else skill
    with ui.box("li" if character.skill(skill) else "li.gx-untrained"):
        ui.dialog(
            html(tag("span", label), [tag("small", " ", detail) for detail in details]),
            partial(_check_form, ui, character, skill),
            look="gx-skill",
            name=f"{skill}: odds and sources",
            title=f"{character.name}: {skill} check",
        )
        value = show(character.skill(skill))
        ui.do(
            value, RollSkill(ref(character), skill), look="gx-value", name=f"Roll {skill} {value}"
        )


def skills_card(ui: Page, character: Character) -> None:
    """Every skill. Its number rolls it, and its name opens its odds and sources."""
    lists = ui.campaign.one(Lists)
    owned = (name for name, value in character.skills.items() if value)
    with ui.card("Skills", RULE):
        ui.add(tag("p.hint.gx-screen", "Tap a number to roll a check, or a name for its odds."))
        with ui.box("ul.gx-skills"):
            for skill in sorted({*lists.skill_names, *owned}, key=str.casefold):
                _skill_row(ui, character, skill, lists)
        owed = with_penalties(character, lists).penalties_owed
        if penalties := described({skill: -points for skill, points in owed.items()}):
            ui.hint(f"Penalties still to buy back: {penalties}.")
