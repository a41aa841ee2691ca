from dataclasses import replace

import pytest

from rpgtools import BadInput, Refused
from rpgtools.campaign import Campaign, Stale
from rpgtools.commands import Delete, Override, galaxy, ref, run
from rpgtools.commands.galaxy.encounter.saving import fight_of
from rpgtools.games.galaxy import Character, Weapon
from rpgtools.games.galaxy.combat import Attack, Defense, Encounter, quick_npc
from rpgtools.games.galaxy.maps import Map

PISTOL = Weapon("Pistol", "Pistols", damage_mod=10, stamina=5)
ANA = Character("Ana", {"Accuracy": 20, "Luck": 2, "Knowledge": 9, "Armor": 10}, weapons=(PISTOL,))
JO = Character("Jo", {"Strength": 120, "Serenity": 2, "Medical": 10}, fatigue=20)


class Game:
    """Ana and Jo against two thugs, on Ana's turn."""

    def __init__(self, *party):
        self.campaign = Campaign()
        with self.campaign.action() as action:
            saved = [action.save(character) for character in party or (ANA, JO)]
        run(self.campaign, galaxy.StartEncounter("Docks", tuple(map(ref, saved))))
        self.do(galaxy.AddNpcs, quick_npc("Thug", {"Luck": 2}), 2)
        self.do(galaxy.SetEncounterTerms, "Docks", 5, 0)
        self.do(galaxy.NextTurn)

    @property
    def fight(self):
        return fight_of(self.campaign, self.campaign.all(Encounter)[-1])

    def sheet(self, name):
        return self.campaign.named(Character, name)

    def do(self, kind, *arguments, dice=None, **options):
        command = kind(ref(self.fight.encounter), *arguments, **options)
        return run(self.campaign, command, dice=dice).entry


@pytest.fixture
def game():
    return Game()


def test_an_attack_saves_both_sheets_and_one_undo_takes_it_back(game):
    before, guard = game.fight, {"Jo": Defense(guard="deflect bolts")}
    game.do(galaxy.MakeAttack, "Ana", Attack(PISTOL, distance=5), ("Jo",), guard, dice=[1, 2, 7])
    ana, jo = game.sheet("Ana"), game.sheet("Jo")
    assert (ana.health, ana.stamina, jo.karma) == (80, 95, 14)
    game.campaign.undo()
    assert game.fight == before


def test_an_attack_names_what_its_dice_are_for_and_cannot_outlive_its_turn(game):
    shot = Attack(PISTOL, distance=7)
    command = galaxy.MakeAttack(ref(game.fight.encounter), "Ana", shot, ("Thug 2",))
    assert command.describe(game.campaign) == "Ana attacks Thug 2 with Pistol from 7 squares"
    game.do(galaxy.NextTurn)
    with pytest.raises(Stale):
        run(game.campaign, command, dice=[3, 3])


def test_a_miss_still_concerns_its_target(game):
    entry = game.do(galaxy.MakeAttack, "Ana", Attack(PISTOL, distance=5), ("Jo",), dice=[3, 3])
    assert set(entry.characters) == {game.sheet("Ana").id, game.sheet("Jo").id}


def test_whoever_falls_or_flees_in_their_turn_passes_it_on(game):
    entry = game.do(galaxy.DealDamage, "Ana", 999, "a fall")
    assert entry.summary == "Ana takes damage from a fall. Ana is down. It is Jo's turn"
    game.do(galaxy.PickUp, "Jo", "Ana")
    assert game.do(galaxy.Flee, "Jo").summary == "Jo flees to safety, with Ana. It is Thug 1's turn"
    game.do(galaxy.EndEncounter)
    assert not game.sheet("Ana").dead


@pytest.mark.parametrize("how", ["removed", "deleted"])
def test_the_next_turn_begins_when_its_owner_goes(game, how):
    if how == "removed":
        game.do(galaxy.LeaveEncounter, "Ana")
    else:
        run(game.campaign, Delete(ref(game.sheet("Ana"))))
    assert (game.fight.order[0], game.fight.encounter.turn) == ("Jo", "Jo")
    assert game.sheet("Jo").stamina == 85


def test_deleting_a_sheet_never_gives_the_turn_to_the_defeated(game):
    game.do(galaxy.DealDamage, "Jo", 999)
    run(game.campaign, Delete(ref(game.sheet("Ana"))))
    assert game.campaign.all(Encounter)[0].turn == "Thug 1"


def test_an_override_on_the_sheet_fells_and_raises_in_the_fight(game):
    run(game.campaign, Override(ref(game.sheet("Ana")), "Health lost", 100, "poison"))
    assert (game.fight["Ana"].status, game.fight.encounter.turn) == ("down", "Jo")
    run(game.campaign, galaxy.Heal(ref(game.sheet("Jo")), (ref(game.sheet("Ana")),), 30))
    assert (game.fight["Ana"].status, game.sheet("Ana").health) == ("standing", 30)


def test_a_fall_reaches_another_fight_that_has_begun_but_not_one_that_is_prepared(game):
    first = game.fight.encounter
    for name in ("Begun", "Prepared"):
        run(game.campaign, galaxy.StartEncounter(name, (ref(game.sheet("Ana")),)))
    run(game.campaign, galaxy.NextTurn(ref(game.campaign.named(Encounter, "Begun"))))
    run(game.campaign, galaxy.DealDamage(ref(first), "Ana", 999))
    states = [encounter.combatants[0].status for encounter in game.campaign.all(Encounter)]
    assert states == ["down", "down", "standing"]
    game.do(galaxy.NextTurn)
    assert game.sheet("Ana").health == 1


def test_the_gm_sets_numbers_within_their_bounds(game):
    entry = game.do(galaxy.OverrideCombatant, "Thug 1", "Health", 0, "old wound")
    assert entry.summary == (
        "Thug 1: Health changed from 100 to 0. Reason: old wound. Thug 1 is defeated"
    )
    with pytest.raises(BadInput, match="cannot be above 100"):
        game.do(galaxy.OverrideCombatant, "Thug 2", "Health", 900)
    entry = game.do(galaxy.SetCombatantState, "Thug 1", "standing", "party")
    assert entry.summary == "The GM rules that Thug 1 gets up with 1 Health, on the party's side"


def test_a_knock_out_needs_a_safe_player(game):
    game.do(galaxy.SetRefuge, True)
    entry = game.do(galaxy.DealDamage, "Jo", 999, dice=[3])
    assert "Jo is knocked out for 3 turns" in entry.summary


def test_the_end_awards_xp_refills_armor_and_settles_the_fallen(game):
    for who, damage in {"Ana": 10, "Jo": 999}.items():
        game.do(galaxy.DealDamage, who, damage)
    entry = game.do(galaxy.EndEncounter, turns={"Ana": 112})
    assert entry.summary == "Docks ends after 1 round. Ana reaches level 2. Jo dies"
    assert (game.sheet("Ana").xp, game.sheet("Ana").armor_damage) == (8, 0)
    assert game.campaign.all(Encounter) == []


def test_deleting_a_fight_refills_armor_and_kills_no_one(game):
    game.do(galaxy.DealDamage, "Ana", 999)
    game.do(Delete)
    assert (game.sheet("Ana").armor_damage, game.sheet("Ana").dead) == (0, False)


def test_healing_between_fights_reports_what_was_regained():
    game = Game(replace(ANA, wounds=7), replace(JO, wounds=60))
    ana, jo = ref(game.sheet("Ana")), ref(game.sheet("Jo"))
    entry = run(game.campaign, galaxy.Heal(jo, (ana, jo)), dice=[20]).entry
    assert (entry.summary, entry.headline) == ("Jo heals Ana, Jo", "+22 Health in all")
    run(game.campaign, galaxy.Rest())
    with pytest.raises(Refused, match="No one is tired"):
        run(game.campaign, galaxy.Rest())


def test_a_roll_outside_a_fight_moves_only_saved_karma(game):
    guard = Defense(guard="block")
    shot = galaxy.RollAttack(ANA, Attack(PISTOL), ref(game.sheet("Jo")), guard)
    outcome = run(game.campaign, shot, dice=[4])
    assert [(one.name, one.karma) for one in outcome.saved] == [("Jo", 8)]
    assert run(game.campaign, galaxy.RollBlock(JO, 500), dice=[1]).saved == ()


def test_a_move_on_a_map_adds_little_to_the_file(tmp_path):
    with Campaign(tmp_path / "big.sqlite") as campaign:
        field = run(campaign, galaxy.CreateMap("Field", 100, 100)).one(Map)
        encounter = run(campaign, galaxy.StartEncounter("Big", map=ref(field))).one(Encounter)
        latest = ref(encounter, latest=True)
        run(campaign, galaxy.AddNpcs(latest, quick_npc("Thug", weapons=[PISTOL]), 60))
        run(campaign, galaxy.NextTurn(latest))
        before = campaign.path.stat().st_size
        for number in range(1, 11):
            run(campaign, galaxy.RollMove(latest, f"Thug {number}"))
            run(campaign, galaxy.MoveTo(latest, f"Thug {number}", (number, 0), overruled=True))
        assert (campaign.path.stat().st_size - before) / 10 < 5_000
