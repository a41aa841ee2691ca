// Starts Pyodide from its parts, either afresh or from a snapshot of its memory.

const SITE_PACKAGES = "/lib/python3.14/site-packages";
const COMPILED = `${SITE_PACKAGES}/pydantic_core/_pydantic_core.cpython-314-wasm32-emscripten.so`;
// The same in every browser, since its length moves whatever is put in memory after it.
const ENVIRONMENT = { LANG: "C.UTF-8", _: "python", PYTHONDONTWRITEBYTECODE: "1", RPGTOOLS_HOST: "browser" };
const TAR_BLOCK = 512;

function untar(FS, archive) {
  const decoder = new TextDecoder();
  const folders = new Set();
  for (let at = 0; archive[at]; ) {
    const field = (start, length) =>
      decoder.decode(archive.subarray(at + start, at + start + length)).split("\0", 1)[0];
    const path = [SITE_PACKAGES, field(345, 155), field(0, 100)].filter(Boolean).join("/");
    const size = parseInt(field(124, 12), 8);
    at += TAR_BLOCK;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    FS.writeFile(path, archive.subarray(at, at + size), { canOwn: true });
    at += Math.ceil(size / TAR_BLOCK) * TAR_BLOCK;
  }
}

// A snapshot holds memory alone: no files, and no compiled library. So every start installs both
// before Python runs. The library then has the same addresses each time, which the snapshot needs.
function withPackages(settings, archives) {
  let module;
  const unpack = (starting) => {
    module = starting;
    for (const archive of archives) untar(module.FS, new Uint8Array(archive));
  };
  return Object.assign(settings, {
    preRun: [...settings.preRun, unpack],
    onRuntimeInitialized() {
      module.loadDynamicLibrary(COMPILED, { nodelete: true });
      // Pyodide asks for room for the snapshot in a way that its own build ignores.
      if (settings.INITIAL_MEMORY) module.growMemory(settings.INITIAL_MEMORY);
    },
  });
}

// `parts` are blobs by name. `options` are Pyodide's.
export async function startInterpreter(parts, options) {
  const addresses = [];
  const address = (blob, type) => {
    addresses.push(URL.createObjectURL(blob.slice(0, blob.size, type)));
    return addresses.at(-1);
  };
  const archives = Promise.all([parts.libraries.arrayBuffer(), parts.package.arrayBuffer()]);
  try {
    const [{ loadPyodide }, { default: createModule }] = await Promise.all([
      import(address(parts.loader, "text/javascript")),
      import(address(parts.glue, "text/javascript")),
    ]);
    return await loadPyodide({
      // Pyodide adds a file's name to this, and a blob's address ignores what follows the #.
      indexURL: `${address(parts.interpreter, "application/wasm")}#`,
      stdLibURL: address(parts.standard, "application/zip"),
      lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
      packageBaseUrl: import.meta.url, // or it would be another host, though none is ever loaded
      env: ENVIRONMENT,
      createPyodideModule: async (settings) => createModule(withPackages(settings, await archives)),
      ...options,
    });
  } finally {
    addresses.forEach(URL.revokeObjectURL);
  }
}
