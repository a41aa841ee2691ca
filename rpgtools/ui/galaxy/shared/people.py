"""The characters, as every galaxy workbook finds, picks and edits them."""

import re
from collections.abc import Iterable

from ....commands.galaxy import SetStory
from ....commands.overriding import LARGEST
from ....core.errors import BadInput
from ....core.markup import Content, tag
from ....core.numbers import parse_number, show
from ....core.table import Modifier
from ....games.galaxy.character import Character
from ....games.galaxy.names import Side
from ....games.galaxy.story import ERAS, Story
from ...catalog import WORKBOOKS
from ...kit import Page, override_number, pick, rename_or_delete, welcome
from .editor import edit_character
from .pieces import badges
from .starter import kit_button

CHARACTER = "character"
"""The key of the chosen character on every galaxy page: `WORKBOOKS["party"].url(character=id)`."""


def party(ui: Page) -> list[Character]:
    """The players' characters, the dead among them."""
    return [character for character in ui.campaign.all(Character) if character.in_party]


def everyone(ui: Page) -> list[Character]:
    """The party, then the NPCs."""
    return sorted(ui.campaign.all(Character), key=lambda character: not character.in_party)


def alive(characters: Iterable[Character]) -> list[Character]:
    """Those who are not dead. A Force ghost is in play, and so among them."""
    return [character for character in characters if not character.dead]


def pick_character(ui: Page, label: str = "Character") -> Character:
    """The page's chosen character. For a second picker, use the kit's `pick`."""
    return pick(ui, label, everyone(ui), key=CHARACTER)


def welcome_party(ui: Page, text: str) -> None:
    """What a page shows while there is no one to play it with."""

    def ways_in() -> None:
        kit_button(ui)
        ui.link("Create a character", WORKBOOKS["party"].url(tab="Create"))

    welcome(ui, text, ways_in)


def _modifier(text: str) -> Modifier:
    found = re.fullmatch(r"([+−-]? ?\d[\d,]*)(?: +(\D.*))?", text)
    trailing = re.fullmatch(r"(.*?\S) *((?:[+−-] ?| )\d[\d,]*)", text)
    if found:
        amount, label = found.groups()
    elif trailing:
        label, amount = trailing.groups()
    else:
        raise BadInput(f"“{text[:40]}” needs a whole number, as in “+5 high ground”.")
    if re.search(r"(?:^|\s)[+−-] ?\d", label or ""):
        raise BadInput("Put a comma between modifiers, as in “+5 high ground, -2 smoke”.")
    if abs(value := int(parse_number(amount))) > LARGEST:
        raise BadInput(f"A modifier can be {show(LARGEST)} at most.")
    return Modifier((label or "modifier").strip(" :"), value)


def read_modifiers(text: str) -> tuple[Modifier, ...]:
    """Read `5`, or `+5 high ground, smoke -2`."""
    if len(text) > 500:
        raise BadInput("Enter at most 500 characters.")
    parts = re.split(r";|(?<!\d),|,(?!\d{3}\b)", text)
    return tuple(_modifier(part.strip()) for part in parts if part.strip())


def modifiers_field(ui: Page, label: str = "Modifiers", *, key: str = "") -> tuple[Modifier, ...]:
    """A field for any extra modifiers, each with its label. Only the GM gives those."""
    if not ui.for_gm:
        return ()
    return ui.parsed(label, "", read_modifiers, key=key, hint="+5 high ground, -2 smoke", wide=True)


def character_buttons(ui: Page, character: Character) -> None:
    """Buttons for a row, which edit a character, override a number, and rename or delete them."""
    with ui.scope(character.id):
        ui.dialog("Edit character", lambda: edit_character(ui, character), title=character.name)
    override_number(ui, character)
    rename_or_delete(ui, character)


def character_menu(ui: Page, character: Character) -> None:
    """`character_buttons`, behind a menu."""
    with ui.menu(name=f"More for {character.name}"):
        character_buttons(ui, character)


def portrait(character: Character) -> Content:
    """A character's initials on a disc, whose rim shows the side of their karma."""
    initials = "".join(word[0] for word in character.name.split()[:2]).upper()
    element = "span.gx-portrait.gx-dark" if character.karma < 0 else "span.gx-portrait"
    return tag(element, initials, aria_hidden="true")


def story_fields(ui: Page) -> None:
    """The era and the party's faction, with a button that saves them."""
    story = ui.campaign.one(Story)
    sides: dict[Side, str] = {"light": "The light side", "dark": "The dark side"}
    with ui.row():
        era = ui.choice("Era", ERAS, story.era)
        faction = ui.text("The party's faction", story.faction, hint="None")
        side = story.faction_side
        if faction:
            side = ui.choice("The faction's side", sides, side)
    ui.do("Save era and faction", SetStory(era, faction, side), look="primary", clear=True)


def story_button(ui: Page) -> None:
    """A button for a dialog that sets the era and the party's faction."""
    ui.dialog("Era and faction", lambda: story_fields(ui))


def status_badges(character: Character) -> Content:
    """Whatever sets a character apart: dead or down, a ghost, famous, or the GM's own."""
    return badges(
        (character.dead, "Dead", "bad"),
        (character.is_down, "Down at 0 Health", "bad"),
        (character.ghost, "Force ghost", "good"),
        (character.famous, "Famous", "warn"),
        (character.played_by_gm, "The GM's", ""),
    )
