"""The documented commands and the tests themselves suit Windows and macOS, as well as Linux."""

import ast
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PROGRAM = r"(?:uv|pipx?|python3?|rpgtools|pytest|mkdocs|zensical|jupyter|winget)"
UNPORTABLE = {
    r"&&|\|\|": "PowerShell 5.1 has no && or ||",
    r"^\w+=": "PowerShell cannot set a variable before a command",
    r"\\$": "PowerShell does not continue a line after a backslash",
    r"\$|<": "PowerShell reads $ and < otherwise",
    r",": "PowerShell makes a list of words with commas: quote them",
    r"\s#": "zsh passes a typed comment on as arguments",
}
POSIX_MODULES = {"fcntl", "grp", "pty", "pwd", "resource", "termios"}
POSIX_NAMES = re.compile(
    r"os\.(fork|killpg|setsid|gete?uid|mkfifo|chown|symlink)|time\.tzset"
    r"|signal\.(SIGKILL|SIGHUP|SIGSTOP|SIGALRM|alarm|setitimer)|.*\.(symlink_to|num_fds)"
)


def commands(page):
    """Each line of a shell block, each prompted line, and each command in running text."""
    for block in re.findall(r"^ *```(?:sh|bash|shell)\n(.*?)```", page, re.DOTALL | re.MULTILINE):
        yield from map(str.strip, block.splitlines())
    yield from re.findall(r"^\$ (.+)", page, re.MULTILINE)
    yield from re.findall(rf"`((?:\w+=\S+ )*{PROGRAM} [^`\n]+)`", page)


def faults(page):
    for command in commands(page):
        unquoted = re.sub(r'"[^"$]*"', "", command)
        for pattern, why in UNPORTABLE.items():
            if re.search(pattern, unquoted):
                yield f"{command}: {why}"


def test_documented_commands_work_in_every_shell():
    pages = [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]
    text = "\n".join(page.read_text(encoding="utf-8") for page in pages)
    assert "uv run pytest" in commands(text)
    assert list(faults(text)) == []


@pytest.mark.parametrize(
    "page",
    [
        "```sh\npip install uv && uv run rpgtools\n```",
        "```sh\nuv run rpgtools  # starts it\n```",
        "$ rpgtools roll 2d6 --dice 1,2",
        "Run `PYTHONPATH=. zensical build`.",
    ],
)
def test_a_command_for_one_shell_is_noticed(page):
    assert len(list(faults(page))) == 1


def posix_only(node):
    """What Windows lacks in this code, outside of what is marked to be skipped there."""
    marks = " ".join(map(ast.unparse, getattr(node, "decorator_list", [])))
    if "needs_posix" in marks or "os.name == 'nt'" in marks:
        return
    if isinstance(node, ast.If) and ast.unparse(node.test) == "sys.platform == 'linux'":
        return
    if isinstance(node, ast.Import):
        yield from POSIX_MODULES.intersection(alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module in POSIX_MODULES:
        yield node.module
    elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
        name = f"{node.value.id}.{node.attr}"
        if POSIX_NAMES.fullmatch(name):
            yield name
    for child in ast.iter_child_nodes(node):
        yield from posix_only(child)


def test_no_test_needs_posix_without_a_skip():
    assert list(posix_only(ast.parse("import pty\nos.fork()"))) == ["pty", "os.fork"]
    found = [
        f"{file.name}: {name}"
        for file in (ROOT / "tests").rglob("*.py")
        for name in posix_only(ast.parse(file.read_bytes()))
    ]
    assert found == []
