// A page's menu shuts when one of its buttons is tapped, on a tap elsewhere, and on Escape.

function shutMenus(root, event) {
  if (event.type === "keydown" && event.key !== "Escape") return;
  for (const menu of root.querySelectorAll(".dropdown[open]")) {
    const inside = menu.contains(event.target);
    const chosen = event.target.closest("button:not([data-copy]), a"); // a copy button shows how it went
    if (event.type === "click" && inside && !chosen) continue;
    menu.open = false;
    if (inside) menu.querySelector("summary").focus({ preventScroll: true });
    if (event.type === "keydown") event.preventDefault(); // a dialog around the menu stays open
  }
}
