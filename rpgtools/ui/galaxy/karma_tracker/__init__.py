"""The karma workbook: the party between light and dark."""

from dataclasses import replace
from functools import partial
from itertools import pairwise

from ....campaign import Action
from ....core.markup import Content, grid, tag
from ....core.numbers import about, counted, percent, show, signed
from ....games.galaxy import ghosts, karma
from ....games.galaxy.character import Character
from ....games.galaxy.names import EMOTIONS, Emotion, Side
from ...kit import Page, badge, house_rule, refusal
from ..shared.people import (
    CHARACTER,
    alive,
    character_buttons,
    everyone,
    party,
    pick_character,
    welcome_party,
)
from .gauge import gauge, own_history, party_history

MOST_SHOWN = 12


def draw(ui: Page) -> None:
    """Draw the workbook."""
    tabs = {"Karma": _karma, "History": _history, "Aura": _aura, "Ghost": _ghost, "Tiers": _tiers}
    tab = ui.tabs(list(tabs))
    if tab == "Tiers" or ui.campaign.all(Character):
        tabs[tab](ui)
    else:
        welcome_party(
            ui,
            "Rage moves a character toward the dark, and Serenity toward the light. Follow them all here.",
        )


def _shown(ui: Page) -> tuple[list[Character], Character]:
    """The party and the chosen character, who is shown beside them even if an NPC."""
    chosen = ui.campaign.get(Character, ui.state.get(CHARACTER, "")) or everyone(ui)[0]
    return list({one.id: one for one in (*party(ui)[:MOST_SHOWN], chosen)}.values()), chosen


def _karma(ui: Page) -> None:
    with ui.columns():
        with ui.card("The party", "galaxy.karma-tiers"):
            ui.add(gauge(*_shown(ui)))
            ui.hint(
                "Tap a row to choose. The scale runs in powers of ten, and its notches are the tiers."
            )
        with ui.card("Roll karma", "galaxy.karma-roll"):
            character = pick_character(ui)
            with ui.box("div.gx-pair"):
                for emotion in EMOTIONS:
                    _roll_button(ui, character, emotion)
    with ui.card(f"Where {character.name} stands", "galaxy.karma-tiers", key="standing"):
        _standing(ui, character)


def _roll(character: Character, uses: Emotion, action: Action) -> None:
    roll = karma.karma_roll(character, uses, table=action.table)
    after = action.save(roll.character)
    tier = karma.karma_tier(after.karma)
    news = f". New tier: {tier.name}" if tier is not karma.karma_tier(character.karma) else ""
    action.report(
        f"{character.name} used {uses}: karma is now {show(after.karma)}{news}",
        f"{signed(roll.change)} karma",
    )


def _roll_button(ui: Page, character: Character, uses: Emotion) -> None:
    odds = ui.cached(karma.karma_odds, character, uses)
    near, far = (odds.change.lowest, odds.change.highest)[:: -1 if uses == "Rage" else 1]
    skill = character.skill(uses)
    with ui.box("div.stack"):
        ui.action(
            uses,
            partial(_roll, character, uses),
            look="danger" if uses == "Rage" else "primary",
            name=f"Roll {uses}",
        )
        ui.stats(
            (
                f"1d20 × {show(skill)}" if skill > 0 else "1d20, with no skill",
                f"{signed(near)} to {signed(far)}" if far else "No change",
                f"average {about(odds.change.mean)}" if far else "a ghost has no penalties",
            ),
            ("Chance of a new tier", percent(odds.new_tier)),
        )


def _next(character: Character, toward: Side) -> tuple[str, Content, Content]:
    found = karma.next_tier(character.karma, toward)
    if not found:
        return f"Toward the {toward}", "The last tier", None
    tier, distance = found
    return (
        f"Toward the {toward}",
        distance,
        f"to {tier.name if tier.threshold else 'lose the tier'}",
    )


def _standing(ui: Page, character: Character) -> None:
    tier = karma.karma_tier(character.karma)
    ui.stats(
        ("Karma", character.karma, tier.name), _next(character, "dark"), _next(character, "light")
    )
    if tier.effects:
        ui.note(
            f"{tier.name}: {'; '.join(tier.effects)}. Attacks and turns take this in by themselves."
        )
    else:
        ui.hint("Karma has no effect until it reaches 100,000 on either side.")
    with ui.row():
        if tier.regeneration:
            ui.dialog("Regenerate", lambda: _regenerate(ui, character))
        character_buttons(ui, character)


def _regenerate(ui: Page, character: Character) -> None:
    turns = ui.number("Turns", 5, low=1)
    after = karma.regenerate(character, turns, house=ui.house)
    ui.stats(
        ("Each turn", karma.regeneration(character.karma, house=ui.house)),
        ("Health now", character.health, f"of {show(character.max_health)}"),
        ("Health then", after.health),
    )

    def heal(action: Action) -> None:
        action.save(karma.regenerate(character, turns, house=ui.house, table=action.table))
        action.report(
            f"{character.name} regenerated for {counted(turns, 'turn')}",
            f"Health {show(after.health)}",
        )

    why_not = (
        f"{character.name} is {'dead' if character.dead else 'unhurt'}."
        if after == character
        else None
    )
    ui.action("Regain Health", heal, look="primary", refusal=why_not)


def _history(ui: Page) -> None:
    with ui.card("The party over time", "galaxy.karma-roll"):
        characters, _ = _shown(ui)
        if any(len(karma.karma_history(character)) > 1 for character in characters):
            ui.add(party_history(characters))
        else:
            ui.hint("No one's karma has been rolled yet. Rolls from every workbook appear here.")
    with ui.card("One character"):
        character = pick_character(ui)
        changes = list(pairwise(karma.karma_history(character)))
        if not changes:
            ui.hint(f"{character.name} stands at {show(character.karma)}, with no rolls so far.")
            return
        ui.add(own_history(character))
        above = ui.place()  # the table goes above the "Show more" button that `some` draws
        rows = [
            (signed(new - old), new, karma.karma_tier(new).name)
            for old, new in ui.some(changes[::-1], 8)
        ]
        with above:
            ui.add(grid(["Change, latest first", "Karma", "Tier"], rows))


def _aura(ui: Page) -> None:
    with ui.card("The dark aura", "galaxy.dark-aura"):
        ui.hint(
            "At 10,000,000 dark karma, everyone within 3 squares moves 1 darker for each second there."
        )
        characters = everyone(ui)
        sources = {one.id: one for one in characters if karma.has_dark_aura(one)}
        names = {id_: one.name for id_, one in sources.items()} | {"": "NPC, no sheet"}
        with ui.row():
            source = sources.get(ui.choice("Whose aura", names))
            seconds = ui.number("Seconds", 60, low=1)
        others = {one.id: one for one in alive(characters) if one is not source}
        members = [id_ for id_, one in others.items() if one.in_party]
        ticked = ui.checks(
            "Within 3 squares", {id_: one.name for id_, one in others.items()}, members
        )
        near = [others[id_] for id_ in ticked]
        shown = zip(near, karma.dark_aura(source, near[:MOST_SHOWN], seconds), strict=False)
        if near:
            ui.add(
                grid(
                    ["Character", "Karma now", "Karma then"],
                    [(old.name, old.karma, new.karma) for old, new in shown],
                )
            )

        def darken(action: Action) -> None:
            for character in karma.dark_aura(source, near, seconds, table=action.table):
                action.save(character)
            who = ", ".join(character.name for character in near)
            action.report(
                f"{who} spent {counted(seconds, 'second')} in a dark aura",
                f"{signed(-seconds)} karma",
            )

        ui.action(
            "Apply the aura",
            darken,
            look="primary",
            refusal=None if near else "Tick whoever is near.",
        )


def _ghost(ui: Page) -> None:
    with ui.card("Force ghost", "galaxy.force-ghost"):
        character = pick_character(ui)
        ui.hint(
            "A ghost's Force abilities are free, damage passes through, and karma no longer moves toward the dark."
        )
        has = (
            " / ".join(character.classes) or "No class",
            show(character.karma),
            show(character.skill("Wisdom")),
        )
        rows = [
            (
                need[:1].upper() + need[1:],
                value,
                badge("✓ Met", "good") if met else badge("Not yet", "warn"),
            )
            for (need, met), value in zip(
                ghosts.ghost_conditions(character).items(), has, strict=True
            )
        ]
        ui.add(grid(["Needs", "Has", "Check"], rows))
        fallen = replace(character, dead=True)

        def come_back(action: Action) -> None:
            action.save(ghosts.return_as_ghost(fallen, table=action.table))
            action.report(
                f"{character.name} {'returns' if character.dead else 'dies, and returns'}",
                "Force ghost",
            )

        label = "Return as a ghost" if character.dead else "Die and return as a ghost"
        ui.action(
            label,
            come_back,
            look="primary",
            refusal=refusal(lambda: ghosts.return_as_ghost(fallen)),
        )
        with ui.row():
            character_buttons(ui, character)


def _tiers(ui: Page) -> None:
    with ui.card("The tiers", "galaxy.karma-tiers"):
        ui.hint("Only the highest tier reached applies, from its exact value.")
        members = party(ui)[:MOST_SHOWN]
        rows = [
            (
                tag(
                    "span.gx-unbroken",
                    tag("b", tier.name),
                    tag("br"),
                    signed(tier.threshold) if tier.threshold else "",
                ),
                [
                    "; ".join(tier.effects) or "No effects",
                    [badge(one.name) for one in members if karma.karma_tier(one.karma) is tier],
                ],
            )
            for tier in reversed(karma.TIERS)
        ]
        ui.add(grid(["Tier", "Effects"], rows))
        house_rule(ui, karma.REGENERATION)
