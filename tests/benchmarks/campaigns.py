"""The campaigns that taps are timed on."""

from dataclasses import replace

from rpgtools.campaign import import_campaign
from rpgtools.games import astronomicon, d6, galaxy
from tests.wander import played_export

CHARACTERS = (d6.Sheet, galaxy.Character, astronomicon.Character)


def build(path, characters, entries):
    """An evening of every game with parties of 8, then more characters and more journal."""
    with import_campaign(played_export(), path) as campaign:
        with campaign.action("More characters") as action:
            for kind in CHARACTERS:
                party = [one for one in campaign.all(kind) if getattr(one, "in_party", True)]
                for number in range(len(party), characters):
                    copy = replace(party[number % len(party)], id="", name=f"Recruit {number}")
                    action.save(
                        replace(copy, in_party=number < 8) if hasattr(copy, "in_party") else copy
                    )
        journal = campaign._journal
        played = [entry for entry in campaign.journal(limit=1000) if entry.rolls]
        changes = [journal.history.changes(entry.number) for entry in played]
        present = {
            id_: (kind, body)
            for id_, kind, _, body in campaign._database.rows("SELECT * FROM documents")
        }
        with campaign._database.transaction(
            write=True
        ):  # real entries again, each saving the documents that it did
            for number in range(campaign.undoable.number + 1, entries + 1):
                at = number % len(played)
                journal.append(
                    replace(played[at], number=number), {id_: present[id_] for id_ in changes[at]}
                )
    return path
