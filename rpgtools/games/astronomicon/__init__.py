"""Astronomicon: point buy, and earning and spending Upgrade Points."""

from .character import Calendar, Character, Phase
from .creation import Budget, budgets, creation_faults, finish_creation
from .display import Sheet
from .earning import (
    Outcome,
    change_astronomicon_points,
    close_tactical_phase,
    grant,
    open_tactical_phase,
    record_intelligence_test,
    record_test,
    trade_point,
)
from .lists import FREE_POOL, Attribute, Faction, Listed, Lists, Planet, Skill, Trait, TraitKind
from .pasted import Reading, Section, Unread, read_lists, write_lists
from .spending import Offer, Upgrade, acquire, buy, offers, price, suggest_payment, trait_price

__all__ = [
    "FREE_POOL",
    "Attribute",
    "Budget",
    "Calendar",
    "Character",
    "Faction",
    "Listed",
    "Lists",
    "Offer",
    "Outcome",
    "Phase",
    "Planet",
    "Reading",
    "Section",
    "Sheet",
    "Skill",
    "Trait",
    "TraitKind",
    "Unread",
    "Upgrade",
    "acquire",
    "budgets",
    "buy",
    "change_astronomicon_points",
    "close_tactical_phase",
    "creation_faults",
    "finish_creation",
    "grant",
    "offers",
    "open_tactical_phase",
    "price",
    "read_lists",
    "record_intelligence_test",
    "record_test",
    "suggest_payment",
    "trade_point",
    "trait_price",
    "write_lists",
]
