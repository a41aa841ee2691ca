"""What the lines so far have established."""

from dataclasses import dataclass, fields
from functools import lru_cache
from typing import Any, Literal

from ...sheet import FORCE_ATTRIBUTES

Form = Literal["plain", "bracketed", "dice first"]
"""`Dodge 4D`, `Dodge (4D)` or `4D Dodge`."""


@dataclass(frozen=True, slots=True, eq=False)
class Context:
    """What the text so far says about the dice that come next.

    Attributes:
        gear: They are under a heading such as Equipment.
        may_resume: That gear was a single line, so a usual skill after it is the sheet going on.
        after_prose: A paragraph of prose has come between them and the last stat.
        sentence: The line before stopped inside a sentence, perhaps on a word such as `the`.
        after_title: The line before could be a name.
        past_skills: A label such as Move, or some gear, has come since the last attribute.
        opener: The first name that had dice.
        attribute: The last attribute.
        form: How it was written.
        lower_case: Whether it had no capitals.
        in_a_row: How many attributes have come with no skill between them, up to two.
        in_skills: They are in one list of skills that follows all the attributes.
    """

    gear: bool = False
    may_resume: bool = False
    after_prose: bool = False
    sentence: Literal["", "open", "dangling"] = ""
    after_title: bool = False
    past_skills: bool = False
    opener: str = ""
    attribute: str = ""
    form: Form = "plain"
    lower_case: bool = False
    in_a_row: int = 0
    in_skills: bool = False


START = Context()
_one_of_each = lru_cache(maxsize=4096)(Context)


@lru_cache(maxsize=4096)
def changed(context: Context, **changes: Any) -> Context:
    """A context with some changes. Equal ones are one object, which makes a quick key."""
    values = [changes.get(field.name, getattr(context, field.name)) for field in fields(context)]
    return _one_of_each(*values)


@lru_cache(maxsize=4096)
def after_attribute(context: Context, attribute: str, written: str, form: Form) -> Context:
    """The context after an attribute. Any but the Force's puts an end to what came before."""
    opener = context.opener or written
    if attribute in FORCE_ATTRIBUTES:
        return changed(context, opener=opener, past_skills=False)
    return changed(
        START,
        opener=opener,
        attribute=attribute,
        form=form,
        lower_case=written.islower(),
        in_a_row=min(context.in_a_row + 1, 2),
    )


def after_skill(context: Context, written: str) -> Context:
    """The context after a skill."""
    return changed(context, opener=context.opener or written, in_a_row=0, after_prose=False)
