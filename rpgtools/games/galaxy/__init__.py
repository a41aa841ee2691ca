"""The galaxy rules: characters, karma and contests here, and the rest in `combat` and `space`."""

from . import combat, maps, space
from . import display as display
from .backgrounds import equip
from .character import Ability, Character, Item, Weapon, proficiency_bonus
from .checks import SkillCheck, skill_check
from .classes import add_class, join_inquisitorius
from .company import TableWarning, adopt_pet, interpreter, table_warnings
from .creation import create_character, place_points
from .experience import (
    award_xp,
    catch_up,
    complete_mission,
    enemy_xp,
    mission_xp,
    party_level,
    start_mission,
    xp_needed,
)
from .ghosts import ghost_conditions, return_as_ghost
from .karma import (
    TIERS,
    KarmaOdds,
    KarmaRoll,
    Tier,
    dark_aura,
    karma_history,
    karma_odds,
    karma_roll,
    karma_tier,
    next_tier,
    regenerate,
    regeneration,
    shift_karma,
)
from .lists import CharacterClass, ClassGroup, Homeworld, Lists, Skill, Species
from .names import SKILLS, Emotion, Side, Size, Trait, WeaponClass
from .proficiency import add_proficiency, check_bonus, reroll_bonus, roll_bonuses
from .rounding import Term
from .sabacc import SabaccGame, play_sabacc, sabacc_odds, sabacc_prize
from .social import OPPOSING, Contest, ContestOdds, contest_odds, social_contest
from .story import Era, Story
from .time_jumps import Fate, JumpPlan, time_jump

__all__ = [
    "OPPOSING",
    "SKILLS",
    "TIERS",
    "Ability",
    "Character",
    "CharacterClass",
    "ClassGroup",
    "Contest",
    "ContestOdds",
    "Emotion",
    "Era",
    "Fate",
    "Homeworld",
    "Item",
    "JumpPlan",
    "KarmaOdds",
    "KarmaRoll",
    "Lists",
    "SabaccGame",
    "Side",
    "Size",
    "Skill",
    "SkillCheck",
    "Species",
    "Story",
    "TableWarning",
    "Term",
    "Tier",
    "Trait",
    "Weapon",
    "WeaponClass",
    "add_class",
    "add_proficiency",
    "adopt_pet",
    "award_xp",
    "catch_up",
    "check_bonus",
    "combat",
    "complete_mission",
    "contest_odds",
    "create_character",
    "dark_aura",
    "enemy_xp",
    "equip",
    "ghost_conditions",
    "interpreter",
    "join_inquisitorius",
    "karma_history",
    "karma_odds",
    "karma_roll",
    "karma_tier",
    "maps",
    "mission_xp",
    "next_tier",
    "party_level",
    "place_points",
    "play_sabacc",
    "proficiency_bonus",
    "regenerate",
    "regeneration",
    "reroll_bonus",
    "return_as_ghost",
    "roll_bonuses",
    "sabacc_odds",
    "sabacc_prize",
    "shift_karma",
    "skill_check",
    "social_contest",
    "space",
    "start_mission",
    "table_warnings",
    "time_jump",
    "xp_needed",
]
