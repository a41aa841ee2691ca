// Gives the worker a Python in which rpgtools is imported already.
//
// Importing takes seconds, so the first visit does it once and keeps a snapshot of Python's memory.
// Every start, the first too, is from that snapshot.

import { startInterpreter } from "./interpreter.js";
import { downloadParts, TOTAL_BYTES } from "./parts.js";
import { BUILD, PARTS } from "./release.js";

// Each copy of the site on an origin has caches of its own.
const CACHES = `rpgtools python ${new URL("../", import.meta.url).pathname} `;

const BEFORE_SNAPSHOT = [
  "import gc; gc.disable(); import rpgtools, pydantic.type_adapter",
  "import rpgtools.games.d6",
  "import rpgtools.games.galaxy",
  "import rpgtools.commands",
  "import rpgtools.ui.hosts.browser, encodings.ascii, encodings.utf_8_sig",
  "from rpgtools.campaign import Campaign, add_samples; add_samples(samples := Campaign())",
  "from rpgtools.ui.warmup import warm_pages; gc.freeze(); gc.enable(); warm_pages(samples)",
  "samples.close(); del samples",
];
// Dice and ids come from the browser's own generator, which no snapshot holds.
const AFTER_SNAPSHOT = "import random; random.seed()";

const keyOf = (name) => new URL(`../unpacked/${name}`, import.meta.url);

async function makeSnapshot(parts, onFraction) {
  onFraction(0);
  const pyodide = await startInterpreter(parts, { _makeSnapshot: true });
  for (const [done, step] of BEFORE_SNAPSHOT.entries()) {
    onFraction((done + 2) / (BEFORE_SNAPSHOT.length + 3));
    pyodide.runPython(step);
  }
  onFraction(1);
  return new Blob([pyodide.makeMemorySnapshot()]);
}

async function resume(parts) {
  const pyodide = await startInterpreter(parts, { _loadSnapshot: parts.snapshot.arrayBuffer() });
  pyodide.runPython(AFTER_SNAPSHOT);
  return pyodide;
}

// The unpacked parts and the snapshot, if an earlier visit kept them all.
async function keptParts() {
  const names = [...Object.keys(PARTS), "snapshot"];
  const find = (name) => caches.match(keyOf(name), { cacheName: CACHES + BUILD });
  const read = async (name) => [name, await (await find(name))?.blob()];
  const found = await Promise.all(names.map(read));
  return found.every(([, blob]) => blob) ? Object.fromEntries(found) : null;
}

// The packed parts are kept too, for the service worker and for the next version.
async function keep(downloads, parts) {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHES)) await caches.delete(name);
  }
  const cache = await caches.open(CACHES + BUILD);
  try {
    for (const { address, packed } of downloads) await cache.put(address, new Response(packed));
    for (const [name, blob] of Object.entries(parts)) {
      await cache.put(keyOf(name), new Response(blob));
    }
  } catch {
    await caches.delete(CACHES + BUILD); // what room there is should go to campaigns
  }
}

// `onProgress` gets the bytes downloaded and their total, and then the fraction of the preparing.
export async function boot(onProgress) {
  try {
    const parts = await keptParts();
    if (parts) return await resume(parts);
  } catch {
    // The browser refuses storage, or has lost some of it. Starting afresh needs none.
  }
  const downloads = await downloadParts(onProgress);
  const parts = Object.fromEntries(downloads.map(({ name, unpacked }) => [name, unpacked]));
  parts.snapshot = await makeSnapshot(parts, (done) => onProgress(TOTAL_BYTES, TOTAL_BYTES, done));
  const [pyodide] = await Promise.all([resume(parts), keep(downloads, parts).catch(() => {})]);
  return pyodide;
}
