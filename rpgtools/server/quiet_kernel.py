"""The kernel of a served workbook, which lets a tap's answer travel alone."""

import asyncio
from typing import Any

from ipykernel.ipkernel import IPythonKernel

IDLE_DELAY = 0.015  # seconds, in which a browser draws an answer


class QuietKernel(IPythonKernel):
    """Says nothing before it answers a widget, and that it is idle only a little afterwards.

    Jupyter's "busy" and "idle" pass through the server and the browser just as the answer does,
    and would add a tenth to a tap's time. "Idle" must still come: a slider waits for it.
    """

    def _publish_status(self, status: str, channel: str, parent: Any = None) -> None:
        parent = parent or self.get_parent(channel)
        publish = super()._publish_status
        if parent.get("msg_type") != "comm_msg":
            publish(status, channel, parent)
        elif status == "idle":
            asyncio.get_running_loop().call_later(IDLE_DELAY, publish, status, channel, parent)
