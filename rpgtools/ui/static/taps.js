// Makes a double tap act once.
//
// The page answers a tap sooner than a finger can come down again, so the second tap would land on
// the next roll, or on whatever has just appeared there. For a moment after each tap, an invisible
// shield covers that place. Buttons marked `data-quick`, such as the keypad, get none while they stay.

const DOUBLE_TAP = 400; // milliseconds
const FINGER = 28; // pixels around the tap

function tapGuard(root) {
  const shield = Object.assign(document.createElement("div"), { className: "shield" });
  shield.addEventListener("click", (event) => event.stopPropagation());
  shield.addEventListener("mousedown", (event) => event.preventDefault()); // which would take the focus
  let last = null;
  let timer;

  function cover() {
    if (!last?.pointed || performance.now() - last.time >= DOUBLE_TAP) return;
    if (last.quick && last.button.isConnected && "quick" in last.button.dataset) return;
    ([...root.querySelectorAll("dialog[open]")].at(-1) ?? root).append(shield);
  }

  function fit({ clientX, clientY }, box) {
    const left = Math.min(box.left, clientX - FINGER);
    const top = Math.min(box.top, clientY - FINGER);
    const width = Math.max(box.right, clientX + FINGER) - left;
    const height = Math.max(box.bottom, clientY + FINGER) - top;
    shield.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
  }

  // Whether a click on this button counts.
  function admit(event, button) {
    const [time, quick] = [performance.now(), "quick" in button.dataset];
    const pointed = event.detail > 0; // not by the keyboard
    const recent = last && time - last.time < DOUBLE_TAP;
    if (recent && !quick && !pointed && last.button === button) return false;
    if (pointed) fit(event, button.getBoundingClientRect());
    shield.remove();
    last = { time, quick, pointed, button };
    clearTimeout(timer);
    timer = setTimeout(() => shield.remove(), DOUBLE_TAP);
    cover();
    return true;
  }

  // The same for a tap on a map, which is no button.
  function admitPoint({ clientX, clientY }) {
    const point = { dataset: {}, getBoundingClientRect: () => new DOMRect(clientX, clientY) };
    admit({ detail: 1, clientX, clientY }, point);
  }

  // The shield is no part of the kernel's page, and must go into any dialog that has just opened.
  function around(redraw) {
    shield.remove();
    redraw();
    cover();
  }

  return { admit, admitPoint, around };
}
