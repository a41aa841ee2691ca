import { startInterpreter } from "./interpreter.js";
import { PARTS } from "./release.js";

export async function boot(onProgress = () => {}) {
  onProgress({ text: "Downloading", fraction: 0 });
  const parts = {};
  for (const [name, { path }] of Object.entries(PARTS)) {
    const response = await fetch(new URL(`../${path}`, import.meta.url));
    const unpacked = response.body.pipeThrough(new DecompressionStream("gzip"));
    parts[name] = await new Response(unpacked).blob();
  }
  onProgress({ text: "Starting", fraction: 0.9 });
  return startInterpreter(parts, {});
}
