"""Plays a workbook without a browser, by the names that a GM sees. `tests/browser` has the same verbs."""

from bs4 import BeautifulSoup

from rpgtools.campaign import Campaign, add_samples
from rpgtools.ui.catalog import WORKBOOKS
from rpgtools.ui.session import Session


def words(element):
    return " ".join(element.get_text(" ").split()) if element else ""


def sample_campaign(*games):
    campaign = Campaign()
    add_samples(campaign, *games)
    return campaign


class Driver:
    """`Driver("dice", campaign).fill("Dice", "3d6").tap("Roll", dice="1 2 3").result`"""

    def __init__(self, workbook, campaign=None, **state):
        self.session = Session(WORKBOOKS[workbook], campaign, strict=True)
        self.session.state.update(state)
        self.download = None
        self.look()

    @property
    def campaign(self):
        return self.session.campaign

    def look(self):
        self.html = self.session.html()
        self.soup = BeautifulSoup(self.html, "html.parser")
        return self

    @property
    def front(self):
        """The topmost dialog, or else the page."""
        return (self.soup.select("dialog") or [self.soup])[-1]

    @property
    def text(self):
        return words(self.front.select_one("main") or self.front)

    @property
    def result(self):
        return words(self.soup.select_one(".result"))

    @property
    def notice(self):
        return words(self.soup.select_one(".alert"))

    def _one(self, found, name, nth):
        names = [label for label, _ in found]
        matches = [element for label, element in found if label == name]
        assert matches, f"no {name!r} among {names}"
        assert nth is not None or len(matches) == 1, f"{len(matches)} are called {name!r}"
        return matches[nth or 0]

    def button(self, name, nth=None):
        return self._one(
            [
                (b.get("aria-label") or words(b), b)
                for b in self.front.select(":not(.tabs) > button")
            ],
            name,
            nth,
        )

    def tab(self, name):
        tab = self._one([(words(b), b) for b in self.front.select(".tabs button")], name, None)
        return self.send({tab["data-set"]: tab["value"]})

    def field(self, label, nth=None):
        return self._one(
            [
                (words(f.span), f.select_one("input, select, textarea"))
                for f in self.front.select("label")
            ],
            label,
            nth,
        )

    def send(self, values, tap=""):
        self.download = self.session.handle(values, tap)
        return self.look()

    def fill(self, label, value, nth=None):
        """Type in a field, choose an option by its wording, or set a tick box to True or False."""
        field = self.field(label, nth)
        if field.name == "select":
            value = self._one([(words(o), o) for o in field.select("option")], str(value), 0)[
                "value"
            ]
        elif field.get("type") == "checkbox":
            value = "yes" if value else ""
        return self.send({field["data-key"]: str(value)})

    def upload(self, label, data, name="file.txt"):
        key = self.field(label)["data-file"]
        self.session.files[key] = (name, data)
        return self.send({key: name})

    def tap(self, name, nth=None, dice=None, refused=False):
        """Tap a button, with typed `dice` if given. Unless it is expected to be `refused`, it must succeed."""
        button = self.button(name, nth)
        assert not button.has_attr("disabled"), f"{name!r} is disabled: {words(button.parent)}"
        if button.has_attr("data-set"):
            return self.send({button["data-set"]: button["value"]})
        self.send({} if dice is None else {"real-dice": "yes"}, button["data-tap"])
        if dice is not None:
            self.fill("Faces", dice).tap("Use these dice", refused=refused)
            assert refused or not self.soup.select(".need"), self.text
            self.session.state["real-dice"] = ""
            return self if refused else self.look()
        assert bool(self.notice) == refused, self.notice or "it was not refused"
        return self
