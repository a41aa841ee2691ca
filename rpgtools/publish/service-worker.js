// Keeps one whole version of the site, so that it works with no network.
//
// The builder puts RELEASE above this: the version, the runtime's parts, and a bundle of every
// other file to keep, with each file's path, size and type in order.

const TOP = new URL("./", location.href);
// Each copy of the site on an origin has caches of its own.
const CACHES = `rpgtools site ${TOP.pathname} `;
const CACHE = CACHES + RELEASE.version;
const NOT_KEPT = `<!doctype html><meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>No network</title><body style="font: 1.1rem system-ui; margin: 2rem">
<p>This page needs the network. The <a href="${TOP}">rules</a> and the
<a href="${TOP}play/">workbooks</a> work without it.`;

// It fails unless the file is exactly this version's.
async function download({ path, integrity }) {
  const address = new URL(path, TOP);
  const response = (await caches.match(address)) ?? (await fetch(address, { integrity }));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.blob();
}

// If anything here fails, the browser drops this version and goes on with the one that it has.
async function install() {
  const [packed, ...parts] = await Promise.all([RELEASE.bundle, ...RELEASE.parts].map(download));
  const unpacking = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  const bundle = await new Response(unpacking).blob();
  const files = RELEASE.parts.map(({ path }, at) => [path, parts[at]]);
  let start = 0;
  for (const [path, size, type] of RELEASE.files) {
    files.push([path, bundle.slice(start, (start += size), type)]);
  }
  const cache = await caches.open(CACHE);
  try {
    const put = ([path, blob]) => cache.put(new URL(path, TOP), new Response(blob));
    await Promise.all(files.map(put));
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

// The version before stays, for tabs that are still running it. Caches are listed oldest first.
async function activate() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(CACHES));
  const older = ours.slice(0, Math.max(ours.indexOf(CACHE), 0));
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname.replace(/\/$/, "/index.html");
  const kept = (name) => caches.match(name, { cacheName: CACHE });
  // Any version's own folder may come from any cache, since its name holds its hash.
  const versioned = address.startsWith(`${TOP}play/v-`);
  const found = await (versioned ? caches.match(address) : kept(address));
  if (found) return found;
  if (request.mode !== "navigate") return fetch(request);
  if (await kept(`${address}/index.html`)) return Response.redirect(`${address}/`);
  const headers = { "Content-Type": "text/html" };
  return fetch(request).catch(() => new Response(NOT_KEPT, { status: 503, headers }));
}

// Another site may be published inside this one's folder, so only our own names are answered.
function isOurs({ method, url }) {
  const [name] = url.slice(TOP.href.length).split(/[/?#]/);
  return method === "GET" && url.startsWith(TOP.href) && (!name || RELEASE.names.includes(name));
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.data === "take over" && skipWaiting());
addEventListener("fetch", (event) => {
  if (isOurs(event.request)) event.respondWith(answer(event.request));
});
