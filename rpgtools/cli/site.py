"""`rpgtools site`."""

from argparse import Namespace

from ..publish.site import write_site


def run_site(options: Namespace) -> None:
    """Write the website, with the workbooks in it."""
    write_site(options.folder, say=lambda line: print(line, flush=True))
    print(f"Wrote the rules and the workbooks to {options.folder}")
    print("Copy that folder to any static web host. The workbooks are under play/.")
