"""The fields of what someone is about to do. The bar and the map then act on that plan."""

from dataclasses import dataclass, field, replace
from functools import partial

from ....commands import ref
from ....commands.galaxy import MakeAttack, MoveTo
from ....core.errors import Refused, RpgError
from ....games.galaxy.combat import Attack, Defense, Fight, Gait, Target
from ....games.galaxy.combat.engaging import check_engage
from ....games.galaxy.combat.exchange import ANYONE
from ....games.galaxy.combat.likely import as_target, likely_attack, likely_defense, likely_target
from ....games.galaxy.combat.moves import move_to
from ....games.galaxy.combat.ranges import caught_in_blast, squares_to_attack_from
from ....games.galaxy.maps import Square
from ...kit import Page, refusal
from ..shared.attack_form import ONE_OFF, attack_form, defense_form, with_reach
from ..shared.attack_outlook import damage_chart, show_outlook
from .choices import ACTING, ACTOR, AIM, actor_of, names, square_fields, target_key
from .moves import move_fields, other_buttons


@dataclass(frozen=True)
class Plan:
    """What the GM has chosen for whoever acts.

    Attributes:
        target: The first target, or blank.
        targets: All whom the attack would hit.
        at: The square that an explosive is aimed at, on a map.
    """

    fight: Fight
    actor: str
    attack: Attack
    target: str = ""
    targets: tuple[str, ...] = ()
    defenses: dict[str, Defense] = field(default_factory=dict)
    at: Square | None = None
    gait: Gait = "walk"
    force_speed: bool = False

    @property
    def met(self) -> Target:
        """The first whom the attack would hit, as they defend."""
        if not self.targets:
            return ANYONE
        return as_target(self.fight, self.targets[0], self.defenses.get(self.targets[0]))

    def attack_command(self, *, overruled: bool = False) -> MakeAttack:
        """The command that makes the attack."""
        encounter = ref(self.fight.encounter)
        return MakeAttack(
            encounter, self.actor, self.attack, self.targets, self.defenses, self.at, overruled
        )

    def attack_refusal(self, ui: Page, *, overruled: bool = False) -> RpgError | None:
        """Why the attack cannot be made, if it cannot."""
        check = partial(check_engage, self.fight, self.actor, self.attack, self.targets)
        return refusal(lambda: check(at=self.at, overruled=overruled, house=ui.house))

    def move_command(self, square: Square, *, overruled: bool = False) -> MoveTo:
        """The command that moves to a square."""
        return MoveTo(ref(self.fight.encounter), self.actor, square, self.force_speed, overruled)

    def keep_target(self, ui: Page, square: Square) -> None:
        """Keep the target through a move to a square that it can be attacked from.

        The square was shaded for that target, so the move must not hand the aim to a nearer one.
        """
        map = self.fight.ground
        if map and self.target:
            at = self.fight.square(self.target)
            if squares_to_attack_from(map, self.attack, at, [square], house=ui.house):
                ui.state[target_key(self.actor)] = self.target

    def move_refusal(self, ui: Page, square: Square) -> Refused | None:
        """Why a square is out of reach, if it is."""
        move = partial(move_to, self.fight, self.actor, square, force_speed=self.force_speed)
        error = refusal(lambda: move(house=ui.house))
        return error if isinstance(error, Refused) else None


def plan_card(ui: Page, fight: Fight) -> Plan | None:
    """The card in which the GM chooses who acts, at whom and how. None if no one can act."""
    standing = fight.having("standing")
    if not standing:
        return None
    with ui.box("section.card.gx-plan"), ui.scope(ACTING.removeprefix("/")):
        with ui.row():
            actor = ui.choice("Who acts", names(fight, standing), actor_of(ui, fight), key=ACTOR)
            target = target_field(ui, fight, actor)
        with ui.scope(actor):
            plan = attack_fields(ui, fight, actor, target)
            with ui.guard():
                _odds(ui, plan)
            gait, force_speed = move_fields(ui, fight, actor)
            plan = replace(plan, gait=gait, force_speed=force_speed)
            other_buttons(ui, fight, actor)
    return plan


def _others(fight: Fight, actor: str) -> list[str]:
    """Whoever could be attacked, opponents first."""
    others = [key for key in fight.having("standing", "knocked out") if key != actor]
    return sorted(others, key=lambda key: fight[key].team == fight[actor].team)


def target_field(ui: Page, fight: Fight, actor: str) -> str:
    """Whom someone attacks, or blank for no one."""
    likely = likely_target(fight, actor, house=ui.house)
    wording = {} if likely else {"": "No one"}
    for key in _others(fight, actor):
        name = fight.name(key)
        wording[key] = f"{name} (in cover)" if fight[key].in_cover else name
    return ui.choice("Target", wording, likely, key=target_key(actor))


def attack_fields(ui: Page, fight: Fight, actor: str, target: str) -> Plan:
    """What someone attacks with, and whom else it catches. The GM also chooses the defense."""
    usual = likely_attack(fight, actor, target, house=ui.house)
    on_map = fight.map is not None
    attack = attack_form(ui, fight.character(actor), usual, target=target, measured=on_map)
    if attack.harmless:
        return Plan(fight, actor, attack)
    if on_map and attack.kind == "explosive":
        with ui.row():
            start = fight.square(target or actor)
            at = square_fields(ui, fight, "Aim at column", "Aim at row", start, key=AIM)
        caught = caught_in_blast(fight, attack, at, house=ui.house)
        caught.sort(key=lambda key: fight[key].team == fight[actor].team)
        return Plan(fight, actor, attack, target, tuple(caught), at=at)
    if not target:
        return Plan(fight, actor, attack)
    defenses = {}
    if ui.for_gm and fight[target].status == "standing":
        usual_defense, label = likely_defense(fight, target), f"{fight.name(target)} defends by"
        with ui.scope(target):
            defender = fight.character(target)
            defenses[target] = defense_form(ui, defender, usual_defense, attack, label)
    targets = [target]
    rest = [key for key in _others(fight, actor) if key != target and not fight[key].in_cover]
    if attack.spreads and rest:
        with ui.scope(ONE_OFF):
            targets += ui.checks("Also caught in it", names(fight, rest))
    if ui.for_gm and not on_map:
        met = [defenses.get(key) or likely_defense(fight, key) for key in targets]
        attack = with_reach(ui, attack, *met)
    return Plan(fight, actor, attack, target, tuple(targets), defenses)


def _odds(ui: Page, plan: Plan) -> None:
    fight, attack, targets = plan.fight, plan.attack, plan.targets
    if not targets and not attack.harmless:
        return
    attacker = fight.character(plan.actor)
    pools = fight.pools(targets[0]) if targets else None
    damage = show_outlook(ui, attacker, attack, plan.met, pools=pools, targets=len(targets))
    if len(targets) > 1:
        first = fight.name(targets[0])
        ui.hint(f"These odds are against {first}. The others defend as they usually do.")
    if fight[plan.actor].in_cover and not attack.harmless:
        ui.hint(f"{attacker.name} attacks from cover, and can be hit afterwards.")
    # A flat chart says no more than the range does.
    if damage and len(set(damage.weights.values())) > 1:
        ui.add(damage_chart(damage))
