from dataclasses import replace

from rpgtools.commands import ladders, ref
from rpgtools.games.ladders import HARMFUL, HELPFUL, SUCCESS, Character, Ladder, Pool

from .anything import NAMES

PROPERTIES = [*HELPFUL.rungs[:3], *HARMFUL.rungs[:2], "Unheard of"]


def dice(chance):
    return tuple(chance.choices([4, 6, 6, 8, 10, 12, 12, 7], k=chance.randint(0, 3)))


def way(chance):
    return chance.choice(["up", "down"])


def on_a_pool(kind, arguments=lambda campaign, pool, chance: ()):
    def make(campaign, chance):
        pool = chance.choice(campaign.all(Pool))
        return kind(ref(pool), *arguments(campaign, pool, chance))

    return kind, make


def place(campaign, pool, chance):
    ladder = chance.choice([SUCCESS, *campaign.all(Ladder)])
    return chance.choice([*ladder.rungs, "Nowhere"]), ref(ladder) if ladder.id else None


def save_ladder(campaign, chance):
    old = chance.choice([Ladder(chance.choice(NAMES), ()), *campaign.all(Ladder)])
    rungs = tuple(chance.sample(["Calm", "Wary", "Hunting", "Fine"], chance.randint(1, 3)))
    return ladders.SaveLadder(replace(old, rungs=rungs, properties=chance.random() < 0.3))


MAKERS = dict(
    [
        on_a_pool(ladders.Place, place),
        on_a_pool(ladders.StepResult, lambda _, pool, chance: [way(chance)]),
        on_a_pool(ladders.StepDie, lambda _, pool, chance: [chance.choice(pool.dice), way(chance)]),
        on_a_pool(
            ladders.StepProperty, lambda _, pool, chance: [chance.choice(PROPERTIES), way(chance)]
        ),
        on_a_pool(ladders.AddProperty, lambda _, pool, chance: [chance.choice(PROPERTIES)]),
        on_a_pool(ladders.RemoveProperty, lambda _, pool, chance: [chance.choice(PROPERTIES)]),
        on_a_pool(ladders.SetDice, lambda _, pool, chance: [dice(chance)]),
        on_a_pool(ladders.RollPool, lambda _, pool, chance: [chance.choice([0, 9])]),
        on_a_pool(ladders.StartAfresh),
        on_a_pool(ladders.KeepAsUsual),
    ]
) | {
    ladders.AddPool: lambda _, chance: ladders.AddPool(chance.choice(NAMES), dice(chance)),
    ladders.SaveLadder: save_ladder,
    ladders.SaveCharacter: lambda _, chance: ladders.SaveCharacter(Character(chance.choice(NAMES))),
    ladders.NoteProperty: lambda _, chance: ladders.NoteProperty(
        chance.choice(PROPERTIES), chance.choice(["", "Roll again."])
    ),
}


def check(campaign):
    for pool in campaign.all(Pool):
        assert set(pool.dice) <= {4, 6, 8, 10, 12}
        assert list(pool.dice) == sorted(pool.dice)
        assert len(pool.trail) <= 40
    for ladder in campaign.all(Ladder):
        assert len(set(ladder.rungs)) == len(ladder.rungs) >= 2
