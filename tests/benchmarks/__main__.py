"""`python -m tests.benchmarks [PART ...]` measures each speed goal, as a Markdown table."""

import os
import platform
import sys
import tempfile
from pathlib import Path

from . import d6, dashboards, fight, maps, rules, seats, sheets, site, storage, story


def main():
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ["RPGTOOLS_HOME"] = folder
        os.environ.pop(
            "PYTHONDONTWRITEBYTECODE", None
        )  # which would slow stock Voilà's cold kernels unfairly
        machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
        print(f"{machine}, Python {platform.python_version()}\n")
        print("| What | Measured | Goal | Met |\n|---|---|---|---|")
        parts = {
            "rules": rules.measure,
            "sheets": sheets.measure,
            "d6": lambda: d6.measure(Path(folder)),
            "dashboards": lambda: dashboards.measure(Path(folder)),
            "maps": lambda: maps.measure(Path(folder)),
            "fight": lambda: fight.measure(Path(folder)),
            "seats": lambda: seats.measure(Path(folder)),
            "site": lambda: site.measure(Path(folder)),
            "storage": lambda: storage.measure(Path(folder)),
            "story": lambda: story.measure(Path(folder)),
        }
        for part in sys.argv[1:] or parts:
            for what, measured, goal, met in parts[part]():
                print(
                    f"| {what} | {measured} | {goal} | {'yes' if met else '**no**'} |", flush=True
                )


if __name__ == "__main__":
    main()
