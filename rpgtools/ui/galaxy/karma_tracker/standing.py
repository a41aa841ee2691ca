"""The Karma and Tiers tabs: where everyone stands, and the roll that moves them."""

from ....commands import ref
from ....commands.galaxy import Regenerate, RollKarma
from ....core.markup import Content, grid, tag
from ....core.numbers import about, percent, show, signed
from ....games.galaxy import karma
from ....games.galaxy.character import Character
from ....games.galaxy.names import EMOTIONS, Emotion, Side
from ...kit import Page, badge, house_rule, refusal
from ..shared.people import character_menu, party, pick_character
from .cast import MOST_SHOWN, no_one_yet, shown
from .gauge import gauge


def karma_panel(ui: Page) -> None:
    """The Rage and Serenity rolls, the party on a gauge, and the chosen character's tier."""
    if no_one_yet(ui):
        return
    with ui.columns():
        with ui.card("Roll karma", "galaxy.karma-roll"):
            with ui.box("div.gx-toolbar"):
                character = pick_character(ui)
                character_menu(ui, character)
            with ui.box("div.gx-pair"):
                for emotion in EMOTIONS:
                    with ui.box("div.stack"):
                        _roll_button(ui, character, emotion)
        with ui.card("The party", "galaxy.karma-tiers"):
            ui.add(gauge(shown(ui), character))
            ui.hint(
                "Tap a row to choose. "
                "The scale runs in powers of ten, and its notches are the tiers."
            )
    with ui.card(f"Where {character.name} stands", "galaxy.karma-tiers", key="standing"):
        _standing(ui, character)


def _roll_button(ui: Page, character: Character, emotion: Emotion) -> None:
    look = "danger" if emotion == "Rage" else "primary"
    ui.do(emotion, RollKarma(ref(character), emotion), look=look, name=f"Roll {emotion}")
    odds = ui.cached(karma.karma_odds, character, emotion)
    least, most = odds.change.lowest, odds.change.highest
    if emotion == "Rage":
        least, most = most, least
    skill = character.skill(emotion)
    dice = f"1d20 × {show(skill)}" if skill > 0 else "1d20, with no skill"
    if most:
        change = (dice, f"{signed(least)} to {signed(most)}", f"average {about(odds.change.mean)}")
    else:
        change = (dice, "No change", "a ghost has no penalties")
    ui.stats(change, ("Chance of a new tier", percent(odds.new_tier)))


def _way_to_next_tier(character: Character, toward: Side) -> tuple[str, Content, Content]:
    label = f"Toward the {toward}"
    found = karma.next_tier(character.karma, toward)
    if not found:
        return label, "The last tier", None
    tier, distance = found
    return label, distance, f"to {tier.name}" if tier.threshold else "to lose the tier"


def _standing(ui: Page, character: Character) -> None:
    tier = karma.karma_tier(character.karma)
    ui.stats(
        ("Karma", character.karma, tier.name),
        _way_to_next_tier(character, "dark"),
        _way_to_next_tier(character, "light"),
    )
    if tier.effects:
        effects = "; ".join(tier.effects)
        ui.note(f"{tier.name}: {effects}. Attacks and turns take this in by themselves.")
    else:
        ui.hint("Karma has no effect until it reaches 100,000 on either side.")
    if tier.regeneration:
        ui.dialog("Regenerate", lambda: _regenerate(ui, character))


def _regenerate(ui: Page, character: Character) -> None:
    turns = ui.number("Turns", 5, low=1)
    ui.stats(
        ("Each turn", karma.regeneration(character.karma, house=ui.house)),
        ("Health now", character.health, f"of {show(character.max_health)}"),
        ("Health then", karma.regenerate(character, turns, house=ui.house).health),
    )
    refused = refusal(lambda: karma.check_regenerates(character))
    ui.do("Regain Health", Regenerate(ref(character), turns), look="primary", refusal=refused)


def tiers_panel(ui: Page) -> None:
    """Every tier with its effects, and who is in it."""
    with ui.card("The tiers", "galaxy.karma-tiers"):
        ui.hint("Only the highest tier reached applies, from its exact value.")
        members = party(ui)[:MOST_SHOWN]
        rows = []
        for tier in reversed(karma.TIERS):
            threshold = signed(tier.threshold) if tier.threshold else ""
            name = tag("span.gx-unbroken", tag("b", tier.name), tag("br"), threshold)
            in_it = [badge(one.name) for one in members if karma.karma_tier(one.karma) is tier]
            rows.append((name, ["; ".join(tier.effects) or "No effects", in_it]))
        ui.add(grid(["Tier", "Effects"], rows))
        house_rule(ui, karma.REGENERATION)
