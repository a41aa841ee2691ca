"""Fields. Each draws itself and returns its present value: what the GM entered, or else its
default.
"""

from collections.abc import Callable, Collection, Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import TypeVar, overload

from markupsafe import Markup

from ...commands.overriding import LARGEST as LARGEST
from ...core.errors import BadInput, RpgError
from ...core.markup import Content, tag
from ...core.numbers import Number, parse_number, show
from ...reading.text import MOST_BYTES, decode, folded
from .canvas import Canvas, State

T = TypeVar("T")

MOST_OPTIONS = 60


class Fields(Canvas):
    """A field that cannot be read says so and returns its default. Commands beside it then wait.

    `key` names a field for the whole page, so that tabs can share it and links and actions can set
    it.
    """

    def __init__(self, state: State, files: Mapping[str, tuple[str, bytes]]) -> None:
        super().__init__(state)
        self.faults: list[str] = []
        self._files = files

    def _field(self, label: str, control: Content, style: str = "", below: Content = None) -> None:
        self.add(tag(f"div.field{style}", tag("label", tag("span", label), control), below))

    def parsed(
        self,
        label: str,
        default: str,
        parse: Callable[[str], T],
        *,
        key: str = "",
        hint: str = "",
        wide: bool = False,
        mode: str = "text",
    ) -> T:
        """A line of text read by `parse`, which raises `BadInput` for what it cannot read.

        Blank is the default.
        """
        key = key or self.key(label)
        typed = self.state.get(key, default)
        fault = ""
        try:
            value = parse(typed.strip() or default)
        except RpgError as error:
            fault, value = str(error), parse(default)
            self.faults.append(f"{label}: {fault}")
        control = tag(
            "input",
            value=typed,
            data_key=key,
            placeholder=default or hint,
            inputmode=mode,
            autocomplete="off",
            autocapitalize="off",
            spellcheck="false",
            aria_invalid="true" if fault else None,
        )
        self._field(
            label, control, ".wide" if wide else ".short", fault and tag("small.fault", fault)
        )
        return value

    def exact(
        self,
        label: str,
        default: Number = 0,
        *,
        low: Number | None = 0,
        high: Number | None = None,
        key: str = "",
        whole: bool = False,
    ) -> Number:
        """A number, which may be a fraction. `low=None` allows negative numbers."""
        least, most = (
            min(-LARGEST if low is None else low, default),
            max(LARGEST if high is None else high, default),
        )

        def parse(text: str) -> Number:
            value = default if text == show(default) else parse_number(text)
            if whole and isinstance(value, Fraction):
                raise BadInput("Enter a whole number.")
            if not least <= value <= most:
                raise BadInput(
                    f"Enter at least {show(least)}."
                    if value < least
                    else f"Enter at most {show(most)}."
                )
            return value

        return self.parsed(
            label, show(default), parse, key=key, mode="numeric" if whole and least >= 0 else "text"
        )

    def number(
        self,
        label: str,
        default: int = 0,
        *,
        low: int | None = 0,
        high: int | None = None,
        key: str = "",
    ) -> int:
        """A whole number from `low` to `high`. `low=None` allows negative numbers."""
        return int(self.exact(label, default, low=low, high=high, key=key, whole=True))

    def text(
        self,
        label: str,
        default: str = "",
        *,
        key: str = "",
        hint: str = "",
        required: bool = False,
        most: int = 200,
    ) -> str:
        """A line of text, such as a name, of `most` characters at most.

        `hint` shows while it is empty. If it is `required`, commands beside it wait for it.
        """
        key = key or self.key(label)
        typed = self.state.get(key, default)
        if required and not typed.strip():
            self.faults.append(f"Fill in “{label}” first.")
        if len(typed) > max(most, len(default)):
            self.faults.append(f"“{label}” can have {most} characters at most.")
        self._field(
            label,
            tag("input", value=typed, data_key=key, placeholder=hint or None, autocomplete="off"),
        )
        return typed.strip()

    def lines(self, label: str, default: str = "", *, key: str = "", hint: str = "") -> str:
        """Several lines of text."""
        key = key or self.key(label)
        typed = self.state.get(key, default)
        self._field(
            label,
            tag(
                "textarea",
                "\n",
                typed,
                data_key=key,
                placeholder=hint or None,
                rows=6,
                spellcheck="false",
            ),
            ".wide",
        )
        return typed

    def check(self, label: str, default: bool = False, *, key: str = "") -> bool:
        """A tick box."""
        key = key or self.key(label)
        ticked = self._is_on(key, default)
        self.add(
            tag(
                "label.check",
                tag("input", type="checkbox", checked=ticked, data_key=key),
                tag("span", label),
            )
        )
        return ticked

    def checks(
        self, label: str, options: Mapping[str, str] | Iterable[str], default: Collection[str] = ()
    ) -> list[str]:
        """Any number of options: values, or a mapping of values to their wording."""
        worded = _worded(options)
        with self.box("fieldset.checks"), self.scope(label):
            self.add(tag("legend", label))
            keys = {value: self.key(value) for value in worded}
            for value in self.some(list(worded), MOST_OPTIONS):
                self.check(worded[value], value in default, key=keys[value])
        return [value for value, key in keys.items() if self._is_on(key, value in default)]

    @overload
    def choice(
        self, label: str, options: Mapping[T, str], default: T | None = None, *, key: str = ""
    ) -> T: ...
    @overload
    def choice(
        self, label: str, options: Iterable[T], default: T | None = None, *, key: str = ""
    ) -> T: ...
    def choice(
        self,
        label: str,
        options: Mapping[T, str] | Iterable[T],
        default: T | None = None,
        *,
        key: str = "",
    ) -> T:
        """One of the options, which must differ as strings. A long list gets a search box.

        `options` are values, or a mapping of values to their wording.
        """
        key = key or self.key(label)
        worded = _worded(options)
        if not worded:
            raise BadInput(f"There is nothing to choose for “{label}” yet.")
        wanted = self.state.get(key)
        fallback = default if default is not None and default in worded else next(iter(worded))
        chosen = next((value for value in worded if str(value) == wanted), fallback)
        shown = list(worded)
        if len(shown) > MOST_OPTIONS:
            matches, new_search = self._search(label, key, worded)
            if new_search:
                chosen = matches[0]
                self.state[key] = str(chosen)
            shown = list(dict.fromkeys([chosen, *matches[: MOST_OPTIONS // 2]]))
        listed = [_option(worded[value], str(value), value == chosen) for value in shown]
        self._field(label, tag("select", listed, data_key=key, aria_label=label))
        return chosen

    def _search(self, label: str, key: str, worded: Mapping[T, str]) -> tuple[list[T], bool]:
        """A search box for a long list: its matches, best first, and whether they are new."""
        sought = folded(
            self.text(f"Find: {label}", key=f"{key}/find", hint=f"Search {len(worded):,}")
        )
        if not sought:
            return list(worded), False
        matches = [value for value, wording in worded.items() if sought in folded(wording)]
        if not matches:
            self.add(tag("small.fault", "Nothing matches."))
            return [], False
        matches.sort(
            key=lambda value: (not folded(worded[value]).startswith(sought), len(worded[value]))
        )
        new_search = self.state.get(f"{key}/found") != sought
        self.state[f"{key}/found"] = sought
        return matches, new_search

    def paste(self, label: str, *, hint: str = "") -> str:
        """Text that is pasted or uploaded, decoded however it was saved."""
        pasted = self.lines(label, hint=hint)
        data = self.upload("Or choose a file")
        return decode(pasted if data is None else data)

    def uploaded_name(self, label: str) -> str:
        """The name of the file in this scope's upload field."""
        return self.state.get(f"{self._scope}/{label}", "")

    def upload(self, label: str, *, limit: int = MOST_BYTES) -> bytes | None:
        """A file from the GM's device.

        The page itself refuses one over `limit`, before sending it.
        """
        key = self.key(label)
        name, data = self._files.get(key, ("", None)) if key in self.state else ("", None)
        clear = name and tag("button.button.quiet", f"Remove {name}", data_unset=key)
        self._field(
            label, tag("input", type="file", data_file=key, data_limit=limit), ".wide", clear
        )
        return data


@lru_cache(maxsize=1024, typed=True)
def _option(wording: str, value: str, selected: bool) -> Markup:
    return tag("option", wording, value=value, selected=selected)


def _worded(options: Mapping[T, str] | Iterable[T]) -> Mapping[T, str]:
    return options if isinstance(options, Mapping) else {value: str(value) for value in options}
