"""The preview of one character on the Import tab: what was read, what was not, and what saving would change."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import count, islice

from .....core.markup import Content, grid, html, tag
from .....core.numbers import counted, show
from .....games.d6 import Item, Sheet, Species, with_species
from .....games.d6.opposed import HUMAN_MAXIMUM
from .....games.d6.sheets import Difference, Found, Question, differences, updated
from ....kit import Page, badge
from ..fields import attributes_of, code_field

MOST_ITEMS = 2000
MOST_NOTES = 200_000

_LONGEST_SHOWN = 1000
_TYPE_THEM = "Type its maximums"
_NEW, _LEAVE = "Add as new", "Leave out"


@dataclass(frozen=True)
class Arrival:
    """What saving does for one character: the `sheet` to save if any, over the `old` one, and a typed `species`."""

    sheet: Sheet | None
    old: Sheet | None = None
    species: Species | None = None
    differences: tuple[Difference, ...] = ()

    @property
    def fault(self) -> str:
        """Why the sheet is too large to save, if it is."""
        if self.sheet and any(islice(self.sheet.walk(), MOST_ITEMS, None)):
            return f"{self.sheet.name} has over {show(MOST_ITEMS)} skills, the most that a saved sheet can hold."
        if self.sheet and sum(map(len, self.sheet.notes)) > MOST_NOTES:
            return f"{self.sheet.name} has over {show(MOST_NOTES)} letters of notes. Paste the sheet without them."
        return ""


def described(holder: Species | Sheet) -> str:
    """Maximums in a line."""
    return " · ".join(f"{name} {code}" for name, code in holder.maximums.items())


def _key(name: str) -> str:
    return name.casefold().replace("’", "'")


def _short(text: str) -> str:
    return text if len(text) <= _LONGEST_SHOWN else f"{text[:_LONGEST_SHOWN]}…"


def draw_unread(ui: Page, lines: Sequence[str]) -> None:
    """Lines that were not read."""
    for line in ui.some(lines, 30):
        ui.add(tag("div.unread", _short(line)))


def _listed(items: Sequence[Item]) -> Content:
    return html(", ").join(
        html(
            "(A) " * (item.kind == "advanced"),
            f"{item.name}\xa0",
            tag("b", str(item.code)),
            [" (", _listed(item.children), ")"] if item.children else None,
        )
        for item in items[:MOST_ITEMS]
    )


class Importer:
    """Draws each character's card, and keeps two of them from taking one name or one saved sheet."""

    def __init__(self, ui: Page, scope: str, species: Iterable[Species]) -> None:
        self.ui, self.scope = ui, scope
        self.species = {one.name: one for one in species}
        self.unclaimed = {_key(sheet.name): sheet for sheet in ui.campaign.all(Sheet)}
        self.taken = set(self.unclaimed)
        self.numbers: dict[str, count[int]] = {}

    def _added(self, sheet: Sheet, species: Species | None = None) -> Arrival:
        name = sheet.name
        while _key(name) in self.taken:
            name = f"{sheet.name} ({next(self.numbers.setdefault(sheet.name, count(2)))})"
        self.taken.add(_key(name))
        return Arrival(replace(sheet, name=name), species=species)

    def _updated(
        self, old: Sheet, found: Found, keep: bool = False, species: Species | None = None
    ) -> Arrival:
        del self.unclaimed[_key(old.name)]
        new = updated(old, found, keep_missing=keep)
        return Arrival(new, old, species, differences(old, new))

    def unasked(self, found: Found) -> Arrival:
        """What becomes of a character whose card is not shown."""
        old = self.unclaimed.get(_key(found.sheet.name))
        return self._updated(old, found) if old else self._added(found.sheet)

    def draw(self, at: int, found: Found) -> Arrival:
        """Draw a character's card."""
        ui, key = self.ui, f"{self.scope}card/{at}"
        with ui.card(_short(found.sheet.name), key=key):
            with ui.row():
                stated = found.sheet.name if "name" in found.stated else ""
                name = (
                    ui.text("Name", stated[:200], hint="None was found") or found.sheet.name[:200]
                )
                old = self.unclaimed.get(_key(name))
                plan = ui.choice(
                    "On saving", [*([f"Update {old.name}"] if old else []), _NEW, _LEAVE]
                )
            if plan == _LEAVE:
                return Arrival(None)
            old = None if plan == _NEW else old
            found, species = self._ask(replace(found, sheet=replace(found.sheet, name=name)), old)
            if old:
                arrival = self._draw_update(old, found, species)
            else:
                arrival = self._added(found.sheet, species)
                if arrival.sheet and arrival.sheet.name != name:
                    ui.hint(f"There is already a {name}, so this one becomes {arrival.sheet.name}.")
            self._draw_reading(found)
            if arrival.fault:
                ui.note(arrival.fault, "bad")
            return arrival
        return Arrival(None)

    def _ask(self, found: Found, old: Sheet | None) -> tuple[Found, Species | None]:
        """Put the questions that a saved sheet does not already answer."""
        same_species = (
            old and old.species and found.sheet.species.casefold() in ("", old.species.casefold())
        )
        settled = {"species": same_species, "rank": old and old.rank}
        questions = [question for question in found.questions if not settled.get(question.about)]
        typed = None
        if questions:
            self.ui.add(
                tag(
                    "h3",
                    "The sheet does not say",
                    badge(counted(len(questions), "question"), "warn"),
                )
            )
        for question in self.ui.some(questions):
            if question.about == "species":
                found, typed = self._ask_species(found, question)
            else:
                self.ui.choice(
                    question.text, question.options, question.answer, key=self.scope + question.key
                )
        return found, typed

    def _ask_species(self, found: Found, question: Question) -> tuple[Found, Species | None]:
        ui, sheet = self.ui, found.sheet
        answer = ui.choice(question.text, [question.options[0], _TYPE_THEM, *question.options[1:]])
        if answer == question.options[0]:
            return found, None
        typed = None
        species = self.species.get(answer, Species(answer))
        if answer == _TYPE_THEM:
            with ui.row(), ui.scope("maximums"):
                name = sheet.species or ui.text("Species' name", required=True)
                maximums = {
                    item.name: code_field(ui, item.name, HUMAN_MAXIMUM)
                    for item in attributes_of(sheet)[:20]
                }
            species = Species(name, maximums)
            typed = (
                None if name.casefold() in {"human", *map(str.casefold, self.species)} else species
            )
        sheet = with_species(sheet, replace(species, name=sheet.species or species.name))
        return replace(found, sheet=sheet, stated=found.stated | {"species", "maximums"}), typed

    def _draw_update(self, old: Sheet, found: Found, species: Species | None) -> Arrival:
        ui = self.ui
        ui.heading("Changes to the saved sheet")
        loses = any(not change.after for change in differences(old, updated(old, found)))
        arrival = self._updated(
            old, found, loses and ui.check("Keep what the new sheet lacks"), species
        )
        if not arrival.differences:
            ui.note("Nothing has changed.", "good")
            return replace(arrival, sheet=None)
        rows = [
            (d.what, _short(d.before) or "—", _short(d.after) or "removed")
            for d in arrival.differences
        ]
        ui.add(grid(("What", "Saved", "New"), ui.some(rows, 40)))
        if old.session:
            ui.note(
                f"{old.name}'s upgrade session is still open. Its log and its locks stay.", "warn"
            )
        return arrival

    def _draw_reading(self, found: Found) -> None:
        ui, sheet = self.ui, found.sheet
        ui.heading("Read")
        figures: list[tuple[str, Content]] = [
            ("CP", sheet.cp if "cp" in found.stated else "not given"),
            ("Species", sheet.species or None),
            ("Force rank", sheet.rank),
            ("Health", sheet.health),
            ("Initiative", sheet.initiative),
        ]
        ui.stats(*((label, value) for label, value in figures if value is not None))
        heads = [
            (html(item.name, "\xa0", tag("b", str(item.code))), item) for item in sheet.items[:40]
        ]
        ui.add(
            tag(
                "div.sheet-read", grid((), [(head, _listed(item.children)) for head, item in heads])
            )
        )
        if sheet.maximums:
            ui.hint(f"Maximums: {described(sheet)}")
        if sheet.traits:
            ui.hint(f"Traits: {', '.join(trait.name for trait in sheet.traits)}")
        for remark in ui.some(found.remarks):
            ui.note(_short(remark), "warn")
        if found.unread:
            ui.heading("Not read, and kept as notes")
            draw_unread(ui, found.unread)
