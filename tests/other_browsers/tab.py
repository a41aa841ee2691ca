"""The verbs of `tests/driver.py`, with a real pointer and keyboard in Firefox or WebKit."""

import base64

from rpgtools.ui.catalog import WORKBOOKS

from .engines import wait_for

ESCAPE = "\ue00c"
FINDING = """
    const words = (element) => element?.textContent.replace(/\\s+/g, " ").trim() ?? "";
    const front = () =>
        [...document.querySelectorAll(".rpg dialog[open]")].at(-1) ??
        document.querySelector(".rpg.app[aria-busy]");
    const shown = (selector) =>
        [...front().querySelectorAll(selector)].filter((one) => one.getClientRects().length);
    const button = (selector, name) =>
        shown(selector).find((one) => (one.getAttribute("aria-label") ?? words(one)) === name);
    const field = (name) =>
        shown("label")
            .find((label) => words(label.querySelector(":scope > span")) === name)
            ?.querySelector("input, select, textarea");
    const middle = (element) => {
        if (!element) return null;
        element.scrollIntoView({ block: "center", behavior: "instant" });
        const box = element.getBoundingClientRect();
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
        return { x, y, covered: !element.contains(document.elementFromPoint(x, y)) };
    };
"""
LOAD = """
    const [address] = arguments;
    return fetch(address).then((answer) => answer.text()).then((html) => {
        history.replaceState(null, "", address);
        document.open();
        window.scriptErrors = [];
        addEventListener("error", ({ message }) => scriptErrors.push(message));
        addEventListener("unhandledrejection", ({ reason }) => scriptErrors.push(String(reason)));
        document.write(html);
        document.close();
    });
"""
CHOOSE = """(() => {
    const [list, wording] = [field(arguments[0]), arguments[1]];
    list.value = [...list.options].find((option) => words(option) === wording).value;
    list.dispatchEvent(new Event("input", { bubbles: true }));
})()"""


class Tab:
    """Every verb waits until the page has answered."""

    def __init__(self, engine, server):
        self.engine, self.server = engine, server

    def ask(self, expression, *arguments):
        return self.engine.run(f"{FINDING} return {expression};", *arguments)

    def open(self, workbook):
        """WebKit's driver has no console, and cannot run a script ahead of a page's own.

        So the workbook is written over a page without scripts, which already listens for errors.
        """
        for _attempt in range(3):  # a page that is slow to start reloads, and loses the listeners
            self.engine.send("go", url=f"{self.server.url}/static/server.css")
            self.engine.run(LOAD, WORKBOOKS[workbook].url())
            if self.settle().ask("'scriptErrors' in window"):
                break
        return self

    def settle(self):
        """Wait for the answer, and for the shield against a double tap to go."""
        ready = """!!document.querySelector(".rpg.app[aria-busy=false] main")
            && !document.querySelector(".shield")"""
        wait_for(lambda: self.ask(ready), "the page to answer")
        return self

    @property
    def text(self):
        return " ".join(self.ask("(front().querySelector('main') ?? front()).innerText").split())

    @property
    def result(self):
        return self.ask("words(document.querySelector('.result'))")

    @property
    def script_errors(self):
        errors = self.ask("window.scriptErrors")
        assert errors is not None, "The page reloaded, as it does when its server stops answering"
        return errors

    @property
    def in_dialog(self):
        return self.ask("front().matches('dialog:modal')")

    def style(self, selector, name):
        return self.ask(
            "getComputedStyle(document.querySelector(arguments[0]))[arguments[1]]", selector, name
        )

    def click(self, expression, name):
        place = self.ask(f"middle({expression})", name)
        assert place, f"There is no {name!r} in: {self.text}"
        assert not place["covered"], f"Something covers {name!r}"
        steps = [
            {"type": "pointerMove", "x": place["x"], "y": place["y"]},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self.engine.send("act", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])
        return self.settle()

    def press(self, keys):
        steps = [{"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")]
        self.engine.send("act", actions=[{"type": "key", "id": "keyboard", "actions": steps}])
        return self.settle()

    def tab(self, name):
        return self.click("button('.tabs button', arguments[0])", name)

    def tap(self, name, dice=None):
        """Tap a button, which must succeed. `dice` go in the tray, if "Real dice" is ticked."""
        self.click("button('button:not(.tabs *)', arguments[0])", name)
        if dice is not None:
            assert self.in_dialog, "No dice were asked for"
            self.fill("Faces", dice).tap("Use these dice")
        assert self.ask("words(document.querySelector('.alert'))") == ""
        return self

    def fill(self, label, value):
        """Type in a field, choose an option by its wording, or set a tick box to True or False."""
        kind = self.ask("field(arguments[0])?.type", label)
        assert kind, f"There is no {label!r} in: {self.text}"
        if kind == "select-one":  # whose list is a window of the system's, out of a driver's reach
            self.ask(CHOOSE, label, value)
        elif kind != "checkbox":
            self.click("field(arguments[0])", label)
            self.ask("document.activeElement.select()")
            self.press(str(value))
        elif self.ask("field(arguments[0]).checked", label) != value:
            self.click("field(arguments[0]).closest('label')", label)
        return self.settle()

    def screenshot(self, path):
        path.write_bytes(base64.b64decode(self.engine.send("screenshot", full=False)))
