import pytest

from rpgtools import BadInput, HouseRule
from rpgtools.campaign import Campaign, Settings


@pytest.mark.parametrize("choices", [{4: "A d4", 8: "A d8"}, {"on": "On", False: "Off"}, {}])
def test_a_house_rule_that_could_not_be_saved_is_refused_and_stops_no_campaign(choices):
    with pytest.raises(BadInput, match="needs choices whose values are text"):
        HouseRule("my.pace", "", "Which die?", choices, "")
    assert "my.pace" not in Campaign().one(Settings).house
