from rpgtools.campaign.requests import Request
from rpgtools.campaign.seats import Seat
from rpgtools.commands import RollDice, bringing, galaxy, ref, requests
from rpgtools.commands.command import to_json
from rpgtools.core.working import Rolled
from rpgtools.seats.approving import ApproveRequest

from .anything import NAMES

D6_TEXTS = ["Kel: Dexterity 3D, dodge 4D", "Tace Morrow: Strength 9D", "Dexterity 2D", ""]
GALAXY_TEXTS = ["Tavi: level 2, Tech 30", "Oru Kesh: level 9", "Species\nVorr: Strength +5", ""]


def a_seat(campaign, chance):
    return chance.choice(campaign.all(Seat))


def a_request(campaign, chance):
    return chance.choice(campaign.all(Request))


def file(campaign, chance):
    roll = RollDice("1d20")
    return requests.FileRequest(
        Request(
            a_seat(campaign, chance).id,
            chance.choice(["RollDice", "RollDice", "Undo", "Nothing"]),
            to_json(roll),
            title="Roll 1d20",
            known_title="Roll 1d20",
            ticket=roll.ticket,
            rolls=(Rolled("the roll", 20, (chance.randint(1, 20),)),),
            typed=chance.randint(0, 1),
        )
    )


MAKERS = {
    requests.FileRequest: file,
    galaxy.AddStarterKit: lambda *_: galaxy.AddStarterKit(),  # without it there is no hero to bring
    requests.WithdrawRequest: lambda campaign, chance: requests.WithdrawRequest(
        ref(a_seat(campaign, chance)), a_request(campaign, chance).ticket
    ),
    requests.DeclineRequest: lambda campaign, chance: requests.DeclineRequest(
        ref(a_request(campaign, chance)), chance.choice(["", "Not now"])
    ),
    ApproveRequest: lambda campaign, chance: ApproveRequest(ref(a_request(campaign, chance))),
    bringing.BringD6Sheet: lambda campaign, chance: bringing.BringD6Sheet(
        ref(a_seat(campaign, chance)), chance.choice(D6_TEXTS), name=chance.choice(["", *NAMES])
    ),
    bringing.BringGalaxySheet: lambda campaign, chance: bringing.BringGalaxySheet(
        ref(a_seat(campaign, chance)), chance.choice(GALAXY_TEXTS)
    ),
    bringing.BringHero: lambda campaign, chance: bringing.BringHero(
        ref(a_seat(campaign, chance)),
        chance.choice(NAMES),
        chance.choice(["Line Soldier", "Baker"]),
    ),
}


def check(campaign):
    for seat in campaign.all(Seat):
        own = [one for one in campaign.all(Request) if one.seat == seat.id]
        assert sum(one.answer == "waiting" for one in own) <= requests.MOST_WAITING
