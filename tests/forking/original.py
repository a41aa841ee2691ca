"""The process that servers and kernels are copied from. It is warmed up as a served kernel is.

Its standard input is a listening socket. Each connection to that orders one copy.
"""

import json
import os
import signal
import socket
import sys
from contextlib import suppress
from threading import Thread

os.environ["PYDEVD_DISABLE_FILE_VALIDATION"] = "1"  # or the debugger warns as it is imported

import ipykernel.debugger  # noqa: F401
import ipywidgets
from ipykernel.kernelapp import IPKernelApp

import rpgtools.server.launch  # noqa: F401
from rpgtools.cli import main
from rpgtools.server.warmup import warm_up

from . import fork_kernels


def be_a_kernel(arguments):
    kernel = IPKernelApp.instance(parent_handle=os.getppid())
    kernel.initialize(arguments)
    ipywidgets.register_comm_target()  # which importing it does, if a kernel is already running
    kernel.start()


def be_a_server(arguments):
    fork_kernels()
    main(arguments)


PROGRAMS = {"kernel": be_a_kernel, "server": be_a_server}


def end_with(line):
    """A copy never outlives the process that ordered it."""
    with suppress(OSError):
        line.recv(1)
    os._exit(1)


def take_over(output, number):
    """Make an open file one of the standard streams."""
    os.dup2(output, number)
    os.close(output)
    return os.fdopen(number, "w", buffering=1, encoding="utf-8", closefd=False)


def be_a_copy(line):
    _, (stdout, stderr), _, _ = socket.recv_fds(line, 1, 2)
    sys.stdout, sys.stderr = take_over(stdout, 1), take_over(stderr, 2)
    with line.makefile() as lines:
        order = json.loads(lines.readline())
    os.environ.clear()
    os.environ.update(order["environment"])
    os.chdir(order["folder"])
    line.sendall(f"{os.getpid()}\n".encode())
    Thread(target=end_with, args=(line,), daemon=True).start()
    PROGRAMS[order["program"]](order["arguments"])


def fork():
    """Whether this is now the copy."""
    if sys.platform == "linux":
        signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # so a copy that ends leaves no zombie
        if os.fork() == 0:
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            os.setsid()  # Jupyter signals a kernel's whole group
            return True
    return False


def take_orders(parent):
    """Only a copy comes back, with the connection that ordered it."""
    with socket.socket(fileno=os.dup(0)) as listening:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        listening.settimeout(1)
        while os.getppid() == parent:
            with suppress(TimeoutError):
                line, _ = listening.accept()
                if fork():
                    return line
                line.close()
    sys.exit()


if __name__ == "__main__":
    warm_up()
    be_a_copy(take_orders(parent=int(sys.argv[1])))
