// Keeps Python's data folder, which is in memory, the same as what is stored.
//
// At first only the campaign in play is loaded. The others, and all backups, follow once Python lists the folder.

import { BLOCK, freshId } from "./storage.js";
import { blockOf, filesIn, watchWrites } from "./watch.js";

const POINTER = "in-play.txt"; // as `campaign/folder.py` names it
const UNKNOWN = -1; // in place of a block's id

function sameBytes(one, other) {
  if (one.length !== other.length) return false;
  for (let at = 0; at < one.length; at += 1) if (one[at] !== other[at]) return false;
  return true;
}

// What is stored, with the blocks of the wanted files that `held` lacks. It needs no Python, so it can overlap the start.
export function fetchChanges(storage, held = new Map(), everything = false) {
  return storage.read(async (stored, fetchBlocks) => {
    let inPlay = "";
    const pointer = stored.get(POINTER);
    if (pointer && !everything && pointer.version !== held.get(POINTER)?.record.version) {
      const [bytes] = (await fetchBlocks(pointer.blocks)).values();
      inPlay = new TextDecoder().decode(bytes);
    }
    const wanted = ({ name }) => everything || held.has(name) || name === inPlay || !name.endsWith(".sqlite");
    const changed = [...stored.values()].filter((record) => wanted(record) && record.version !== held.get(record.name)?.record.version);
    const lacking = changed.flatMap(({ name, blocks }) => [...blocks.filter((id, place) => id !== held.get(name)?.record.blocks[place])]);
    return { stored, changed, blocks: await fetchBlocks(new Set(lacking)) };
  });
}

export class Mirror {
  #FS;
  #folder;
  #storage;
  #written;
  #stored = new Map(); // every file's record by name, as last read or written
  #held = new Map(); // `{ node, record }` by name, for each file in memory
  #everything = false;
  #listed = false;

  constructor(FS, folder, storage) {
    [this.#FS, this.#folder, this.#storage] = [FS, folder, storage];
    FS.mkdirTree(folder);
    this.#written = watchWrites(FS, folder, () => (this.#listed = true));
  }

  // Whether Python has looked for files that may not be loaded.
  get wantsEverything() {
    return this.#listed && !this.#everything;
  }

  async loadEverything() {
    this.#everything = true;
    await this.catchUp();
  }

  // Takes in what other tabs have stored.
  async catchUp() {
    this.apply(await fetchChanges(this.#storage, this.#held, this.#everything));
  }

  apply({ stored, changed, blocks }) {
    for (const name of this.#held.keys()) if (!stored.has(name)) this.#remove(name);
    for (const record of changed) this.#load(record, blocks);
    this.#stored = stored;
    this.#written.clear();
  }

  #remove(name) {
    const path = `${this.#folder}/${name}`;
    if (this.#FS.analyzePath(path).exists) this.#FS.unlink(path);
    this.#held.delete(name);
  }

  // A file is changed in place, as another program would change it. A block that the browser has lost is left as
  // zeros, so that Python finds the campaign damaged, and offers its backups.
  #load(record, blocks) {
    const [FS, path] = [this.#FS, `${this.#folder}/${record.name}`];
    const had = this.#held.get(record.name)?.record.blocks ?? [];
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    if (!FS.analyzePath(path).exists) FS.writeFile(path, "");
    const later = Math.max(Date.now(), FS.stat(path).mtime.getTime() + 1); // Python must see a change, however coarse the clock
    FS.truncate(path, record.size);
    const { node } = FS.lookupPath(path);
    record.blocks.forEach((id, place) => {
      if (id !== had[place]) blockOf(node, place).fill(0).set(blocks.get(id) ?? []);
    });
    FS.utime(path, later, later);
    this.#held.set(record.name, { node, record });
  }

  // Stores what Python has changed, all or nothing, and says whether there was anything.
  async store() {
    const present = filesIn(this.#FS, this.#folder);
    const changed = [...present].filter(([name, node]) => this.#held.get(name)?.node !== node || this.#written.has(node));
    const gone = [...this.#held.keys()].filter((name) => !present.has(name));
    if (!changed.length && !gone.length) return false;

    const after = new Map(this.#stored);
    const added = new Map();
    const recorded = []; // an import and its first backup are stored together
    for (const name of gone) after.delete(name);
    for (const [name, node] of changed) {
      if (after.has(name) && !this.#held.has(name)) throw new Error(`${name} is stored, but was never loaded.`);
      const record = this.#recordOf(name, node, recorded, added);
      recorded.push({ node, record });
      after.set(name, record);
    }
    await this.#storage.write(this.#stored, after, added);
    this.#stored = after;
    this.#held = new Map([...present].map(([name, node]) => [name, { node, record: after.get(name) }]));
    this.#written.clear();
    return true;
  }

  // A file's next record. Its blocks that are neither stored nor in a file just `recorded` go into `added`.
  #recordOf(name, node, recorded, added) {
    const held = this.#held.get(name);
    let next = freshId();
    const blocks = Float64Array.from({ length: Math.ceil(node.usedBytes / BLOCK) }, (_, place) => {
      if (held?.node === node && this.#intact(held, place)) return held.record.blocks[place];
      const bytes = blockOf(node, place);
      const others = [
        ...recorded.filter(({ record }) => place < record.blocks.length),
        ...[...this.#held.values()].filter((other) => this.#intact(other, place)),
      ];
      const twin = others.find((other) => sameBytes(bytes, blockOf(other.node, place)));
      if (twin) return twin.record.blocks[place];
      next += 1;
      added.set(next, bytes.slice());
      return next;
    });
    return { name, version: freshId(), size: node.usedBytes, blocks };
  }

  // Whether a block in memory is still the stored one.
  #intact({ node, record }, place) {
    return place < record.blocks.length && !this.#written.get(node)?.has(place);
  }

  // Undoes what could not be stored, so that memory holds what really is.
  async putBack() {
    const present = filesIn(this.#FS, this.#folder);
    for (const name of present.keys()) if (!this.#held.has(name)) this.#remove(name);
    for (const [name, held] of this.#held) {
      const replaced = present.get(name) !== held.node;
      if (!replaced && !this.#written.has(held.node)) continue;
      const blocks = held.record.blocks.map((id, place) => (!replaced && this.#intact(held, place) ? id : UNKNOWN));
      held.record = { name, version: UNKNOWN, blocks };
    }
    await this.catchUp();
  }
}
