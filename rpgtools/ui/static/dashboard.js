// The widget's view. It sends typing and taps to the kernel, one event at a time, and shows the page that comes back.

const TYPING_PAUSE = 180;
const REACTION = 700; // how long a tap is still meant for a campaign that another tab has just left
const REAL_DICE = "real-dice";
const realDice = () => localStorage.getItem(`rpgtools-${REAL_DICE}`) ?? "";

// What a page starts from, and where it keeps what is typed, chosen and open. A host may give its own.
function placeOfAddress() {
  const memory = `rpgtools ${location.pathname}`;
  let kept = "";
  return {
    recall: () => ({ ...JSON.parse(sessionStorage.getItem(memory) ?? "{}"), ...Object.fromEntries(new URLSearchParams(location.search)) }),
    drawn(state, first) {
      const text = JSON.stringify(state);
      try {
        if (text !== kept) sessionStorage.setItem(memory, text);
        kept = text;
      } catch {} // storage is full: only the restoring of this view is lost
      if (!first) return;
      history.replaceState(null, "", location.pathname); // a link's presets are now part of what is remembered
      dispatchEvent(new Event("rpgtools-drawn"));
    },
  };
}

function render({ model, el, place = placeOfAddress() }) {
  const served = "rpgtools" in document.documentElement.dataset; // as opposed to inside JupyterLab
  const root = Object.assign(document.createElement("div"), { className: served ? "rpg app" : "rpg app embedded" });
  el.append(root);
  const view = Math.random().toString(36).slice(2);
  const queue = [];
  let unsent = {};
  let waiting = null;
  let number = 0;
  let pause;
  let shown = { stamp: "", state: {} }; // the frame on screen
  let left = { stamp: "", until: 0 }; // the last frame of a campaign that another tab has left
  const guard = tapGuard(root);
  const content = contentFiller(root, (hash) => model.send({ content: hash }));
  const closing = new AbortController();
  const refreshBoards = watchBoards(root, guard, (tap, gesture) => send({ tap, gesture }), closing.signal);

  const lost = () => "lost" in document.documentElement.dataset;
  const editing = (key) => [unsent, waiting?.values ?? {}, ...queue.map((event) => event.values)].some((values) => key in values);
  const markBusy = () => root.setAttribute("aria-busy", Boolean(waiting) || content.waiting() || Object.keys(unsent).length > 0);

  function pump() {
    if (!waiting && queue.length && !lost()) {
      waiting = queue.shift();
      const { buffers, ...event } = waiting;
      model.send({ ...event, view, number: ++number, embedded: !served }, undefined, buffers);
    }
    markBusy();
  }

  function send(event = {}) {
    clearTimeout(pause);
    if (realDice() !== shown.state[REAL_DICE]) unsent[REAL_DICE] = realDice(); // it is the device's choice
    const stamp = performance.now() < left.until ? left.stamp : shown.stamp;
    queue.push({ ...event, stamp, values: unsent });
    unsent = {};
    pump();
  }

  function set(key, value, event) {
    unsent[key] = value;
    if (key === REAL_DICE) localStorage.setItem(`rpgtools-${REAL_DICE}`, value);
    send(event);
  }

  function receive(frame, buffers) {
    if (frame.content) {
      content.receive(frame, buffers);
      return markBusy();
    }
    const first = !root.hasChildNodes();
    if (frame.view === view) waiting = null;
    if (!first && !frame.view && frame.state.campaign !== shown.state.campaign) {
      left = { stamp: shown.stamp, until: performance.now() + REACTION };
    }
    shown = frame;
    const tabs = () => [...root.querySelectorAll(".tabs [aria-pressed=true]")];
    const before = tabs().map((tab) => tab.value);
    guard.around(() => morph(root, frame.html, editing));
    content.refresh();
    refreshBoards();
    if (!first) tabs().find((tab) => !before.includes(tab.value))?.scrollIntoView({ block: "nearest" }); // a "Next" button
    if (frame.view === view && frame.download) saveFile(frame.download, buffers[0]);
    if (served) place.drawn(frame.state, first);
    pump();
  }

  root.addEventListener("input", ({ target }) => {
    const key = target.dataset.key;
    if (!key) return;
    if (target.type === "checkbox") return set(key, target.checked ? "yes" : "");
    if (target.tagName === "SELECT") return set(key, target.value);
    unsent[key] = target.value.toWellFormed?.() ?? target.value;
    markBusy();
    clearTimeout(pause);
    pause = setTimeout(send, TYPING_PAUSE);
  });

  root.addEventListener("change", async ({ target }) => {
    const file = target.files?.[0];
    if (!file) return;
    const { file: key, limit } = target.dataset;
    target.closest(".field").querySelector(".fault")?.remove();
    if (file.size > limit) {
      const textContent = `${file.name} is over ${limit / 1e6} MB, the most that can be read here.`;
      target.closest(".field").append(Object.assign(document.createElement("small"), { className: "fault", role: "alert", textContent }));
    } else {
      root.setAttribute("aria-busy", true);
      set(key, file.name, { file: key, buffers: [await file.arrayBuffer()] });
    }
    target.value = "";
  });

  root.addEventListener("click", (event) => {
    const { target } = event;
    target.closest(".notices .note")?.remove();
    const link = target.closest("a[data-window]");
    if (link) {
      event.preventDefault();
      open(link.href, "_blank", `noopener,${link.dataset.window}`); // a window of that size, where a link gives a tab
    }
    const button = target.closest("button, svg [data-set]");
    if (!button || !guard.admit(event, button)) return;
    const { tap, set: key, unset } = button.dataset;
    // A second tap before the first is answered is a bounce too, however slow the answer.
    const bounce = [waiting, ...queue].some((sent) => sent?.tap === tap) && !("quick" in button.dataset);
    if (tap && !bounce) send({ tap });
    else if (key) set(key, button.getAttribute("value"));
    else if (unset) set(unset, null);
    else if ("copy" in button.dataset) copy(button);
    else if ("print" in button.dataset) print();
  });

  root.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !event.target.matches("input[data-key]:not([type=checkbox])")) return;
    if (event.target.dataset.key.endsWith("/find")) return;
    const buttons = event.target.closest("dialog, .card")?.querySelectorAll(".primary[data-tap]");
    if (buttons?.length === 1) buttons[0].click();
  });

  for (const type of ["click", "keydown"]) root.addEventListener(type, (event) => shutMenus(root, event));

  root.addEventListener("cancel", (event) => {
    if (!event.target.dataset.dialog) return;
    event.preventDefault();
    send({ tap: `${event.target.dataset.dialog}/×` });
  }, true);

  model.on("msg:custom", receive);
  if (served) unsent = place.recall();
  unsent[REAL_DICE] = realDice();
  send();

  const followDevice = ({ key }) => key === `rpgtools-${REAL_DICE}` && send();
  addEventListener("storage", followDevice);
  const keyboard = served ? document : root; // a notebook has keys of its own
  const shortcut = (event) => tapByShortcut(root, event);
  keyboard.addEventListener("keydown", shortcut);
  root.dataset.lmSuppressShortcuts = "true"; // JupyterLab then leaves keys pressed here alone
  return () => {
    closing.abort();
    model.off("msg:custom", receive);
    removeEventListener("storage", followDevice);
    keyboard.removeEventListener("keydown", shortcut);
  };
}

export default { render };
