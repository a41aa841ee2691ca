"""The process that kernels are copied from. It is warmed up as a served kernel is."""

import os

os.environ["PYDEVD_DISABLE_FILE_VALIDATION"] = "1"  # or the debugger warns as it is imported

import ipykernel.debugger
import ipykernel.kernelapp  # noqa: F401

from rpgtools.server.warmup import warm_up

warm_up()
