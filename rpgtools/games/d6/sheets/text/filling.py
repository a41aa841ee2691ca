"""Stage 5, writing a block into a draft: its name, its attributes, then all else in order."""

import re

from .....core.numbers import counted
from ...code import Code
from ...sheet import ATTRIBUTES, Kind
from ..draft import Draft
from ..literals import revealed
from ..node import Node
from ..words import Dice, misspelt_attribute, pattern
from .attributes import attribute_called, find_attributes
from .blocks import Block
from .pieces import REMARK, Piece
from .skills import Placer
from .titles import Title, likeliest_title, split_title

_LABELLED = re.compile(r"[^:]{1,30}:|move\b", re.IGNORECASE)
_SPECIES_LABEL = pattern(r"attribute dice")
_TYPICAL = pattern(r"(?:an? |the )?(?:typical|average|standard|common|generic|sample|adult)\b ?")


def _name(block: Block, draft: Draft) -> Title | None:
    """Name the draft before any question is asked about it."""
    if not block.title:
        return None
    if block.title.role == "field":
        draft.set(block.title.key, block.title.value)
        return None
    title = split_title(block.title, "species" in [piece.key for piece in block.pieces])
    draft.set("name", title.name)
    if title.species:
        draft.set("species", title.species)
    return title


def _has_species_label(block: Block) -> bool:
    return any(piece.role == "text" and _SPECIES_LABEL.match(piece.text) for piece in block.pieces)


def _is_species(block: Block, kinds: dict[Piece, Kind]) -> bool:
    """Whether a block is only a species: ranges, with no skill straight after any of them."""
    coded = [piece for piece, kind in kinds.items() if piece.dice and kind == "attribute"]
    ranged = {piece.key for piece in coded if piece.ranged}
    fixed = [piece for piece in coded if not piece.ranged]
    if not ranged or 2 * len(fixed) > len(ranged) or any(piece.key in ranged for piece in fixed):
        return False
    if _has_species_label(block):
        return True
    follows_a_range = False
    for piece in block.pieces:
        if piece.role == "field" and piece.key == "cp":
            return False
        if follows_a_range and piece.name.usual and piece.dice and not piece.dice.sign:
            return False
        if piece.role != "list":
            follows_a_range = piece.ranged
    return True


def _species_name(block: Block, draft: Draft) -> str:
    """The species whose ranges share a block with one of its members."""
    if stated := draft.fields.get("species"):
        return str(stated)
    name = str(draft.fields.get("name", ""))
    typical = _TYPICAL.match(name)
    if not (typical or _has_species_label(block)):
        return ""
    if best := likeliest_title(block.preamble):
        above = split_title(block.preamble[best[1]], True).name
        is_only_typical = typical and typical[0] == name
        if is_only_typical or above.casefold().removesuffix("s") in name.casefold():
            return above
    return name[typical.end() :] if typical else name


def _write_attributes(
    block: Block, kinds: dict[Piece, Kind], ranges: int, all_stats: bool, draft: Draft
) -> dict[Piece, Node | None]:
    """Write in the attributes and maximums. One that is only a range or a name has no node."""
    own_codes = {piece.key for piece in kinds if piece.dice and piece.dice.most is None}
    with_dice = {piece.key for piece in kinds if piece.dice}
    heads: dict[Piece, Node | None] = dict.fromkeys(kinds)
    for piece, kind in kinds.items():
        name, dice = attribute_called(piece), piece.dice
        if piece.most is not None:
            draft.maximums.setdefault(name, Code(piece.most))
        if not dice:
            if piece.key in with_dice or (all_stats and piece.key in ATTRIBUTES):
                heads[piece] = draft.attribute(name, None, kind)
            continue
        if dice.most is not None and ranges == 1 and own_codes and piece.key not in own_codes:
            draft.remarks.append(f"{name} has two codes, “{piece.note}”. The first is used.")
        elif dice.most is not None:
            draft.maximums.setdefault(name, Code(dice.most))
            if piece.key in own_codes:
                continue
        code = Dice(dice.pips) if dice.sign or dice.most is not None else dice
        node = heads[piece] = draft.attribute(name, code, kind, piece.text)
        if piece.extras:
            node.extras = piece.extras
    if ranges > 1 and own_codes:
        draft.also_species = _species_name(block, draft)
    return heads


def _fill_species(block: Block, kinds: dict[Piece, Kind], draft: Draft) -> None:
    for piece in block.pieces:
        draft.lines = piece.line.numbers
        if piece.dice and (kinds.get(piece) == "attribute" or (piece in kinds and piece.ranged)):
            most = piece.dice.pips if piece.dice.most is None else piece.dice.most
            draft.maximums.setdefault(attribute_called(piece), Code(most))
            draft.used.append(draft.lines)
        elif piece.role == "field" and piece.key in ("name", "species"):
            _field(piece, draft)
        elif piece is not block.title:
            draft.note(piece.note)


def _field(piece: Piece, draft: Draft) -> None:
    if draft.set(piece.key, piece.value):
        draft.used.append(draft.lines)
    else:
        draft.note(piece.note)


def _leads(piece: Piece, following: Piece | None) -> bool:
    """Whether a skill with no dice is followed by a specialization of its own."""
    if not following or following.role != "entry" or following.key:
        return False
    return following.line.depth > piece.line.depth or "specialization" in following.name.marks


def _drop_dashes(entries: list[Piece]) -> None:
    """`Dodge -4D` is a penalty only on a sheet that also has bonuses. Elsewhere it is a dash."""
    signed = [piece for piece in entries if piece.dice and piece.dice.sign]
    if all(piece.dice and piece.dice.sign == "-" for piece in signed):
        for piece in signed:
            piece.dice = piece.dice and Dice(piece.dice.pips)


def _fill_character(block: Block, placer: Placer, title: Title | None, draft: Draft) -> None:
    pieces, heads = block.pieces, placer.heads
    for after, piece in enumerate(pieces, 1):
        role = piece.role
        draft.lines = piece.line.numbers
        if piece is block.title and title:
            if title.note:
                draft.note(title.note)
        elif piece in heads:
            placer.pass_attribute(piece)
            if heads[piece] or piece.dice:
                draft.used.append(draft.lines)
            else:
                draft.remarks.append(f"{attribute_called(piece)} has no dice, so it is left out.")
                draft.note(piece.note)
        elif role == "entry":
            if piece.dice:
                is_item = piece.dice.most is None
            else:
                is_item = _leads(piece, pieces[after] if after < len(pieces) else None)
            if is_item:
                placer.place(piece)
            else:
                draft.note(piece.note)
        elif role == "field":
            placer.pass_label()
            _field(piece, draft)
        elif role in ("text", "title"):
            if piece.key != REMARK and _LABELLED.match(piece.text):
                placer.pass_label()
            draft.note(piece.note)
        elif role == "log":
            draft.log.update(draft.lines)
        else:
            draft.used.append(draft.lines)
            if role == "list":
                placer.pass_heading(piece)
    if draft.log:
        lines = counted(len(draft.log), "line")
        draft.remarks.append(
            f"A session's log, of {lines}, is no part of the sheet and is left out."
        )


def fill(block: Block, draft: Draft) -> Title | None:
    """Write a block into a draft, and give its title unless that was a labelled field."""
    title = _name(block, draft)
    if block.title:
        draft.used.append(block.title.line.numbers)
    entries = [
        piece for piece in block.pieces if piece.role == "entry" and piece is not block.title
    ]
    all_stats = [piece.dice for piece in block.pieces if piece.role == "all" and piece.dice]
    kinds = find_attributes(entries, bool(all_stats), draft)
    for piece in kinds:
        if piece.key and misspelt_attribute(piece.name.whole):
            draft.remarks.append(f"“{revealed(piece.name.whole)}” is read as {piece.key}.")
    ranges = len([piece for piece in kinds if piece.dice and piece.dice.most is not None])
    if ranges and not all_stats and _is_species(block, kinds):
        if title and title.note:
            draft.note(title.note)
        _fill_species(block, kinds, draft)
        return title
    placer = Placer(_write_attributes(block, kinds, ranges, bool(all_stats), draft), draft)
    for dice in all_stats:
        draft.all_attributes(dice)
    placer.find_layout(entries, bool(all_stats))
    _drop_dashes(entries)
    _fill_character(block, placer, title, draft)
    return title
