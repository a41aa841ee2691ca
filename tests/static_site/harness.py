"""A plain file server on loopback, and a tab on the static site that it serves."""

import pickle
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlencode

from rpgtools.campaign import import_campaign

from ..browser.harness import Tab

SUB_PATH = "/games/rpg/"
OTHER_SUB_PATH = "/another/copy/"

# Runs Python in the tab's worker, in its turn and on the stored campaign, as a tap would.
_IN_WORKER = """async (code) => {
  const worker = await import(location.href);
  const run = () => worker.withStorage(() => void worker.pyodide.runPython(code));
  await worker.inOrder(run);
}"""
_ANSWER = "async () => (await import(location.href)).pyodide.globals.get('answer')"
_STORED = """async (name) => {
  const answer = (request) => new Promise((go) => (request.onsuccess = () => go(request.result)));
  const database = await answer(indexedDB.open(name));
  const stores = database.transaction(["files", "blocks"]);
  const [files, blocks] = await Promise.all([
    answer(stores.objectStore("files").getAll()),
    answer(stores.objectStore("blocks").getAllKeys()),
  ]);
  database.close();
  return [Object.fromEntries(files.map((file) => [file.name, [...file.blocks]])), blocks];
}"""


class _Files(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        for start in (SUB_PATH, OTHER_SUB_PATH):
            if path.startswith(start):
                return super().translate_path("/" + path.removeprefix(start))
        return super().translate_path("/nothing is served here")

    def copyfile(self, source, outputfile):
        super().copyfile(source, outputfile)
        self.server.sent.append((self.path, source.tell()))

    def log_message(self, *_):
        pass


class FileServer:
    """Python's own file server, which sends no special headers. It has a folder at two paths."""

    def __init__(self, folder):
        self._folder, self._port = folder, 0
        self.sent = []  # each file's path and size
        self.start()
        self.url = f"http://127.0.0.1:{self._port}"

    def start(self):
        handler = partial(_Files, directory=self._folder)
        self._server = ThreadingHTTPServer(("127.0.0.1", self._port), handler)
        self._port, self._server.sent = self._server.server_port, self.sent
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


class SiteTab(Tab):
    """A tab on the site's workbooks, with the verbs of the other browser tests."""

    def __init__(self, page, server, path=SUB_PATH):
        super().__init__(page, server)
        self.path, self.play = path, f"{server.url}{path}play/"
        page.set_default_timeout(30_000)

    def open(self, workbook="home", **state):
        """Go to a page as a link would, with nothing remembered of it."""
        address = f"{self.play}#{workbook}?{urlencode(state)}&"  # never the one that is showing
        if not self.page.url.startswith(self.play):
            self.page.goto(address)
            return self._started()
        return self.after(
            lambda: self.page.evaluate(
                "address => { sessionStorage.clear(); location.href = address; }", address
            )
        )

    def after(self, going):
        """Do something that opens another page, and wait for that."""
        self.page.evaluate("document.querySelector('#stage > .rpg').dataset.left = ''")
        going()
        self.page.wait_for_selector("#stage > .rpg[data-left]", state="detached")
        return self.settle()

    def follow(self, link):
        return self.after(self.page.get_by_role("link", name=link).first.click)

    def reload(self):
        self.page.reload()
        return self._started()

    def _started(self):
        self.page.wait_for_selector("#opening", state="detached", timeout=180_000)
        return self.settle()

    def new_campaign(self, name):
        self.open("journal", tab="Campaigns").tap("New campaign")
        return self.fill("Name", name).tap("Start it")

    def bring_in(self, export, refused=False):
        self.open("journal", tab="Campaigns").tap("Import").upload("An exported campaign", export)
        return self.tap("Import and open", refused=refused)

    def download(self, button):
        with self.page.expect_download() as download:
            button.click()
        self.settle()
        return Path(download.value.path()).read_bytes()

    def export(self):
        """The campaign in play, by the header's button."""
        self.page.locator(".shield").wait_for(state="detached")
        return self.download(self.button("Export the campaign"))

    def exported(self):
        return import_campaign(self.export())

    @property
    def worker(self):
        return next(one for one in self.page.workers if one.url.endswith("/worker.js"))

    def python(self, *lines):
        """Run Python in the tab, with the campaign in play as `campaign`."""
        opening = "from rpgtools.campaign import *\nwith open_campaign() as campaign:\n"
        self.worker.evaluate(_IN_WORKER, opening + "".join(f"    {line}\n" for line in lines))

    def call(self, function, *arguments):
        """`function(campaign, *arguments)`, run in the tab."""
        self.python(
            "import pickle",
            f"function, arguments = pickle.loads({pickle.dumps((function, arguments))!r})",
            "answer = pickle.dumps(function(campaign, *arguments)).hex()",
        )
        return pickle.loads(bytes.fromhex(self.worker.evaluate(_ANSWER)))

    def stored(self):
        """Each stored file's block ids by its name, and the ids of all blocks that are stored."""
        files, blocks = self.page.evaluate(_STORED, f"rpgtools {self.path}")
        return files, set(blocks)
