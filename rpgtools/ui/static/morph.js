// Makes the page match new HTML by changing only what differs, so focus, caret and scroll stay put.

const PART = /<!--part-->(.*?)<!--\/part-->/gs; // the content of a `part`, from core/markup.py

const IDENTITY = ["data-key", "data-dialog", "data-entry", "data-map"];

const firstClass = (element) => element.getAttribute("class")?.split(" ")[0];

// Whether an old node can be made into a fresh one.
function alike(old, fresh) {
  if (old.nodeName !== fresh.nodeName) return false;
  if (old.nodeType !== Node.ELEMENT_NODE) return true;
  return firstClass(old) === firstClass(fresh) && IDENTITY.every((name) => old.getAttribute(name) === fresh.getAttribute(name));
}

// A list of the latest things gains a line at the top. The rest then only move down.
function hasNewHead([first], wanted) {
  return first?.nodeName === "LI" && first.isEqualNode(wanted[1] ?? null) && !first.isEqualNode(wanted[0]);
}

function morphChildren(old, fresh) {
  const wanted = [...fresh.childNodes];
  const present = [...old.childNodes];
  // Match from both ends, so that a note appearing above a field does not replace the field.
  let start = 0;
  if (hasNewHead(present, wanted)) old.prepend(wanted.shift());
  while (start < present.length && start < wanted.length && alike(present[start], wanted[start])) {
    morphNode(present[start], wanted[start]);
    start += 1;
  }
  let next = null;
  while (present.length > start && wanted.length > start && alike(present.at(-1), wanted.at(-1))) {
    next = present.pop();
    morphNode(next, wanted.pop());
  }
  for (const node of present.slice(start).reverse()) {
    node.close?.(); // a dialog gives the focus back to the button that opened it
    node.remove();
  }
  for (const node of wanted.slice(start)) old.insertBefore(node, next);
}

function morphNode(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeType !== Node.ELEMENT_NODE) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  if (fresh.hasAttribute("data-part") && old.cloneNode().isEqualNode(fresh)) return;
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name); // the browser owns `open`
  }
  for (const name of fresh.getAttributeNames()) {
    if (name === "viewBox" && old.matches(".map-view > svg")) continue; // and the part of a map in view
    const value = fresh.getAttribute(name);
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (fresh.hasAttribute("data-content") || fresh.hasAttribute("data-part")) return; // these are filled apart
  old.partContent = undefined;
  morphChildren(old, fresh);
}

function fillParts(root, contents) {
  root.querySelectorAll("[data-part]").forEach((part, place) => {
    if (part.partContent !== contents[place]) part.innerHTML = part.partContent = contents[place];
  });
}

// `editing` says which fields hold typing that the kernel has not seen yet.
function morph(root, html, editing) {
  const template = document.createElement("template");
  const parts = Array.from(html.matchAll(PART), ([, content]) => content);
  template.innerHTML = html.replace(PART, "");
  const focused = root.contains(document.activeElement) ? document.activeElement : null;
  const { key, tap } = focused?.dataset ?? {};
  const typed = [...root.querySelectorAll("[data-key]")].filter((field) => editing(field.dataset.key));
  const held = new Map(typed.map((field) => [field.dataset.key, [field.value, field.checked]]));
  const caret = focused?.selectionStart;
  const mapInFocus = focused?.closest("[data-map]")?.dataset.map;
  morphChildren(root, template.content);
  fillParts(root, parts);
  for (const field of root.querySelectorAll("[data-key]")) {
    const drawn = field.tagName === "SELECT" ? field.querySelector("[selected]")?.value : field.defaultValue;
    const [value, checked] = held.get(field.dataset.key) ?? [drawn, field.defaultChecked];
    if (field.type === "checkbox") field.checked = checked;
    else if (field.value !== value) field.value = value;
  }
  for (const dialog of root.querySelectorAll("dialog:not([open])")) {
    dialog.showModal();
    if (matchMedia("(pointer: fine)").matches) dialog.querySelector("input, select, textarea")?.focus();
  }
  if (mapInFocus && document.activeElement === document.body) {
    root.querySelector(`[data-map="${CSS.escape(mapInFocus)}"] .map-view`)?.focus({ preventScroll: true });
  }
  if (focused && (key ?? tap) && document.activeElement === document.body) {
    const twin = root.querySelector(key ? `[data-key="${CSS.escape(key)}"]` : `[data-tap="${CSS.escape(tap)}"]`);
    twin?.focus({ preventScroll: true });
    if (caret != null) twin?.setSelectionRange?.(caret, caret);
  }
}
