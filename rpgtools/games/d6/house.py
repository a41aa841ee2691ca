"""The decisions that D6 tables make differently."""

from ...core.house import HouseRule

AUTOMATIC = HouseRule(
    "d6.automatic",
    "d6.opposed-roll",
    "Do low upgrades succeed without a roll?",
    {"off": "No: every upgrade is rolled", "up-to-5d": "Yes, when the new code is 5D or less"},
    "The written method rolls for everything. A later notice from SWO's staff waives the roll up "
    "to 5D; it is not part of that text, so it is off by default. Prices and session limits are "
    "the same either way.",
)
REFUND_FLOOR = HouseRule(
    "d6.refund-floor",
    "d6.refund",
    "Can a failed attempt cost less than 1 CP?",
    {"off": "Yes: half always comes back", "on": "No: every attempt costs at least 1 CP"},
    "The original sets a lowest price of 1 CP and also returns half of a failed attempt, without "
    "saying which wins. By default the minimum is on the price, and the refund is a plain half of "
    "it.",
)
POWER_SURCHARGE = HouseRule(
    "d6.power-surcharge",
    "d6.power-cost",
    "Which powers beneath a Force power add to its price?",
    {"all": "All of them, at any depth", "direct": "Only those directly beneath it"},
    "The original charges for the powers below without saying how far down to look. A gain lifts "
    "all of them, so by default all of them are paid for.",
)
MAXIMUM = HouseRule(
    "d6.maximum",
    "d6.attribute-cost",
    "Can an attribute pass its maximum?",
    {"soft": "Yes: the maximum is only what the GM rolls", "hard": "No: it stops there"},
    "The original uses a maximum only as the GM's dice and never forbids passing it, though the "
    "word suggests a limit. By default the worsening odds are the only brake.",
)
ADVANCED_FOLLOW = HouseRule(
    "d6.advanced-follow-attribute",
    "d6.cascade",
    "Do advanced skills rise with their attribute?",
    {"yes": "Yes, like any other skill", "no": "No: they stay put, and never block it"},
    "The original lifts everything under an attribute and makes no exception, which is the "
    "default. In many D6 games an advanced skill stands apart from its attribute.",
)
VITALS_PER_SESSION = HouseRule(
    "d6.vitals-per-session",
    "d6.initiative",
    "How often can Health and Initiative be raised in a session?",
    {"once": "Once each, in three attempts at most", "unlimited": "As often as the CP last"},
    "The original words its session limits for items with die codes, and is silent on these two. "
    "By default one set of limits covers the whole sheet.",
)
