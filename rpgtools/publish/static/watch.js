// Notes which blocks of which files Python writes, by wrapping the operations of Emscripten's memory file system.

import { BLOCK } from "./storage.js";

// Gives a map from each file's node to the places of its written blocks. `onList` is called when `folder` is listed.
export function watchWrites(FS, folder, onList) {
  const written = new Map();
  const top = FS.lookupPath(folder).node;
  const probe = `${folder}/probe`;
  FS.writeFile(probe, "");
  const { node_ops: fileOperations, stream_ops: streamOperations } = FS.lookupPath(probe).node; // every file shares them
  FS.unlink(probe);

  function note(node, from, to) {
    if (from === to || (node.parent !== top && node.parent.parent !== top)) return;
    if (!written.has(node)) written.set(node, new Set());
    const end = Math.max(from, to);
    for (let place = Math.floor(Math.min(from, to) / BLOCK); place * BLOCK < end; place += 1) written.get(node).add(place);
  }

  function before(operations, name, look) {
    const operation = operations[name];
    operations[name] = (...given) => {
      look(...given);
      return operation(...given);
    };
  }

  before(streamOperations, "write", ({ node }, _buffer, _offset, length, position) => {
    note(node, Math.min(position, node.usedBytes), position + length);
  });
  before(fileOperations, "setattr", (node, { size = node.usedBytes }) => note(node, node.usedBytes, size));
  before(top.node_ops, "readdir", (node) => node === top && onList());
  return written;
}

// Each file's node in a folder and in its folders, by its path from there.
export function filesIn(FS, folder) {
  const found = new Map();
  for (const [name, node] of Object.entries(FS.lookupPath(folder).node.contents)) {
    if (!FS.isDir(node.mode)) found.set(name, node);
    else for (const [inner, file] of Object.entries(node.contents)) found.set(`${name}/${inner}`, file);
  }
  return found;
}

// One block of a file, as a view of its memory.
export function blockOf(node, place) {
  const start = place * BLOCK;
  return new Uint8Array(node.contents.buffer, node.contents.byteOffset + start, Math.min(BLOCK, node.usedBytes - start));
}
