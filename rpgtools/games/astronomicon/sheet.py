"""A character laid out against the GM's lists: for the screen, for paper and for a chat."""

from dataclasses import dataclass

from markupsafe import Markup

from ...core.markup import framed, grid, html, tag
from .character import Character
from .earning import BOXES
from .lists import FREE_POOL, TRAIT_KINDS, Attribute, Lists


def boxes_html(ticked: int) -> Markup:
    """A Skill's three boxes."""
    filled = min(ticked, BOXES)
    return tag(
        "span.fail-boxes",
        "◆" * filled + "◇" * (BOXES - filled),
        role="img",
        aria_label=f"{filled} of 3 boxes",
    )


@dataclass(frozen=True)
class Sheet:
    """A character's sheet. `str` gives it as text, and a notebook shows it as tables."""

    character: Character
    lists: Lists

    def _facts(self) -> dict[str, str]:
        who = self.character
        facts = {"Faction": who.faction, "Home planet": who.planet, "Humanity": str(who.humanity)}
        facts |= {
            "Astronomicon Points": str(who.astronomicon_points),
            FREE_POOL: f"{who.pool(FREE_POOL)} UP",
        }
        return {label: text for label, text in facts.items() if text}

    def _belongings(self) -> dict[str, str]:
        who = self.character
        parts = {
            f"{word}s": "\n".join(
                ": ".join(filter(None, [t.name, t.note])) for t in who.traits if t.kind == kind
            )
            for kind, word in TRAIT_KINDS.items()
        }
        listed = {FREE_POOL, *(entry.name for entry in self.lists.rated)}
        unlisted = [
            f"{name} {level}" for name, level in who.levels.items() if level and name not in listed
        ]
        unlisted += [
            f"{name} pool {points} UP"
            for name, points in who.pools.items()
            if points and name not in listed
        ]
        parts |= {
            "Dichotomy": who.dichotomy,
            "Equipment": who.equipment,
            "Allies": who.allies,
            "Notes": who.notes,
        }
        parts["No longer on the lists"] = ", ".join(unlisted)
        return {label: text for label, text in parts.items() if text}

    def _section(self, attribute: Attribute) -> Markup:
        who = self.character
        rows = [
            (
                [skill.starred, tag("small", " Secondary") if skill.secondary else None],
                tag("b", who.level(skill.name)),
                tag("span", "☑", role="img", aria_label="Marked")
                if skill.name in who.marks
                else tag("span", "☐", role="img", aria_label="Not marked"),
                boxes_html(who.boxes.get(skill.name, 0)),
            )
            for skill in self.lists.under(attribute.name)
        ]
        title = tag("span", attribute.name, " ", tag("b", who.level(attribute.name)))
        head = tag("h3", title, " ", tag("small", who.pool(attribute.name), " UP"))
        return tag(
            "section", head, grid(["Skill", "Level", "Mark", "Fails"], rows) if rows else None
        )

    def html(self) -> Markup:
        """The whole sheet."""

        def labelled(parts: dict[str, str]) -> Markup:
            return tag(
                "dl",
                (
                    tag("div", tag("dt", label), " ", tag("dd", text))
                    for label, text in parts.items()
                ),
            )

        starred = any(skill.special for skill in self.lists.skills)
        return tag(
            "div.points-sheet",
            tag("h2", self.character.name),
            labelled(self._facts()),
            tag("div.sections", map(self._section, self.lists.attributes)),
            tag("p.hint", "* Special Skill") if starred else None,
            html(
                tag("div.belongings", labelled(self._belongings())) if self._belongings() else None
            ),
        )

    def __str__(self) -> str:
        who = self.character
        lines = [who.name, " · ".join(f"{label}: {text}" for label, text in self._facts().items())]
        for attribute in self.lists.attributes:
            name = attribute.name
            skills = [
                f"{s.starred} {who.level(s.name)}"
                for s in self.lists.under(name)
                if who.level(s.name)
            ]
            lines.append(
                ": ".join(
                    filter(
                        None, [f"{name} {who.level(name)} ({who.pool(name)} UP)", ", ".join(skills)]
                    )
                )
            )
        lines += [
            f"{label}: {'; '.join(text.splitlines())}" for label, text in self._belongings().items()
        ]
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        return framed(self.html())
