// The campaigns' files in IndexedDB.
//
// A file is a record, `{ name, version, size, blocks }`, which lists the ids of its blocks. A block never changes: new
// bytes get a new id. So storing costs what changed, another tab reads only the ids that it lacks, and a backup shares
// its campaign's blocks.

export const BLOCK = 16384;
const PATIENCE = 20_000; // milliseconds to wait for another tab's turn to end

// Another tab has stored something since this one last read.
export class Overtaken extends Error {}

const answerOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

// A number that no block or version has had. The next few million are as safe to use.
export function freshId() {
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  return (high >>> 12) * 2 ** 32 + low;
}

// Ids as `[first, last]` of each unbroken run, since one request for a run is far quicker than one for each.
function runsOf(ids) {
  const runs = [];
  for (const id of Float64Array.from(ids).sort()) {
    if (runs.at(-1)?.[1] === id - 1) runs.at(-1)[1] = id;
    else runs.push([id, id]);
  }
  return runs;
}

export class Storage {
  #name;
  #database = null;
  #channel;

  // Each name is a storage of its own. `onChange` is called when another tab has stored something in it.
  constructor(name, onChange) {
    this.#name = name;
    this.#channel = new BroadcastChannel(name);
    this.#channel.onmessage = onChange;
  }

  async #open() {
    const request = indexedDB.open(this.#name, 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("files", { keyPath: "name" });
      request.result.createObjectStore("blocks");
    };
    const database = await answerOf(request);
    database.onversionchange = () => database.close();
    return database;
  }

  async #transaction(mode) {
    const begin = () => this.#database.transaction(["files", "blocks"], mode, { durability: "strict" });
    try {
      if (this.#database) return begin();
    } catch {} // the connection was closed, as Safari does to a tab in the background
    this.#database = await this.#open();
    return begin();
  }

  // Runs `work` while no other tab runs any. A tab that is frozen in its turn loses it, which `write` makes safe.
  inTurn(work) {
    return new Promise((resolve, reject) => {
      const patience = new AbortController();
      const timer = setTimeout(() => patience.abort(), PATIENCE);
      let begun = false;
      const begin = () => {
        begun = true;
        clearTimeout(timer);
        return work().then(resolve, reject);
      };
      navigator.locks
        .request(this.#name, { signal: patience.signal }, begin)
        .catch(() => begun || navigator.locks.request(this.#name, { steal: true }, begin))
        .catch((error) => begun || reject(error));
    });
  }

  // Gives `reader` every file's record by name, and a function that fetches blocks by id, all as of one moment.
  // `reader` may wait for nothing else, or the moment passes.
  async read(reader) {
    const transaction = await this.#transaction("readonly");
    const records = await answerOf(transaction.objectStore("files").getAll());

    async function fetchBlocks(ids) {
      const found = new Map();
      const fetchRun = async ([first, last]) => {
        const run = await answerOf(transaction.objectStore("blocks").getAll(IDBKeyRange.bound(first, last)));
        if (run.length === last - first + 1) run.forEach((bytes, place) => found.set(first + place, bytes));
      };
      await Promise.all(runsOf(ids).map(fetchRun));
      return found;
    }

    return reader(new Map(records.map((record) => [record.name, record])), fetchBlocks);
  }

  // Replaces the records `before` with those `after`, and adds `blocks`, all or nothing. Blocks that no file has any
  // longer are deleted. It resolves once all is on the disk, and throws `Overtaken` if `before` is not what was stored.
  async write(before, after, blocks) {
    const transaction = await this.#transaction("readwrite");
    const [fileStore, blockStore] = ["files", "blocks"].map((name) => transaction.objectStore(name));
    let failure = null;
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(failure ?? transaction.error ?? new Error("The browser gave no reason."));
    });
    const giveUp = (error) => {
      failure = error;
      transaction.abort();
    };
    fileStore.getAll().onsuccess = ({ target: { result } }) => {
      const same = result.length === before.size && result.every(({ name, version }) => before.get(name)?.version === version);
      if (!same) giveUp(new Overtaken());
    };
    try {
      for (const name of before.keys()) if (!after.has(name)) fileStore.delete(name);
      for (const [name, record] of after) if (record !== before.get(name)) fileStore.put(record);
      for (const [first, last] of runsOf(unusedBlocks(before, after))) blockStore.delete(IDBKeyRange.bound(first, last));
      for (const [id, bytes] of blocks) blockStore.put(bytes, id);
    } catch (error) {
      giveUp(error);
    }
    await ended;
    this.#channel.postMessage(null);
  }
}

// Files share a block only at the same place in each.
function unusedBlocks(before, after) {
  const kept = [...after.values()];
  const unused = new Set();
  for (const [name, record] of before) {
    if (after.get(name) === record) continue;
    record.blocks.forEach((id, place) => {
      if (!kept.some(({ blocks }) => blocks[place] === id)) unused.add(id);
    });
  }
  return unused;
}
