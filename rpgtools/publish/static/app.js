// The page of the static site. It shows one workbook at a time with `dashboard.js`, and carries events to the worker.

import dashboard from "./dashboard.js";
import { keepOffline } from "./offline.js";
import { addressed, placeOf } from "./places.js";
import { sayNotSaved, sayStopped } from "./troubles.js";

const page = document.documentElement;
const stage = document.getElementById("stage");
const { trial } = addressed();
const site = new URL("../", location.href);
const searches = new Map(); // what to do with each search's answer, by its number
let worker;
let shown = { view: 0 }; // the page on screen: its `view`, `receive` for its frames, and `close`
let searched = 0;
let askedToKeep = false;
let keptOffline;

function open() {
  const address = addressed();
  if (address.trial !== trial) return location.reload();
  shown.close?.();
  for (const old of stage.children) {
    old.inert = true; // it stays in sight until the next is drawn
    old.setAttribute("aria-busy", true);
  }
  const opened = (shown = { view: shown.view + 1 });
  const model = {
    on: (_, receive) => (opened.receive = receive),
    off() {},
    send: (event, _, buffers = []) => opened === shown && worker.postMessage({ type: "event", event, buffers }, buffers),
  };

  function drawn(state, first) {
    const [title, campaign] = [".title h1", ".brand b"].map((part) => stage.querySelector(part)?.textContent);
    document.title = `${title ?? campaign} · rpgtools`;
    if (trial) page.dataset.trial = state.tab === address.presets.tab && state.tab ? "one tab" : "tabs";
    if (first) scrollTo(0, 0);
    if (!trial) keptOffline ??= keepOffline(); // only now, so that nothing is downloaded twice
  }

  worker.postMessage({ type: "open", name: address.name, view: opened.view });
  opened.close = dashboard.render({ model, el: stage, place: placeOf(address, drawn) });
}

// Firefox asks the GM, so this waits until there is something to keep.
async function askToKeep() {
  askedToKeep = true;
  page.toggleAttribute("data-kept", Boolean(await navigator.storage?.persist?.().catch(() => false)));
}

const MESSAGES = {
  progress({ loaded, total, prepared }) {
    const opening = document.getElementById("opening");
    if (!opening) return;
    const downloading = prepared === undefined;
    const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
    const words = downloading ? `Downloading: ${megabytes(loaded)} of ${megabytes(total)} MB` : "Getting ready…";
    opening.querySelector("[role=status]").textContent = words;
    opening.querySelector("progress").value = (loaded / total + (prepared ?? 0)) / 2;
    opening.querySelector(".hint").hidden = false;
  },

  frame({ shown: view, message, buffers, stored, trouble }) {
    if (view === shown.view) {
      while (message.html && stage.children.length > 1) stage.firstElementChild.remove();
      shown.receive(message, buffers);
      if (message.onward && message.onward !== location.hash) {
        stage.firstElementChild.setAttribute("aria-busy", true);
        location.hash = message.onward;
      }
    }
    if (trouble) sayNotSaved(trouble);
    if (stored && !askedToKeep) askToKeep();
  },

  found({ number, html }) {
    searches.get(number)(html);
    searches.delete(number);
  },

  failed: ({ trouble, detail }) => sayStopped(trouble, detail),
};

function search(query) {
  return new Promise((resolve) => {
    searches.set(++searched, resolve);
    worker.postMessage({ type: "search", query, number: searched });
  });
}

// The home page's buttons are forms, which a server would take.
function submit(event) {
  event.preventDefault();
  const root = event.target.closest(".rpg.app");
  if (root.getAttribute("aria-busy") === "true") return;
  const fields = Object.fromEntries(new FormData(event.target));
  if (event.submitter?.name) fields[event.submitter.name] = event.submitter.value;
  root.setAttribute("aria-busy", true);
  worker.postMessage({ type: "form", fields });
}

function followLink(event) {
  const link = event.target.closest?.("a[href^='#']");
  if (!link) return;
  link.closest("details.menu")?.removeAttribute("open"); // for a link to the page that is showing
  if (trial && !link.hash.startsWith("#try/")) link.target = "_blank";
}

// A long panel scrolls inside its frame, so that its result is always in sight.
function tellHeight() {
  const most = Math.max(Math.round(parent.innerHeight * 0.8), 420);
  parent.postMessage({ rpgtoolsHeight: Math.min(stage.offsetHeight, most) }, location.origin);
}

function start() {
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => MESSAGES[data.type](data);
  worker.onerror = () => sayStopped("start", "The workbooks could not be loaded. Check the connection, then reload.");
  // Each copy of the site has campaigns of its own, even beside another under one domain.
  worker.postMessage({ type: "start", address: site.href, name: trial ? "" : `rpgtools ${site.pathname}` });
  open();
  for (const face of document.fonts) face.load().catch(() => {}); // while Python starts, not once the page is drawn
  addEventListener("hashchange", open);
  addEventListener("click", followLink);
  if (trial) {
    page.dataset.trial = "tabs";
    if (frameElement) new ResizeObserver(tellHeight).observe(stage);
    return;
  }
  window.rpgtoolsSearch = search;
  stage.addEventListener("submit", submit);
  document.addEventListener("visibilitychange", () => document.hidden || worker.postMessage({ type: "follow" }));
  navigator.storage?.persisted?.().then((kept) => page.toggleAttribute("data-kept", kept));
  worker.postMessage({ type: "tidy" });
}

if (!("unfit" in page.dataset)) start();
