// Runs Python, and passes no answer on until what it changed is stored. `ui/hosts/browser.py` is its other half.

import { boot } from "./boot.js";
import { Mirror, fetchChanges } from "./mirror.js";
import { Overtaken, Storage } from "./storage.js";

const DATA = "/campaigns";
const SITE = "/site";
const SEARCH_INDEX = "search/search_index.json";

export let pyodide;
let host;
let storage = null; // none in a trial
let mirror = null;
let site; // the website's address
let shown = ""; // the view that the page has
let indexed = false;
let queue = Promise.resolve();

// A failure of the storage, as opposed to one of the program.
class NotStored extends Error {
  constructor(cause) {
    super(cause.message);
    this.trouble = "refused";
    if (cause.name === "QuotaExceededError") this.trouble = "full";
    if (cause instanceof Overtaken) this.trouble = "overtaken";
  }
}

const stored = (promise) =>
  promise.catch((error) => {
    throw error instanceof NotStored ? error : new NotStored(error);
  });

function frameOf(answer) {
  if (!answer) return null;
  const [text, buffers] = answer.toJs();
  answer.destroy();
  return { message: JSON.parse(text), buffers };
}

function redrawn(frame, answer) {
  return { ...frame, message: { ...frame?.message, ...frameOf(answer).message }, buffers: frame?.buffers ?? [] };
}

// Calls Python on the files as they are stored, and stores what it changed. `work` gives a frame, or nothing.
export function withStorage(work) {
  if (!storage) return Promise.resolve(work());
  return storage.inTurn(async () => {
    await stored(mirror.catchUp());
    let frame = await work();
    let failure = null;
    try {
      if ((await stored(mirror.store())) && frame) frame.stored = true;
    } catch (error) {
      failure = error;
      await stored(mirror.putBack());
    }
    if (failure && !frame) throw failure;
    if (failure) {
      frame = redrawn(frame, host.not_stored());
      delete frame.message.onward;
      if (!frame.message.download) frame.trouble = failure.trouble; // an export is made all the same: only the note of it is lost
    }
    if (frame && mirror.wantsEverything) {
      await stored(mirror.loadEverything());
      frame = redrawn(frame, host.drawn());
    }
    return frame;
  });
}

async function show(work) {
  const frame = await withStorage(work);
  if (frame) postMessage({ type: "frame", shown, ...frame }, frame.buffers.map(({ buffer }) => buffer));
}

async function fetchIndex() {
  const response = await fetch(new URL(SEARCH_INDEX, site)).catch(() => null);
  if (!response?.ok) return; // the search then finds no rules, and the next one tries again
  pyodide.FS.mkdirTree(`${SITE}/search`);
  pyodide.FS.writeFile(`${SITE}/${SEARCH_INDEX}`, new Uint8Array(await response.arrayBuffer()));
  indexed = true;
}

const REQUESTS = {
  async start({ address, name }) {
    site = address;
    storage = name ? new Storage(name, () => request({ type: "follow" })) : null;
    const booted = boot((loaded, total, prepared) => postMessage({ type: "progress", loaded, total, prepared }));
    const fetchingCells = fetch(new URL("cells.json", import.meta.url)).then((response) => response.text());
    const fetched = storage && stored(fetchChanges(storage));
    let cells, files;
    [pyodide, cells, files] = await Promise.all([booted, fetchingCells, fetched]);
    pyodide.runPython(`import os; os.environ.update(RPGTOOLS_HOST="browser", RPGTOOLS_HOME="${DATA}")`);
    host = pyodide.pyimport("rpgtools.ui.hosts.browser").Host(cells, SITE, !storage);
    if (!storage) return;
    mirror = new Mirror(pyodide.FS, DATA, storage);
    mirror.apply(files);
    if (!files.stored.size) await withStorage(() => host.begin());
  },

  open({ name, view }) {
    shown = view;
    host.open(name);
  },

  event({ event, buffers: [upload] = [] }) {
    const text = JSON.stringify(event);
    if (!upload) return show(() => frameOf(host.answer(text)));
    const data = pyodide.toPy(new Uint8Array(upload));
    return show(() => frameOf(host.answer(text, data))).finally(() => data.destroy());
  },

  form: ({ fields }) => show(() => frameOf(host.submit(JSON.stringify(fields)))),

  follow: () => shown && storage && show(() => frameOf(host.follow())),

  async search({ query, number }) {
    if (!indexed) await fetchIndex();
    postMessage({ type: "found", number, html: host.search(query) });
  },

  // Once the first page is showing. A backup that there is no room for is simply not made.
  async tidy() {
    if (!storage || !host.backup_is_due()) return;
    await withStorage(async () => {
      await mirror.loadEverything();
      host.back_up();
    }).catch(console.warn);
  },
};

// Runs jobs one at a time, in the order given.
export function inOrder(job) {
  const done = queue.then(job);
  queue = done.catch(() => {});
  return done;
}

let failed = false;

function request(message) {
  inOrder(async () => {
    try {
      if (!failed) await REQUESTS[message.type](message);
    } catch (error) {
      failed = true;
      console.error(error);
      postMessage({ type: "failed", trouble: error.trouble ?? kindOf(error, message), detail: error.message });
    }
  });
}

function kindOf(error, { type }) {
  if (error instanceof WebAssembly.CompileError || error instanceof SyntaxError) return "old";
  if (error.name === "PythonError" || type !== "start") return "broken";
  return "start";
}

onmessage = ({ data }) => request(data);
