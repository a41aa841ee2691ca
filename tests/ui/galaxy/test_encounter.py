from dataclasses import replace

import pytest

from rpgtools.campaign import Campaign
from rpgtools.games.galaxy import Ability, Character, Weapon
from rpgtools.games.galaxy.combat import Encounter, Fight
from tests.driver import Driver

PISTOL, SABER = Weapon("Pistol", "Pistols", damage_mod=10, stamina=5), Weapon("Saber", "Lightsaber")
ANA = Character(
    "Ana",
    {"Accuracy": 20, "Luck": 2, "Knowledge": 9, "Armor": 10, "Sprint": 2, "Stealth": 4},
    weapons=(PISTOL,),
)
JO = Character(
    "Jo",
    {"Strength": 120, "Serenity": 2, "Medical": 10},
    weapons=(SABER,),
    abilities=(Ability("Wave", 20, 1, "1d6 + 10"), Ability("Leap", 15, 2)),
)


def campaign_of(*characters):
    campaign = Campaign()
    with campaign.action() as action:
        for character in characters:
            action.save(character)
    return campaign


def lined_up(*characters):
    page = Driver("encounter", campaign_of(*characters or (ANA, JO))).tap("Line up")
    return (
        page.tap("Add NPCs")
        .fill("Name", "Thug")
        .fill("How many", 2)
        .fill("Weapon mod", 15)
        .tap("Add")
    )


@pytest.fixture
def page():
    return lined_up().tap("Begin the fight")


def fight(page):
    return Fight.resume(page.campaign.all(Encounter)[-1], page.campaign.all(Character))


def sheet(page, name):
    return next(character for character in page.campaign.all(Character) if character.name == name)


def strike_down(page, name, dice=None):
    return page.tap(f"Edit {name}").fill("Damage", 999).tap("Deal the damage", dice=dice)


def test_an_empty_campaign_welcomes_and_can_fight_with_npcs_alone():
    page = Driver("encounter", Campaign())
    assert "No one here yet" in page.text
    assert page.tap("Line up").button("Begin the fight").has_attr("disabled")
    page.tap("Add NPCs").tap("Add").tap("Begin the fight")
    assert "Choose a target" in page.text


def test_the_gm_sets_the_order():
    page = lined_up().tap("Move Jo up").tap("Move Thug 2 down").tap("Remove Thug 1")
    assert fight(page).order == ("Thug 2", "Jo", "Ana")
    page.tap("Number everyone at once").fill("Ana", 0).tap("Set the order").tap("Begin the fight")
    assert page.result.startswith("Ana's turn")
    page.tap("Turn order").tap("Move Jo up").tap("Close").tap("Next turn")
    assert page.result.startswith("Jo's turn")


def test_a_repeat_attack_is_one_tap_in_a_new_tab(page):
    page.fill("Target", "Thug 2").fill("Distance", 2).fill("Modifiers", "+3 scope").fill(
        "Thug 2 defends by", "Nothing"
    )
    page.tap("Roll the attack").tap("End the turn").tap("Next turn").tap("Next turn").tap(
        "Next turn"
    )
    later = Driver("encounter", page.campaign).tap("Roll the attack")
    assert later.result.startswith("30 damage Ana attacks Thug 2")
    assert fight(later).pools("Thug 2").health == 37
    assert later.fill("Modifiers", "+2").tap("Roll the attack").result.startswith("32 damage")


def test_a_modifier_and_further_targets_clear_once_rolled(page):
    page.tap("Next turn").fill("Form", "IV Ataru").fill("Modifiers", "-1,190 smoke")
    page.fill("Thug 2", True).tap("Roll the attack", dice="1 1")
    assert page.headline == "22 damage in all"
    assert not page.field("Thug 2").has_attr("checked")
    assert page.tap("Roll the attack", dice="1 1").headline == "1,201 damage"


def test_the_list_picks_a_target(page):
    assert "Ana attacks Thug 2" in page.tap("Target Thug 2").tap("Roll the attack").summary


def test_a_defense_is_remembered_for_each_kind_of_attack(page):
    page.fill("Target", "Jo").fill("Jo defends by", "Dodging, then deflecting").fill(
        "Blocks in", "V Shien / Djem So"
    )
    page.tap("Roll the attack").tap("Next turn").fill("Who acts", "Thug 1").fill("Target", "Jo")
    page.fill("Attack with", "Unarmed")
    assert page.field("Jo defends by").select_one("[selected]").text == "Blocking"
    defense = fight(page.tap("Roll the attack"))["Jo"].defense
    assert (defense.dodge, defense.guard, defense.form) == (True, "deflect bolts", "Shien")


def test_abilities_reach_several_and_wait_to_refresh(page):
    page.tap("Next turn").fill("Attack with", "Wave").fill("Thug 2", True).tap(
        "Roll the attack", dice="5"
    )
    assert page.result.startswith("30 damage in all")
    assert "Wave needs 1 more turn to refresh" in page.text
    page.fill("Attack with", "Leap").tap("Use the ability")
    assert "Leap refreshes after 2 turns" in page.text
    assert sheet(page, "Jo").stamina == 65


def test_cover(page):
    page.tap("Cover, carry, flee").tap("Take cover").fill("Target", "Ana (in cover)")
    assert "cannot be hit until they attack" in page.text
    page.fill("Who acts", "Ana").fill("Distance", 1).tap("Roll the attack", dice="1 4")
    assert page.result.startswith("40 damage")
    assert not fight(page)["Ana"].in_cover


def test_every_way_to_move(page):
    assert page.tap("Roll the move", dice="3 4").result.startswith("Up to 7 squares")
    page.fill("Moves by", "A large vehicle").tap("Roll the move", dice="3 4")
    assert page.result.startswith("Up to 1 square")
    page.fill("Moves by", "Sprinting").tap("Roll the move", dice="3 4").fill(
        "Squares moved", 12
    ).fill("Force speed", True)
    assert sheet(page.tap("Finish the move"), "Ana").stamina == 94
    assert "exactly 1/10" in page.fill("Moves by", "Stealth").tap("Roll the move", dice="3 4").text
    assert page.tap("Finish the move", dice="2").result.startswith("Hidden")


def test_healing_and_effort(page):
    assert "No one here needs healing" in page.tap("Heal").text
    page.tap("Close").tap("Edit Ana").fill("Damage", 70).tap("Deal the damage")
    page.fill("Who acts", "Jo").tap("Heal").tap("Heal them", dice="5")
    assert sheet(page, "Ana").health == 55
    page.tap("Heal").fill("Heals with", "Bacta or the like").tap("Heal them")
    assert page.headline == "+45 Health"
    page.tap("Cover, carry, flee").tap("Spend the stamina")
    assert (sheet(page, "Ana").health, sheet(page, "Jo").stamina) == (100, 90)


def test_a_knock_out_needs_a_safe_player(page):
    strike_down(page.tap("A player is somewhere safe"), "Ana", dice="3")
    assert "Ana is knocked out for 3 turns" in page.result
    assert "Comes round after 3 turns" in page.text


def test_the_fallen_are_carried_to_safety(page):
    strike_down(page, "Ana")
    for label in ("Pick up", "Put down", "Pick up"):
        page.tap("Cover, carry, flee").tap(label)
    assert "carried by Jo" in page.text
    page.tap("Cover, carry, flee").tap("Flee to safety")
    assert not sheet(page.tap("End the fight").tap("End it and award XP"), "Ana").dead


def test_a_defeated_party_dies_but_for_the_gms_word(page):
    assert "That ends the game" in strike_down(strike_down(page, "Ana"), "Jo").text
    page.tap("End the fight").fill("Jo", True).tap("End it and award XP")
    assert (sheet(page, "Ana").dead, sheet(page, "Jo").dead) == (True, False)


def test_the_end_awards_xp_and_refills_armor(page):
    page.fill("Distance", 10).tap("Roll the attack", dice="1 2 1 1").tap("Edit Ana").tap(
        "Deal the damage"
    )
    assert "No enemy is left" in strike_down(page, "Thug 2").text
    assert "9 XP" in page.tap("End the fight").text
    page.fill("Ana's turns", 112).tap("End it and award XP")
    assert "Ana reaches level 2" in page.result
    assert (
        sheet(page, "Ana").xp,
        sheet(page, "Ana").armor_damage,
        page.campaign.all(Encounter),
    ) == (8, 0, [])
    assert fight(page.tap("Undo")).pools("Ana").armor == 0


def test_the_aura():
    page = lined_up(replace(ANA, karma=-10_000_000), JO).tap("Begin the fight")
    page.tap("Dark aura").fill("Jo", True).fill("Seconds there", 12).tap("Darken them")
    assert sheet(page, "Jo").karma == -12


def test_an_override_needs_its_reason(page):
    page.tap("Edit Thug 1").tab("Override").fill("New value", 7).tap("Override", refused=True)
    page.fill("Reason", "old wound").tap("Override")
    assert "Thug 1: Health changed from 100 to 7. Reason: old wound" in page.result


def test_the_gm_sets_state_and_turn(page):
    page.tap("Edit Jo").tab("State").fill("Side", "Enemy").fill("Hidden by Stealth", True).tap(
        "Save"
    )
    page.tap("Edit Thug 1").tab("State").fill("State", "Knocked out").tap("Save", dice="2")
    page.tap("Edit Thug 2").tab("State").tap("Give them the turn").tap("Edit Ana").tab("State").tap(
        "Remove Ana"
    )
    now = fight(page)
    assert (now["Jo"].team, now["Jo"].hidden, now["Thug 1"].timers[0].turns) == ("enemy", True, 2)
    assert (now.encounter.turn, now.order) == ("Thug 2", ("Jo", "Thug 1", "Thug 2"))


def test_a_quick_npc_is_edited_and_offered_again(page):
    page.tap("Edit Thug 1").tap("Deal the damage").tap("Edit Thug 1").tab("Sheet").fill(
        "Name", "Boss"
    ).fill("Health", 300)
    page.fill("More numbers", True).fill("Level", 6).fill("Pistols", True)
    page.fill("More numbers", False).tap("Save")
    boss = fight(page).character("Thug 1")
    assert (boss.name, boss.health, boss.prof("Pistols"), boss.weapons[0].damage_mod) == (
        "Boss",
        290,
        3,
        15,
    )
    page.tap("Add NPCs").fill("Start from", "Thug (as last time)").tap("Add")
    assert fight(page).character("Thug").weapons == boss.weapons


def test_a_saved_npc_joins_and_keeps_their_wounds():
    page = lined_up(ANA, replace(JO, in_party=False)).tap("Add characters").tap("Add", refused=True)
    page.fill("Jo", True).tap("Add").tap("Begin the fight").tap("Edit Jo").tap("Deal the damage")
    assert (fight(page)["Jo"].team, sheet(page, "Jo").health) == ("enemy", 90)


def test_settings_a_second_fight_and_deleting(page):
    page.tap("Roll the attack").tap("Fight settings").fill("Name", "Docks").fill(
        "Stamina back each turn", 2
    ).tap("Save")
    for _ in range(4):
        page.tap("Next turn")
    assert sheet(page, "Ana").stamina == 97
    assert "The fight: the line-up" in page.tap("Start another fight").tap("Line up").text
    page.fill("Fight", "Docks").tap("Edit Ana").tap("Deal the damage").tap("Fight settings").tap(
        "Delete the fight"
    )
    assert (fight(page).encounter.name, sheet(page, "Ana").armor_damage) == ("The fight", 0)


def test_between_fights():
    page = Driver(
        "encounter", campaign_of(replace(ANA, wounds=60, fatigue=30), JO), tab="Between fights"
    )
    page.tap("Heal them", dice="10").tap("Rest").tap("Effort by Jo").tap("Spend the stamina")
    assert (sheet(page, "Ana").health, sheet(page, "Ana").stamina, sheet(page, "Jo").stamina) == (
        60,
        100,
        90,
    )


def test_a_fight_outlives_renames_deletions_and_lost_gear(page):
    page.fill("Target", "Jo").tap("Roll the attack")
    name = "<img src=x onerror=alert(1)> $5 / 🎲"
    with page.campaign.action() as action:
        action.save(replace(sheet(page, "Ana"), name=name, weapons=()))
        action.delete(sheet(page, "Jo"))
    assert f"{name} attacks Thug 1 (Unarmed)" in page.look().tap("Roll the attack").result
    assert not page.soup.select("img")
    page.tap(f"Edit {name}").tab("Sheet").tap("Rename or delete").tap("Delete")
    assert "Thug 1's turn" in page.text


def test_only_a_fight_shrinks_the_frame(page):
    assert page.css(".layout[data-compact]")
    assert not page.tab("Forecast").css(".layout[data-compact]")
