"""Which commands the players see in their list of rolls. Any that is not named here, they do not.

A test fails until a new command is put in one table or the other.
"""

from ...commands import galaxy
from . import ground_attacks, ground_deeds, sheet_rolls, space_rolls
from .happening import Wording

WORDINGS: dict[str, Wording] = {
    "AddNote": sheet_rolls.shared_note,
    "RollDice": sheet_rolls.by_a_player,
    "astronomicon.RecordTest": sheet_rolls.players_own,
    "astronomicon.RecordIntelligenceTest": sheet_rolls.players_own,
    "d6.Learn": sheet_rolls.players_own,
    "d6.RollItem": sheet_rolls.players_own,
    "d6.RollVital": sheet_rolls.players_own,
    "d6.RunWishes": sheet_rolls.players_own,
    "d6.RollUpgrade": sheet_rolls.upgrade,
    "ladders.RollPool": sheet_rolls.players_own,
    "ladders.Place": sheet_rolls.players_own,
    "ladders.StepResult": sheet_rolls.players_own,
    "ladders.StepDie": sheet_rolls.players_own,
    "ladders.StepProperty": sheet_rolls.players_own,
    "ladders.AddProperty": sheet_rolls.players_own,
    "ladders.RemoveProperty": sheet_rolls.players_own,
    "galaxy.CallForHelp": sheet_rolls.players_own,
    "galaxy.Exert": sheet_rolls.players_own,
    "galaxy.RerollBonus": sheet_rolls.players_own,
    "galaxy.RollBlock": sheet_rolls.players_own,
    "galaxy.RollBonuses": sheet_rolls.players_own,
    "galaxy.RollKarma": sheet_rolls.players_own,
    "galaxy.RollSkill": sheet_rolls.players_own,
    "galaxy.RollStation": sheet_rolls.players_own,
    "galaxy.Heal": sheet_rolls.healing,
    "galaxy.PlaySabacc": sheet_rolls.sabacc,
    "galaxy.RollAttack": sheet_rolls.lone_attack,
    "galaxy.RollContest": sheet_rolls.contest,
    "galaxy.RollWithSkills": sheet_rolls.expression,
    "galaxy.DealDamage": ground_attacks.damage,
    "galaxy.MakeAttack": ground_attacks.attack,
    "galaxy.TakeGroupTurn": ground_attacks.group_turn,
    "galaxy.ExertInFight": ground_deeds.deed(galaxy.ExertInFight, "makes an effort"),
    "galaxy.FinishMove": ground_deeds.sneak(galaxy.FinishMove),
    "galaxy.Flee": ground_deeds.deed(galaxy.Flee, "flees"),
    "galaxy.HealInFight": ground_deeds.healing,
    "galaxy.MoveTo": ground_deeds.sneak(galaxy.MoveTo),
    "galaxy.PickUp": ground_deeds.lifting,
    "galaxy.RollMove": ground_deeds.move,
    "galaxy.TakeCover": ground_deeds.deed(galaxy.TakeCover, "takes cover"),
    "galaxy.AnswerHail": space_rolls.hail,
    "galaxy.FireBroadside": space_rolls.broadside,
    "galaxy.FireGuns": space_rolls.gunnery,
    "galaxy.FireVessel": space_rolls.vessel_fire,
    "galaxy.Fly": space_rolls.flight,
    "galaxy.MoveShip": space_rolls.ship_move,
    "galaxy.RepairShip": space_rolls.repair,
    "galaxy.ResistBeam": space_rolls.tractor_beam,
    "galaxy.RollEscape": space_rolls.escape,
    "galaxy.StrikeShip": space_rolls.strike,
}
"""By a command's name in the journal, how it is worded for the players, if it is at all."""

_PRIVATE = {
    "": """
        AddSamples ChangeSeat ChooseGame Delete EditNight EndNight GiveReason HideEntry OfferSeat
        Override Redo Rename RenameCampaign RenewSeat RevealEntry SeatEach SetHouseRule
        SetTableRules StartNight TakeBack TakeSeatAway Undo
        ApproveRequest BringD6Sheet BringGalaxySheet BringHero DeclineRequest FileRequest
        WithdrawRequest
    """,
    "astronomicon.": """
        BeginPlay BuyLevel BuyTrait ChangeAstronomiconPoints ChooseFaction ChooseLevel ChoosePlanet
        ChooseTrait ComeBack CorrectMarks DeleteEntry EditDetails EquipDraft FinishCharacter
        GiveTrait GrantPoints ImportLists JoinTacticalPhase OpenSession RemoveTrait SaveAttribute
        SaveFaction SavePlanet SaveSkill SaveTrait SitOut StartCharacter TradePoint
    """,
    "d6.": """
        AddCharacter AddGM AddItem AddWish AwardCP CloseSession EditDetails EditItem ImportSheets
        KeepCP MoveWish PasteWishes PayOut RemoveGoal RemoveItem RemoveTrait RemoveWish RollQuick
        SaveSpecies SaveTrait SetGoal SetWishes
    """,
    "galaxy.": """
        AddClass AddCondition AddDeckPlan AddKitEnemies AddNpcs AddProficiency AddShip AddStarterKit
        AddVessels AdoptPet ApplyAura AwardEnemyXp AwardXp CatchUp ChangeNpc ChangeVessel
        CompleteMission CopyMap CoverWithFog CreateCharacter CreateKitHero CreateMap DeleteEntry
        DeleteWorld DrawDoor DrawRoom DrawWall EditCharacter EndEncounter EndSpaceFight EndTrip
        EraseFromMap FlyTo GiveBuff GiveItem GiveTurn ImportCopy ImportMap ImportWorlds
        JoinEncounter JoinInquisitorius KeepEncounter LeaveEncounter LeaveShip LeaveUnopposed
        LetPass LiftFog
        LiftFogFromRoom LimpTo LineUpGrid LoseShip MoveAboard MoveVessel NameCoincidence NextRound
        NextTurn NoteCombatant OverrideCombatant PayCredits PlaceCombatant PlaceCover PlaceInSpace
        PlacePoints PlaceStation PlayEncounter PrepareEncounter PutDown ReceiveCredits RefitShip
        Refuel Regenerate ReleasePet ReleaseShip RemoveCondition RemoveItem RemoveVessel ResetAtlas
        ResizeMap Rest ResumeSpaceFight ResumeTrip ReturnAsGhost RollVesselMove SaveAbility
        SaveClass SaveHomeworld SaveItem SaveSkill SaveSpecies SaveWeapon SaveWorld SeatBySkill
        SetBattleConditions SetCombatantState SetCourse SetDoor SetEncounterMap SetEncounterTerms
        SetExtraSquares SetFog SetHangar SetPilots SetRefuge SetSecrecy SetStory SetTurnOrder
        SetTurnPlace SetVesselDistance SetVesselSecrecy SpreadAuraInFight StartBoarding
        StartEncounter StartMission StartSpaceFight SwingDoor TakeStation TimeJump TurnVessel
        UseDeckPlan UseOpenSpace
    """,
    "ladders.": """
        AddPool KeepAsUsual NoteProperty SaveCharacter SaveLadder SetDice StartAfresh
    """,
    "minis.": """
        AddSquad AgreeOnAbility BuyUpgrade CopySquad Dismiss EditMainCharacter EditSquad Enlist
        ImportFigures Improve LearnAbility NameMainCharacter OptimizeSquad Promote RecordSkirmish
        RemoveUpgrade RollAttack SaveFigure
    """,
}

PRIVATE = frozenset(game + name for game, names in _PRIVATE.items() for name in names.split())
"""Players see what these change, where they may, but not the entry, unless the GM reveals it."""
