"""What a served kernel's process runs: Jupyter's kernel, without its debugger."""

import sys

if __name__ == "__main__":
    # No page can ask for the debugger, and it would take a tenth of each kernel's memory.
    sys.modules["debugpy"] = None  # type: ignore[assignment]

    from ipykernel.kernelapp import launch_new_instance

    launch_new_instance()
