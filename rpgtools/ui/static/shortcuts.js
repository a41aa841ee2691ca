// A key taps the button that names it in `aria-keyshortcuts`, unless someone is typing.

function tapByShortcut(root, event) {
  if (event.defaultPrevented || event.repeat || event.altKey || !event.key) return;
  if (event.target.closest?.("input:not([type=checkbox]), select, textarea, [contenteditable]")) return;
  const control = event.ctrlKey || event.metaKey;
  if (control && event.shiftKey) return;
  const pressed = `${control ? "Control+" : ""}${event.key.toUpperCase()}`;
  const front = [...root.querySelectorAll("dialog[open]")].at(-1) ?? root;
  const button = front.querySelector(`[aria-keyshortcuts="${CSS.escape(pressed)}"]:enabled`);
  if (!button) return;
  event.preventDefault();
  button.click();
}
