"""The Social tab: a skill against someone who resists."""

from ....commands import Ref, ref
from ....commands.galaxy import RollContest
from ....core.charts import bar_chart
from ....core.numbers import percent, show
from ....games.galaxy.character import Character
from ....games.galaxy.names import EMOTIONS
from ....games.galaxy.social import OPPOSING, contest_odds, typed_opponent
from ...kit import Page, chance_stat, pick_or_other
from ..shared.people import alive, character_menu, everyone, party, pick_character, welcome_party
from ..shared.pieces import rule_note, skill_names

_SHEETLESS = {"no sheet": "NPC, no sheet", "typed": "NPC, typed skill"}
_VOICES = ("Charisma", "Diplomacy", "Leadership", "Wisdom")


def social_panel(ui: Page) -> None:
    """A social contest with its exact odds, and who and what would do best in it."""
    if not ui.campaign.all(Character):
        welcome_party(ui, "Haggle, bluff and sneak past, with the exact odds before each roll.")
        return
    with ui.card("Social contest", "galaxy.social"):
        with ui.row():
            actor = pick_character(ui, "Who acts")
            skill = _skill(ui, "Skill", actor, max(_VOICES, key=actor.skill))
        opponent, opposing = _opponent(ui, actor, skill)
        _outlook(ui, actor, skill, opponent, opposing)
        against: Ref[Character] | int | None = None
        if opponent:
            against = ref(opponent) if opponent.id else opponent.skill(opposing)
        contest = RollContest(ref(actor), skill, against, opposing=opposing)
        with ui.row():
            ui.do("Roll the contest", contest, look="primary")
            character_menu(ui, actor)
        ui.hint(_explained(actor, skill, opponent))
    with ui.columns():
        with ui.card(f"Who is best at {skill}?", key="who"):
            members = [member for member in alive(party(ui)) if member is not opponent]
            by_member = {
                member.name: contest_odds(member, skill, opponent, opposing=opposing).win
                for member in members[:12] or [actor]
            }
            ui.add(bar_chart(by_member, percent))
        with ui.card(f"What is {actor.name} best at?", key="what"):
            by_skill = {own: contest_odds(actor, own, opponent).win for own in OPPOSING}
            ui.add(bar_chart(by_skill, percent))


def _skill(ui: Page, label: str, owner: Character | None, default: str) -> str:
    options = {name: name for name in (*OPPOSING, *skill_names(ui, owner))}
    if owner:
        options = {name: f"{name} {show(owner.skill(name))}" for name in options}
    return ui.choice(label, options, default)


def _opponent(ui: Page, actor: Character, skill: str) -> tuple[Character | None, str]:
    """Who resists, or None for an NPC whose skill is rolled, and the skill that they use."""
    others = [character for character in everyone(ui) if character.id != actor.id]
    with ui.row():
        who = pick_or_other(ui, "Against", others, _SHEETLESS, default="no sheet")
        sheet = who if isinstance(who, Character) else None
        with ui.scope(skill):  # so that each acting skill brings its own suggestion
            opposing = _skill(ui, "Opposing skill", sheet, OPPOSING.get(skill, skill))
        if who == "typed":
            return typed_opponent(opposing, ui.number("Their skill", 20)), opposing
    return sheet, opposing


def _explained(actor: Character, skill: str, opponent: Character | None) -> str:
    hints = ["Each side rolls 1d10 × skill."]
    if skill in OPPOSING:
        hints.append(f"{OPPOSING[skill]} usually opposes {skill}.")
    else:
        hints.append(f"{skill} has no usual opposite.")
    if not opponent:
        hints.append(f"With no sheet, the NPC's skill is 2d20 × level {show(actor.level)}.")
    if skill in EMOTIONS:
        hints.append(f"Using {skill} moves karma.")
    return " ".join(hints)


def _outlook(
    ui: Page, actor: Character, skill: str, opponent: Character | None, opposing: str
) -> None:
    odds = contest_odds(actor, skill, opponent, opposing=opposing)
    with ui.box("div.gx-trio"):
        ui.stats(
            chance_stat("Success", odds.win),
            ("Tie", percent(odds.tie)),
            ("Failure", percent(odds.loss)),
        )
    if actor.skill(skill) <= 0:
        ui.note(f"{actor.name} has no {skill}, so scores 0 on any roll.", "warn")
    for character in (actor, opponent):
        if character and (character.dead or character.is_down):
            state = "dead" if character.dead else "down at 0 Health"
            rule_note(ui, f"{character.name} is {state}, so this is your ruling.", "galaxy.defeat")
