"""The sample's fight: Ilsa, Dax, Oru and K7-Tock against six guards at a freight dock."""

from dataclasses import replace

import pytest

from rpgtools import Refused
from rpgtools.commands import Delete, ref, run
from rpgtools.commands.galaxy import ResizeMap
from rpgtools.commands.galaxy.encounter.saving import fight_of
from rpgtools.games.galaxy import Character
from rpgtools.games.galaxy.combat import Encounter
from rpgtools.games.galaxy.maps import Map, distance
from tests.driver import Driver, sample_campaign, words

GUARDS = [f"Dock guard {number}" for number in range(1, 7)]


@pytest.fixture
def gm():
    return Driver("encounter", sample_campaign("galaxy")).tap("Begin the fight")


def fight(gm):
    return fight_of(gm.campaign, gm.campaign.all(Encounter)[-1])


def brief(gm):
    return words(gm.soup.select_one(".gx-brief"))


def test_a_round_of_four_against_six_takes_at_most_30_taps_and_no_typing(gm):
    # So that whatever is drawn, no one falls and each has someone in reach.
    with gm.campaign.action() as action:
        sturdy = fight(gm)
        for key in sturdy.order:
            sheet = sturdy.character(key)
            skills = sheet.skills | {"Health": 10_000}
            sturdy = sturdy.changed(key, replace(sheet, skills=skills))
        sturdy = sturdy.changed(GUARDS[0], square=(4, 7)).changed("K7-Tock", square=(2, 8))
        for document in sturdy.changes():
            action.save(document)
    before, taps = gm.look().tokens, []
    handle = gm.session.handle

    def counting(values, *tap, **options):
        assert not values, "something was typed"
        taps.append(tap)
        return handle(values, *tap, **options)

    gm.session.handle = counting
    for square in [(4, 6), (2, 7), (0, 6), (3, 8)]:
        gm.tap("Roll the move").tap_square(*square)
        gm.tap_token(GUARDS[0]).tap_token(GUARDS[0]).tap("End the turn")
    gm.tap("Play all 6")

    after = fight(gm)
    assert (after.encounter.round, after.encounter.turn, len(taps)) == (2, "Ilsa Varn", 21)
    assert all(after[key].last_attack for key in after.order)
    assert all(gm.tokens[name] != before[name] for name in after.order[:4])
    purposes = [rolled.purpose for rolled in gm.campaign.journal(limit=1)[0].rolls]
    assert all(f"the move ({guard})" in purposes for guard in GUARDS)
    assert fight(gm.tap("Undo")).encounter.turn == GUARDS[0]


def test_a_roll_lights_the_reach_and_shades_it_by_the_damage_to_expect(gm):
    assert not gm.tap("End the turn").lit
    gm.tap("Roll the move", dice="1 1")
    assert len(gm.lit) == 25
    # From 9 squares: 3/4 × (24 × 9 ÷ 3 + 27). From 10 the guard's dodge doubles, and always wins.
    shades = {(text["x"], text.text) for text in gm.soup.select(".map-values text")}
    assert shades == {("75", "74"), ("105", "68"), ("135", "62"), ("165", "56")}
    assert len(gm.drag("Dax Morrow", (4, 7)).lit) == 9


def test_a_move_keeps_the_target_that_its_square_was_shaded_for(gm):
    gm.tap("End the turn").tap("Roll the move", dice="6 6")
    assert GUARDS[0] in brief(gm)
    assert f"at 3 squares: 75% to deal 51, for 2 stamina. {GUARDS[0]}" in brief(
        gm.tap_square(14, 7)
    )


def test_a_target_is_shown_at_the_first_tap_and_shot_at_the_second(gm):
    gm.tap("End the turn").tap_token(GUARDS[0])
    assert words(gm.soup.select_one(".map-labels")) == "8 squares · 75% · 91 damage"
    assert gm.headline == "Dax Morrow's turn"
    assert gm.tap_token(GUARDS[0], dice="1 2 1").headline == "91 damage"
    assert len(gm.tap_token(GUARDS[0]).campaign.journal(workbook="encounter")) == 3


def test_the_gm_moves_anyone_and_overrules_a_move_and_an_attack(gm):
    assert gm.drag(GUARDS[5], (1, 1)).summary == "The GM moves Dock guard 6 to column 2, row 2"
    gm.tap("Roll the move", dice="1 1").tap_square(9, 5)
    assert "The way there is 5 squares, and Ilsa Varn has 2 left" in brief(gm)
    assert gm.tap("Move anyway").tokens["Ilsa Varn"] == (9, 5)
    with pytest.raises(Refused, match="reaches only the next square"):
        gm.tap_token(GUARDS[0]).tap_token(GUARDS[0])
    assert "The GM overrules" in gm.tap("Attack anyway", dice="1").summary


def test_an_explosive_shows_who_is_caught_before_it_is_thrown(gm):
    gm.fill("Who acts", "Oru Kesh").fill("Attack with", "Mining charge").tap_square(15, 6)
    assert "4 targets : Dock guard 2, Dock guard 4, Dock guard 5, Dock guard 6" in brief(gm)
    assert gm.tap_square(15, 6, dice="1 1 1 1").headline == "256 damage in all"


def test_a_door_swings_for_this_fight_alone(gm):
    assert gm.tap_door(0).summary == "Door 1 opens"
    assert fight(gm).ground.doors[0].open and not gm.campaign.all(Map)[0].doors[0].open
    assert not fight(gm.tap("Doors").tap("Shut door 1")).ground.doors[0].open


def test_the_lists_do_all_that_the_map_does(gm):
    gm.tap(f"Edit {GUARDS[1]}").tab("Square").fill("Column", 8).fill("Row", 6).tap("Put them there")
    gm.tap(f"Target {GUARDS[1]}").tap("Roll the move", dice="1 2").tap("Move to").tap("Move there")
    assert distance(gm.tokens["Ilsa Varn"], (7, 5)) == 1
    assert gm.tap("Roll the attack", dice="1").headline == "123 damage"
    gm.fill("Who acts", "Oru Kesh").fill("Attack with", "Mining charge")
    assert "1 target : Dock guard 1" in brief(gm.fill("Aim at column", 10).fill("Aim at row", 7))


def test_conditions_cover_and_auras_show_on_tokens_and_notes_in_the_list(gm):
    gm.tap(f"Edit {GUARDS[0]}").tab("Conditions").fill("Condition", "<b>Stunned")
    gm.fill("Turns (0: no end)", 2).tap("Add the condition")
    gm.tap(f"Edit {GUARDS[1]}").tab("Conditions").tap("+ <b>Stunned")
    gm.tap(f"Edit {GUARDS[1]}").tab("Conditions").fill("Note", "Has the key").tap("Save the note")
    gm.tap("Cover, carry, flee").tap("Take cover")
    titles = [title.text for title in gm.soup.select(".map-token title")]
    assert "Dock guard 1, 100 of 100, <b>Stunned, 2 turns" in titles
    assert "Ilsa Varn, 410 of 410, cover" in titles and "Has the key" in gm.text
    with gm.campaign.action() as action:
        action.save(replace(gm.campaign.named(Character, "Dax Morrow"), karma=-(10**7)))
    assert gm.look().soup.select(".map-aura")
    darkened = gm.tap("Dark aura").tap("Darken them").summary
    assert darkened == "Dax Morrow's aura darkens Ilsa Varn, Oru Kesh, K7-Tock"


def test_the_keys_are_listed(gm):
    assert "M Roll the move" in gm.tap("Keys").text and "E End the turn" in gm.text


def test_a_fight_outlives_its_map_and_can_take_another(gm):
    run(gm.campaign, ResizeMap(ref(gm.campaign.all(Map)[0]), 6, 6))
    assert all(max(square) < 6 for square in gm.look().tokens.values())
    run(gm.campaign, Delete(ref(gm.campaign.all(Map)[0])))
    gm.look().tap("End the turn").fill("Distance", 2).tap("Roll the attack")
    assert not gm.tokens and "There is no map yet" in gm.tap("Choose a map").text


def test_a_new_fight_takes_a_map_and_seats_its_newcomers():
    gm = Driver("encounter", sample_campaign("galaxy")).fill("Map", "Freight dock").tap("Line up")
    gm.tap("Add NPCs").fill("How many", 3).tap("Add")
    assert len(set(gm.tokens.values())) == 7
    assert not gm.tap("Choose a map").fill("Map", "None: type the distances").tap("Use it").tokens
