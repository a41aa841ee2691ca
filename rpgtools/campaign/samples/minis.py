"""A sample for Star Wars Miniatures: invented figures, two squads and their main characters."""

from ...games import minis
from ...games.minis import Figure, MainCharacter, Squad
from ..action import Action
from ..contents import Contents

_FIGURES = (
    Figure("Dock Guard", 5, 10, 13, 4, 10, faction="Harbor Watch"),
    Figure("Harbor Scout", 9, 20, 14, 5, 10, abilities="Light Step", faction="Harbor Watch"),
    Figure("Watch Sergeant", 14, 40, 15, 6, 10, faction="Harbor Watch"),
    Figure("Loader Droid", 8, 30, 12, 2, 0, droid=True, faction="Harbor Watch"),
    Figure(
        "Ilo Venn, Seer",
        22,
        60,
        17,
        7,
        20,
        force=3,
        unique=True,
        force_powers="Far Sight",
        faction="Harbor Watch",
    ),
    Figure("Dune Raider", 7, 10, 14, 4, 10, faction="Dune Clans"),
    Figure("Raider Marksman", 12, 20, 14, 7, 20, abilities="Steady Aim", faction="Dune Clans"),
    Figure("Sand Skiff", 24, 60, 15, 6, 20, mounted_weapon=True, faction="Dune Clans"),
    Figure("Ridge Beast", 37, 110, 16, 9, 30, faction="Dune Clans"),
)


def present(campaign: Contents) -> bool:
    """Whether the campaign already has someone in this game."""
    return bool(campaign.all(Figure) or campaign.all(Squad) or campaign.all(MainCharacter))


def _squad(name: str, player: str, *figures: Figure) -> Squad:
    squad = Squad(name, 100, player=player)
    for figure in figures:
        squad = minis.enlist(squad, figure)
    return squad


def add(campaign: Contents, action: Action) -> None:
    """Save the sample."""
    guard, scout, sergeant, loader, seer, raider, marksman, skiff, _ = map(action.save, _FIGURES)
    tam = minis.make_main(scout, "Robin", name="Tam Orrel")
    tam = minis.record_skirmish(
        minis.record_skirmish(tam, won=True, survived=True), won=False, survived=True
    )
    tam = minis.agree(minis.agree(tam, "minor", "Keen Eye"), "major", "Second Wind")
    tam = action.save(minis.agree(tam, "commander", "Rally the Watch", xp=4))
    kesh = minis.make_main(marksman, "Sam", name="Kesh Longshot")
    kesh = action.save(minis.record_skirmish(kesh, won=True, survived=False))
    watch = _squad("Night Watch", "Robin", guard, guard, sergeant, loader, seer, tam)
    action.save(minis.upgrade(watch, 0, "hit_points"))
    action.save(_squad("Dune Riders", "Sam", raider, raider, raider, marksman, skiff, kesh))
