// Downloads the compressed parts of the runtime, and unpacks them.

import { PARTS } from "./release.js";

const NOT_WHOLE = "The workbooks did not download whole. Check the connection, and reload.";

const addressOf = (part) => new URL(`../../${part.path}`, import.meta.url);

// A part's name holds its hash, so any copy that the browser has kept is the right one.
async function responseFor(part) {
  const kept = await self.caches?.match(addressOf(part)).catch(() => null);
  return kept ?? fetch(addressOf(part));
}

async function download(part, onBytes) {
  const response = await responseFor(part);
  if (!response.ok) throw new Error(`${part.path}: ${response.status}`);
  const pieces = [];
  const reader = response.body.getReader();
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    pieces.push(piece.value);
    onBytes(piece.value.length);
  }
  const packed = new Blob(pieces);
  // This fails if the part is cut short or damaged, since gzip has a checksum.
  const unpacking = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  return { address: addressOf(part), packed, unpacked: await new Response(unpacking).blob() };
}

export const TOTAL_BYTES = Object.values(PARTS).reduce((sum, part) => sum + part.size, 0);

// Gives each part's name, address, and packed and unpacked blobs.
export async function downloadParts(onProgress) {
  let loaded = 0;
  const onBytes = (count) => onProgress((loaded += count), TOTAL_BYTES);
  onBytes(0);
  const named = async ([name, part]) => ({ name, ...(await download(part, onBytes)) });
  try {
    return await Promise.all(Object.entries(PARTS).map(named));
  } catch (cause) {
    throw new Error(NOT_WHOLE, { cause });
  }
}
