from rpgtools.campaign import import_campaign
from rpgtools.core.document import KINDS
from rpgtools.ui.catalog import WORKBOOKS

from .wander import played_campaign, played_export


def test_the_evenings_use_everything_and_leave_nothing_to_chance():
    campaign = import_campaign(played_export())
    own = {name: kind for name, kind in KINDS.items() if kind.__module__.startswith("rpgtools.")}
    assert [name for name, kind in own.items() if not campaign.all(kind)] == []
    assert [
        name for name, one in WORKBOOKS.items() if one.game and not campaign.journal(workbook=name)
    ] == []
    assert list(map(repr, campaign.journal(limit=-1))) == list(
        map(repr, played_campaign().journal(limit=-1))
    )
