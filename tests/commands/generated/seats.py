from rpgtools.campaign.seats import MOST_SEATS, Seat, every_character
from rpgtools.commands import ref, seats
from rpgtools.reading.text import folded

from .anything import NAMES, any_document


def some_characters(campaign, chance):
    everyone = every_character(campaign)
    chosen = chance.choices(everyone, k=chance.randint(0, 3))
    if chance.random() < 0.1:
        chosen.append(any_document(campaign, chance))
    return tuple(map(ref, chosen))


def a_seat(campaign, chance):
    return ref(chance.choice(campaign.all(Seat)))


MAKERS = {
    seats.OfferSeat: lambda campaign, chance: seats.OfferSeat(
        some_characters(campaign, chance), chance.choice(NAMES)
    ),
    seats.SeatEach: lambda campaign, chance: seats.SeatEach(some_characters(campaign, chance)),
    seats.ChangeSeat: lambda campaign, chance: seats.ChangeSeat(
        a_seat(campaign, chance), some_characters(campaign, chance), chance.choice(NAMES)
    ),
    seats.RenewSeat: lambda campaign, chance: seats.RenewSeat(
        chance.choice([None, *map(ref, campaign.all(Seat))])
    ),
    seats.TakeSeatAway: lambda campaign, chance: seats.TakeSeatAway(a_seat(campaign, chance)),
    seats.SetTableRules: lambda campaign, chance: seats.SetTableRules(
        chance.choice([None, *seats.APPROVALS]), chance.choice([None, *seats.ENEMY_NUMBERS])
    ),
}


def check(campaign):
    every_seat = campaign.all(Seat)
    assert len({folded(seat.name) for seat in every_seat}) == len(every_seat) <= MOST_SEATS
    for seat in every_seat:
        assert seat.name.strip()
        assert len(set(seat.characters)) == len(seat.characters)
