"""Voilà, fitted to the workbooks."""

import logging
from pathlib import Path
from typing import Any

from jinja2 import DictLoader, Environment
from jupyter_server.base.handlers import FileFindHandler
from tornado.web import GZipContentEncoding, RedirectHandler, RequestHandler, StaticFileHandler
from traitlets.config import Config
from voila.app import Voila

from ..campaign.folder import CampaignFolder
from ..core.shipped import shipped
from ..ui.catalog import WORKBOOKS
from ..ui.hosts.frames import STATIC
from ..ui.keeping import MOST_UPLOAD
from .access import Access, Gate
from .home import Home
from .kernels import OwnPython, PromptConnection, WarmKernels
from .notebooks import OWN, Render, RenderOwn, own_workbooks
from .pages import HEAD, OWN_STATIC, Problem, problem_page
from .search import Search
from .seats.handlers import SeatHome, Standing
from .seats.hub import Hub
from .seats.socket import SeatSocket

TEMPLATES = Path(__file__).parent / "share"

# Not the one that ends a kernel as its tab closes: `WarmKernels.reap` does that, for phones too.
_USED_ROUTES = ("/api/kernels/", "/voila/static/", "/voila/api/themes/")


class _Alive(RequestHandler):
    async def get(self, kernel_id: str) -> None:
        self.set_status(204 if await self.settings["kernel_manager"].alive(kernel_id) else 404)


class _Docs(StaticFileHandler):
    def set_default_headers(self) -> None:
        if self.settings["access"].is_gm(self.request):
            # The site then links its rules to the dashboards, which a seat cannot open.
            self.set_header("X-Served-By", "rpgtools")
        self.set_header("Cache-Control", "no-cache")

    def write_error(self, status_code: int, **_: Any) -> None:
        built = Path(self.root, "index.html").exists()
        self.finish(
            problem_page(
                "There is no such page."
                if built
                else "The website is not built. Run `mkdocs build`."
            )
        )


class _Extensions(FileFindHandler):
    def set_headers(self) -> None:
        super().set_headers()
        self.set_header(
            "Cache-Control", "max-age=31536000, immutable"
        )  # their file names hold a hash


def _config() -> Config:
    voila = {
        "template": "rpgtools",
        "allow_template_override": "NO",
        "allow_theme_override": "NO",
        "kernel_spec_manager_class": OwnPython,
        "multi_kernel_manager_class": WarmKernels,
        "prelaunch_hook": lambda handler, notebook, cwd: handler.trim(notebook),
        "extension_allowlist": [
            "anywidget",
            "@jupyter-widgets/jupyterlab-manager",
            "@voila-dashboards/widgets-manager8",
        ],
        "resources": {"head": str(HEAD)},
    }
    return Config(
        VoilaConfiguration=voila,
        ZMQChannelsWebsocketConnection={"limit_rate": False},
        Exporter={"optimistic_validation": True},  # check a notebook once, not at every step
        NotebookNotary={"db_file": ":memory:", "secret": b"unused"},
    )


def application(
    access: Access, folder: CampaignFolder, scratch: Path, own: Path | None
) -> tuple[Gate, WarmKernels]:
    """The web application and its kernels. The user's own Voilà settings are not read."""
    voila = Voila(
        config=_config(),
        config_file_paths=[],
        root_dir=str(shipped("workbooks")),
        token="",
        port=access.port,
    )
    voila.log_level = "ERROR"
    voila.initialize([])
    voila.log.setLevel(logging.ERROR)  # or it prepares each lesser message, only to drop it
    # Jupyter pings by its own timer; tornado misreads that timer's settings, and warns of them.
    logging.getLogger("tornado.general").addFilter(
        lambda record: "websocket_ping_timeout" not in str(record.msg)
    )
    voila.connection_dir = str(scratch)
    settings = voila.init_settings() | {
        "access": access,
        "default_handler_class": Problem,
        "default_handler_args": {"status": 404, "message": "There is no such page."},
        # Jupyter's own error page cannot be drawn without its static files. A tab asks for a gone
        # kernel on a restart.
        "jinja2_env": Environment(
            loader=DictLoader({"error.html": "{{ status_code }}"}), autoescape=True
        ),
        "kernel_websocket_connection_class": PromptConnection,
        "log_function": lambda _handler: None,
        "websocket_max_message_size": MOST_UPLOAD + 10_000_000,
    }
    kernels: WarmKernels = voila.kernel_manager
    seats = Hub(folder, kernels.any_busy)
    kernels.when_answered = seats.nudge
    app = Gate(seats, **settings)
    if access.addresses:  # on this machine alone, compressing takes longer than sending
        app.add_transform(GZipContentEncoding)
    render = {
        "template_paths": voila.template_paths,
        "config": voila.config,
        "voila_configuration": voila.voila_configuration,
    }
    home = {
        "folder": folder,
        "shared_at": [access.url(address) for address in access.addresses],
        "own": lambda: own_workbooks(own) if own else [],
    }
    if own:
        route = rf"/voila/render/{OWN}/([^/]+\.ipynb)"
        app.add_handlers(".*$", [(route, RenderOwn, {**render, "folder": own})])
    app.add_handlers(
        ".*$",
        [
            ("/", Home, home),
            (rf"/voila/render/((?:{'|'.join(WORKBOOKS)})\.ipynb)", Render, render),
            ("/search", Search, {"folder": folder, "site": shipped("site"), "own": home["own"]}),
            ("/seat/([^/]*)", SeatHome, {"hub": seats, "cookie": access.seat_cookie}),
            ("/seat/([^/]*)/standing", Standing, {"hub": seats}),
            ("/seat/([^/]*)/socket", SeatSocket, {"hub": seats}),
            ("/alive/(.*)", _Alive),
            (r"/static/(fonts/.*|icon\.svg)", StaticFileHandler, {"path": str(STATIC)}),
            ("/static/(.*)", StaticFileHandler, {"path": str(OWN_STATIC)}),
            ("/docs", RedirectHandler, {"url": "/docs/"}),
            (
                "/docs/(.*)",
                _Docs,
                {"path": str(shipped("site")), "default_filename": "index.html"},
            ),
            ("/voila/labextensions/(.*)", _Extensions, {"path": voila.labextensions_path}),
            *(route for route in voila.init_handlers() if route[0].startswith(_USED_ROUTES)),
        ],
    )
    return app, kernels
