"""`python -m tests.forking` is the `rpgtools` command, with forked kernels."""

from rpgtools.cli import main

from . import fork_kernels

if __name__ == "__main__":
    fork_kernels()
    raise SystemExit(main())
