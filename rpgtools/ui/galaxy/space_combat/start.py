"""Starting a fight in space: who is aboard, and what they meet."""

from dataclasses import replace

from ....campaign import Action
from ....core.markup import tag
from ....games.galaxy.space import Battle, Fight, Ship, Trip, suggest_posts
from ...kit import Page
from ..shared.people import alive, party
from .parts import show_systems
from .ship import stations_line
from .vessel_form import known_vessels, usual_vessel

# A link from a trip sets these: the first to the trip's id and the roll's number.
_COINCIDENCE, _BLOCKADE = "coincidence", "blockade"


def coincidence(ui: Page) -> tuple[Trip | None, str, bool]:
    """The trip that a link came from, a name for its coincidence, and whether that is an interdictor."""
    id_, _, number = ui.state.get(_COINCIDENCE, "").partition("/")
    trip = ui.campaign.get(Trip, id_)
    leg = next((leg for leg in trip.legs if str(leg.number) == number), None) if trip else None
    if not leg:
        return None, "", False
    return (
        trip,
        f"{leg.event or 'Coincidence'} at {leg.square}",
        "interdict" in leg.event.casefold(),
    )


def _gaps(ui: Page, fight: Fight) -> None:
    """A warning, if the party has changed since it was seated. With several ships, it may have split up."""
    members, aboard = alive(party(ui)), {one.character.id for one in fight.crew}
    seated = replace(fight.ship, posts=suggest_posts(members))
    ashore = [post.character for post in seated.posts if post.character not in aboard]

    def seat(action: Action) -> None:
        action.save(seated)
        action.report(f"Stations on {seated.name}: {stations_line(seated.crew(members))}")

    if all(one.station != "pilot" for one in fight.crew):
        ui.note("No one is at the pilot's station.", "warn")
    elif ashore and len(ui.campaign.all(Ship)) == 1:
        ui.note(
            f"Not aboard: {', '.join(one.name for one in members if one.id in ashore)}.", "warn"
        )
    else:
        return
    if members:
        ui.action("Seat the whole party", seat)


def draw_start(ui: Page, fight: Fight) -> None:
    """The card that starts a fight."""
    trip, cause, interdictor = coincidence(ui)
    with ui.card("Start a fight", "galaxy.stations", key=f"start {cause}"):
        if trip:
            ui.note(f"This interrupts the trip from {trip.name}.")
        ui.add(tag("p", tag("b", fight.ship.name), tag("br"), stations_line(fight.crew)))
        _gaps(ui, fight)
        show_systems(ui, fight.ship.systems)
        known = {
            wording: vessel for wording, vessel in known_vessels(ui).items() if not vessel.friendly
        }
        with ui.row():
            name = ui.text(
                "Call it",
                cause or ("Blockade" if ui.state.get(_BLOCKADE) else Battle.name),
                required=True,
            )
            enemy = known.get(
                ui.choice(
                    "Against", [*known, "No one yet"], "Capital ship" if interdictor else None
                )
            )
            count = (
                ui.number("How many", 2 if enemy.kind == "small craft" else 1, low=1, high=20)
                if enemy
                else 0
            )
        with ui.box("div.checks"):
            blockade = ui.check("A blockade bars the landing", key=_BLOCKADE)
            interdicted = ui.check("An interdictor stops jumps", interdictor)
        if interdicted and enemy == usual_vessel("capital ship"):
            enemy = usual_vessel("capital ship", gravity_well=True)

        def start(action: Action) -> None:
            ship = fight.ship if fight.ship.id else action.save(fight.ship)
            field = interdicted and not (enemy and enemy.interdicts)
            battle = Battle(
                ship.id, name, trip=trip.id if trip else "", blockade=blockade, interdicted=field
            )
            if trip:
                battle = replace(battle, leg=int(ui.state[_COINCIDENCE].partition("/")[2]))
            action.save(battle.joined_by(*[enemy] * count) if enemy else battle)
            action.report(f"{name}: {ship.name} goes to battle stations", "Round 1")
            for key in (_COINCIDENCE, _BLOCKADE, "part"):
                ui.state.pop(key, None)

        ui.action("Start the fight", start, look="primary", clear=True)
        ui.hint(
            "Change the enemy's numbers, or add more, under Enemies. Those that you enter are offered here again."
        )
