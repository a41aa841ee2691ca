"""What every page owes a phone and a screen reader."""

from axe_playwright_python.sync_playwright import Axe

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


def audit(page):
    """What is clipped, under 44 px, or against WCAG AA according to axe-core."""
    options = {
        "runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"],
        "resultTypes": ["violations"],
    }
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    violations = page.evaluate("options => axe.run(options)", options)["violations"]
    return page.evaluate(_MEASURE) + [
        f"{v['id']}: {node['html'][:120]}" for v in violations for node in v["nodes"][:3]
    ]
