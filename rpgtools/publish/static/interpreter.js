// Starts Pyodide from its parts, either afresh or from a snapshot of its memory.

const SITE_PACKAGES = "/lib/python3.14/site-packages";
const COMPILED = `${SITE_PACKAGES}/pydantic_core/_pydantic_core.cpython-314-wasm32-emscripten.so`;
// The same in every browser, since its length moves whatever is put in memory after it.
const ENVIRONMENT = {
  LANG: "C.UTF-8",
  _: "python",
  PYTHONDONTWRITEBYTECODE: "1",
  RPGTOOLS_HOST: "browser",
};

// Python runs this as it starts. It cannot load a compiled module from a zip, so that module's
// package is unzipped beside it. And left alone, it compiles each module of a zip twice.
const SITECUSTOMIZE = `
import functools, sys, zipimport
zipimport._compile_source = functools.lru_cache(1)(zipimport._compile_source)
sys.path += ["/lib/libraries.zip", "/lib/package.zip"]

import zipfile
with zipfile.ZipFile("/lib/libraries.zip") as libraries:
    names = [name for name in libraries.namelist() if name.startswith("pydantic_core/")]
    libraries.extractall("${SITE_PACKAGES}", names)
`;

async function filesOf(parts) {
  const blobs = {
    [COMPILED]: parts.compiled,
    "/lib/libraries.zip": parts.libraries,
    "/lib/package.zip": parts.package,
    [`${SITE_PACKAGES}/sitecustomize.py`]: new Blob([SITECUSTOMIZE]),
  };
  const read = async ([path, blob]) => [path, new Uint8Array(await blob.arrayBuffer())];
  return Promise.all(Object.entries(blobs).map(read));
}

// A snapshot holds memory alone: no files, and no compiled library. So every start installs both
// before Python runs. The library then has the same addresses each time, which the snapshot needs.
function withPackages(settings, files) {
  let module;
  const install = (starting) => {
    module = starting;
    module.FS.mkdirTree(`${SITE_PACKAGES}/pydantic_core`);
    for (const [path, data] of files) module.FS.writeFile(path, data, { canOwn: true });
  };
  return Object.assign(settings, {
    preRun: [...settings.preRun, install],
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
  const files = filesOf(parts);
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
      createPyodideModule: async (settings) => createModule(withPackages(settings, await files)),
      ...options,
    });
  } finally {
    addresses.forEach(URL.revokeObjectURL);
  }
}
