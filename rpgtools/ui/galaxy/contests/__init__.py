"""The contests workbook: social contests, and sabacc."""

from dataclasses import replace

from ....campaign import Action
from ....core.charts import bar_chart
from ....core.distribution import Distribution
from ....core.enumeration import odds_of
from ....core.numbers import counted, percent, show
from ....games.galaxy.character import Character
from ....games.galaxy.names import EMOTIONS
from ....games.galaxy.sabacc import MOST_PLAYERS, play_sabacc, sabacc_odds, sabacc_pot, sabacc_prize
from ....games.galaxy.social import OPPOSING, contest_odds, social_contest
from ...kit import Page, chance_stat, show_odds
from ..shared.people import alive, character_buttons, everyone, party, pick_character, welcome_party
from ..shared.pieces import skill_names

_NO_SHEET, _TYPED = "no sheet", "typed"
_VOICES = ("Charisma", "Diplomacy", "Leadership", "Wisdom")
_HEADLINES = {"win": "Success", "tie": "Tie: the GM's call", "loss": "Failure"}


def draw(ui: Page) -> None:
    """Draw the workbook."""
    tab = ui.tabs(["Social", "Sabacc"])
    if not ui.campaign.all(Character):
        welcome_party(
            ui,
            "Haggle, bluff and sneak past, or sit down to sabacc, with the exact odds before each roll.",
        )
    elif tab == "Social":
        _social(ui)
    else:
        _sabacc(ui)


def _skill(ui: Page, label: str, owner: Character | None, default: str) -> str:
    names = dict.fromkeys((*OPPOSING, *skill_names(ui, owner)))
    return ui.choice(
        label, {name: owner.term(name)[0] if owner else name for name in names}, default
    )


def _opponent(ui: Page, actor: Character, skill: str) -> tuple[Character | None, str]:
    others = {one.id: one for one in everyone(ui) if one.id != actor.id}
    kinds = {_NO_SHEET: "NPC, no sheet", _TYPED: "NPC, typed skill"}
    with ui.row():
        who = ui.choice("Against", kinds | {id_: one.name for id_, one in others.items()})
        with ui.scope(skill):  # so that each acting skill brings its own suggestion
            opposing = _skill(ui, "Opposing skill", others.get(who), OPPOSING.get(skill, skill))
        if who == _TYPED:
            return Character("the NPC", {opposing: ui.number("Their skill", 20)}), opposing
    return others.get(who), opposing


def _social(ui: Page) -> None:
    with ui.card("Social contest", "galaxy.social"):
        with ui.row():
            actor = pick_character(ui, "Who acts")
            skill = _skill(ui, "Skill", actor, max(_VOICES, key=actor.skill))
        opponent, opposing = _opponent(ui, actor, skill)
        usual = (
            f"{OPPOSING[skill]} usually opposes {skill}."
            if skill in OPPOSING
            else f"{skill} has no usual opposite."
        )
        rating = (
            ""
            if opponent
            else f" With no sheet, the NPC's skill is 2d20 × level {show(actor.level)}."
        )
        ui.hint(
            f"Each side rolls 1d10 × skill. {usual}{rating}",
            f" Using {skill} moves karma." * (skill in EMOTIONS),
        )
        odds = contest_odds(actor, skill, opponent, opposing=opposing)
        ui.stats(
            chance_stat("Success", odds.win),
            ("Tie", percent(odds.tie)),
            ("Failure", percent(odds.loss)),
        )
        if actor.skill(skill) <= 0:
            ui.note(f"{actor.name} has no {skill}, so scores 0 on any roll.", "warn")

        def roll(action: Action) -> None:
            contest = social_contest(actor, skill, opponent, opposing=opposing, table=action.table)
            for before, after in ((actor, contest.actor), (opponent, contest.opponent)):
                if after and after.id and after != before:
                    action.save(after)
            action.report(
                f"{actor.name}'s {skill} {show(contest.score)} against "
                f"{opponent.name if opponent else 'the NPC'}'s {opposing} {show(contest.opposing_score)}",
                _HEADLINES[contest.outcome],
            )

        ui.action("Roll the contest", roll, look="primary")
    with ui.columns():
        with ui.card(f"Who is best at {skill}?", key="who"):
            members = [one for one in alive(party(ui)) if one is not opponent][:12] or [actor]
            chances = {
                one.name: contest_odds(one, skill, opponent, opposing=opposing).win
                for one in members
            }
            ui.add(bar_chart(chances, percent))
        with ui.card(f"What is {actor.name} best at?", key="what"):
            ui.add(
                bar_chart(
                    {own: contest_odds(actor, own, opponent).win for own in OPPOSING}, percent
                )
            )
    with ui.row():
        character_buttons(ui, actor)


def _prize_odds(players: int) -> Distribution:
    return odds_of(lambda table: sabacc_prize(players, table=table))


def _strangers(ui: Page) -> list[Character]:
    with ui.row():
        count = ui.number("NPCs with no sheet", 2, high=MOST_PLAYERS)
        luck = ui.number("Their Luck", 0) if count else 0
    stranger = Character("", {"Luck": luck})
    return [replace(stranger, name=f"NPC {seat}") for seat in range(1, count + 1)]


def _sabacc(ui: Page) -> None:
    with ui.card("Sabacc", "galaxy.sabacc"):
        against_npcs = ui.tabs(["Against NPCs", "Among players"], key="game") == "Against NPCs"
        known = {one.id: one for one in alive(everyone(ui) if against_npcs else party(ui))}
        names = {id_: f"{one.name} ({one.term('Luck')[0]})" for id_, one in known.items()}
        seated = ui.checks(
            "Who plays", names, [id_ for id_, one in known.items() if one.in_party][:8]
        )
        players, bids = [known[id_] for id_ in seated], None
        if against_npcs:
            players += _strangers(ui)
        else:
            with ui.row():
                bids = [
                    ui.number(f"{one.name}'s bid", 100, key=ui.key(f"bid/{one.id}"))
                    for one in players
                ]

        def play(action: Action) -> None:
            game = play_sabacc(players, bids=bids, table=action.table)
            ties = f", after {counted(game.rounds - 1, 'tie')}" if game.rounds > 1 else ""
            action.report(
                f"Sabacc for {len(players)}: {game.winner.name} wins with {show(game.total)}{ties}",
                f"{game.winner.name} wins {show(game.prize)}",
            )

        ui.action(
            "Deal", play, look="primary", refusal="Seat at least two." if len(players) < 2 else None
        )
    if len(players) < 2:
        return
    with ui.columns():
        with ui.card("Chance of winning", "galaxy.sabacc"):
            chances = ui.cached(sabacc_odds, players)
            ui.add(
                bar_chart(
                    {
                        f"{seat}. {one.name}": chance
                        for seat, (one, chance) in enumerate(zip(players, chances, strict=True), 1)
                    },
                    percent,
                )
            )
            ui.hint("The highest 1d20 + Luck wins, and those tied for it roll again.")
        with ui.card("The prize", "galaxy.sabacc"):
            if bids is None:
                show_odds(ui, ui.cached(_prize_odds, len(players)), "prize")
            else:
                ui.stats(("The pot", sabacc_pot(bids), "the winner takes every bid"))
