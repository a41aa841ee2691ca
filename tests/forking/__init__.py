"""Starts servers and kernels as copies of a process that has already imported what they need.

Their imports take ten times as long as the rest of their start, and the tests start about eighty.
Each copy is the real program, in a process of its own. Outside Linux, they start as usual.
"""

import atexit
import json
import os
import socket
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import psutil
from jupyter_client.provisioning import local_provisioner

ROOT = Path(__file__).parents[2]
CAN_FORK = sys.platform == "linux"
ADDRESS = "RPGTOOLS_TESTS_ORIGINAL"
"""The variable that tells every process of a run where to ask for a copy."""


def start_original():
    """Start the process that is copied, unless this run has one. It ends when this one does."""
    if ADDRESS in os.environ or not CAN_FORK:
        return
    folder = tempfile.TemporaryDirectory(prefix="forking-")  # which only this user can enter
    address = str(Path(folder.name, "socket"))
    with socket.create_server(address, family=socket.AF_UNIX) as listening:
        original = subprocess.Popen(
            [sys.executable, "-m", f"{__name__}.original", str(os.getpid())],
            stdin=listening,
            cwd=ROOT,
            start_new_session=True,
        )
    os.environ[ADDRESS] = address
    for step in (folder.cleanup, original.wait, original.kill):  # the last is taken first
        atexit.register(step)


def fork_kernels():
    """Have Jupyter start kernels as copies from now on, in this process."""
    if CAN_FORK:
        local_provisioner.launch_kernel = _fork_kernel


def _fork_kernel(command, env, cwd=None, **_):
    arguments = command[command.index("-f") :]
    return Copy("kernel", arguments, env, cwd or Path.cwd(), outputs=[1, 2])


def fork_server(arguments, env, cwd, stderr):
    """The `rpgtools` command, with forked kernels. Its `stdout` can be read as text."""
    reading, writing = os.pipe()
    server = Copy("server", arguments, env, cwd, outputs=[writing, stderr.fileno()])
    os.close(writing)
    server.stdout = os.fdopen(reading, encoding="utf-8")
    return server


class Copy(psutil.Process):
    """As much of `subprocess.Popen` as Jupyter and the tests use. It knows no exit status."""

    stdin = stdout = stderr = None

    def __init__(self, program, arguments, env, cwd, outputs):
        start_original()
        order = {
            "program": program,
            "arguments": [str(argument) for argument in arguments],
            "environment": {**env, ADDRESS: os.environ[ADDRESS]},
            "folder": str(cwd),
        }
        self._line = socket.socket(socket.AF_UNIX)
        self._line.connect(os.environ[ADDRESS])
        socket.send_fds(self._line, [b"!"], outputs)
        self._line.sendall(f"{json.dumps(order)}\n".encode())
        with self._line.makefile() as answer:
            super().__init__(int(answer.readline()))

    def poll(self):
        return None if self.is_running() else self.wait()

    def wait(self, timeout=None):
        super().wait(timeout)
        self._line.close()
        return 0

    def send_signal(self, number):
        with suppress(psutil.NoSuchProcess):
            super().send_signal(number)

    def terminate(self):
        with suppress(psutil.NoSuchProcess):
            super().terminate()

    def communicate(self, timeout):
        with self.stdout:
            self.wait(timeout)
