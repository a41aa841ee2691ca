"""What every page owes a phone and a screen reader."""

from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

_CONTRAST_ONCE = Path(__file__).with_name("contrast.js").read_text(encoding="utf-8")
_MEASURE = """() => {
  const front = [...document.querySelectorAll(".rpg dialog[open]")].at(-1) ?? document.body;
  const width = document.documentElement.clientWidth;
  const faults = document.documentElement.scrollWidth > width ? ["the page scrolls sideways"] : [];
  const name = (e) => (e.ariaLabel || e.dataset.key || e.textContent).trim().slice(0, 40);
  const controls = "button, input, select, textarea, summary, a.button, nav a";
  for (const control of front.querySelectorAll(controls)) {
    const tapped = control.type === "checkbox" ? control.closest("label") : control;
    const box = tapped.getBoundingClientRect();
    if (!control.checkVisibility()) continue;
    if (box.width < 43.5 || box.height < 43.5) faults.push(`small: ${name(control)}`);
    if (box.left < -0.5 || box.right > width + 0.5) faults.push(`clipped: ${name(control)}`);
  }
  for (const part of front.querySelectorAll(".card, .stat, .item, .button, .dialog-body")) {
    if (part.scrollWidth > part.clientWidth + 12) faults.push(`overflows: ${name(part)}`);
  }
  return faults;
}"""


# Only the violations come back: the whole report is slow to carry.
_AXE = """async (runOnly) => {
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], selectors: false });
  return violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map((node) => `${id}: ${node.html.slice(0, 120)}`));
}"""


def _violations(page, rules):
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
        page.evaluate(_CONTRAST_ONCE)
    return page.evaluate(_AXE, rules)


def faint(page):
    """What lacks contrast, which is all that can change between light and dark."""
    return _violations(page, {"type": "rule", "values": ["color-contrast", "link-in-text-block"]})


def audit(page):
    """What is clipped, under 44 px, or against WCAG AA according to axe-core."""
    standards = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"]
    return page.evaluate(_MEASURE) + _violations(page, standards)


def in_view(locator):
    """Whether something shows whole, with nothing over its middle."""
    return locator.evaluate(
        """part => {
            const box = part.getBoundingClientRect();
            const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
            return box.top >= 0 && box.bottom <= innerHeight && part.contains(top);
        }"""
    )
