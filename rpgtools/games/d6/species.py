"""A sheet's maximums: those that follow its species, and those that are its own."""

from collections.abc import Sequence
from dataclasses import replace

from ...reading.text import folded, plain
from .code import Code
from .opposed import HUMAN_MAXIMUM
from .sheet import Sheet, Species
from .tree import same


def with_species(sheet: Sheet, species: Species | None) -> Sheet:
    """The sheet with a species' name and maximums, or a human's."""
    species = species or Species("Human")
    return replace(sheet, species=species.name, maximums=dict(species.maximums), own_maximums=())


def with_maximum(sheet: Sheet, attribute: str, maximum: Code) -> Sheet:
    """The sheet with a maximum of its own for one attribute."""
    others = {name: code for name, code in sheet.maximums.items() if not same(name, attribute)}
    return replace(sheet, maximums={**others, attribute: maximum})


def rule_maximum(sheet: Sheet, attribute: str, maximum: Code, species: Species | None) -> Sheet:
    """The sheet with the GM's maximum for one attribute, which outlasts changes to its species.

    Setting it to what `species` has makes it follow the species again.
    """
    own = tuple(name for name in sheet.own_maximums if not same(name, attribute))
    if maximum != species_maximum(species, attribute):
        own = (*own, attribute)
    return replace(with_maximum(sheet, attribute, maximum), own_maximums=own)


def species_maximum(species: Species | None, attribute: str) -> Code:
    """A species' maximum for an attribute, or a human's where it has none."""
    for name, code in species.maximums.items() if species else ():
        if same(name, attribute):
            return code
    return HUMAN_MAXIMUM


def own_maximums(sheet: Sheet, species: Species | None) -> list[str]:
    """The attributes whose maximum on this sheet does not follow its species."""
    ruled = {folded(name) for name in sheet.own_maximums}
    return [
        name
        for name, code in sheet.maximums.items()
        if folded(name) in ruled or code != species_maximum(species, name)
    ]


def species_key(name: str) -> str:
    """What the spellings and the plural of a species' name share.

    >>> [species_key(name) for name in ("Twi'leks", "twi’lek", "Wolfmen", "Wolfman")]
    ['twilek', 'twilek', 'wolfman', 'wolfman']
    """
    key = plain(name)
    if key.endswith("men"):
        return key.removesuffix("men") + "man"
    return key.rstrip("es").replace("y", "i") or key


def same_species(name: str, other: str) -> bool:
    """Whether two names are one species', as are `Twi'leks` and `twi’lek`."""
    return same(name, other) or species_key(name) == species_key(other) != ""


def species_of(sheet: Sheet, known: Sequence[Species]) -> Species | None:
    """The sheet's species among these. Its exact name comes before another spelling."""
    for matches in (same, same_species):
        for species in known:
            if matches(species.name, sheet.species):
                return species
    return None


def follow_species(sheet: Sheet, old: Species | None, new: Species) -> Sheet:
    """A sheet after a species is added or edited.

    A maximum stays if the GM set it, or if it did not come from the species as it was.
    """
    if not same_species(sheet.species, (old or new).name):
        return sheet
    inherited = {folded(name): code for name, code in old.maximums.items()} if old else {}
    own = {folded(name) for name in sheet.own_maximums}
    followed = replace(sheet, maximums=dict(new.maximums))
    if not same_species(sheet.species, new.name) or (old and sheet.species == old.name):
        followed = replace(followed, species=new.name)
    for name, code in sheet.maximums.items():
        if folded(name) in own or inherited.get(folded(name)) != code:
            followed = with_maximum(followed, name, code)
    return followed
