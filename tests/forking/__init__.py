"""Starts Jupyter's kernels as copies of a process that has already imported what they need.

A kernel's imports take ten times as long as the rest of its start, and the tests start about sixty.
Each copy is a real kernel in a process of its own. Outside Linux, kernels start as usual.
"""

import multiprocessing
import os
import sys
from pathlib import Path
from unittest.mock import patch

from jupyter_client.provisioning import local_provisioner

ROOT = Path(__file__).parents[2]


def fork_kernels():
    """Have Jupyter start kernels so from now on, in this process."""
    if sys.platform == "linux":
        multiprocessing.set_forkserver_preload([f"{__name__}.original"])
        local_provisioner.launch_kernel = ForkedKernel


def _be_a_kernel(arguments, environment, folder, parent):
    if sys.platform == "linux":
        os.setsid()
    parent.send("in a group of its own")
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)

    import ipywidgets
    from ipykernel.kernelapp import IPKernelApp

    kernel = IPKernelApp.instance(parent_handle=os.getppid())
    kernel.initialize(arguments)
    ipywidgets.register_comm_target()  # which importing it does, if a kernel is already running
    kernel.start()


class ForkedKernel:
    """As much of `subprocess.Popen` as Jupyter uses."""

    stdin = stdout = stderr = None

    def __init__(self, command, env, cwd=None, **_):
        arguments = command[command.index("ipykernel_launcher") + 1 :]
        context = multiprocessing.get_context("forkserver")
        child, parent = context.Pipe()
        self._process = context.Process(
            target=_be_a_kernel, args=(arguments, dict(env), cwd or Path.cwd(), parent), daemon=True
        )
        with parent, patch.dict(os.environ, PYTHONPATH=str(ROOT)):  # where the original is
            self._process.start()
        with child:
            child.recv()  # Jupyter signals a kernel's whole group, so it must first leave ours
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    def wait(self):
        self._process.join()
        return self._process.exitcode

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)
