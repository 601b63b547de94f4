"""Translations, from gettext catalogues: a `LANGUAGE.po` in a `locales` folder."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, date, datetime
from functools import lru_cache
from pathlib import Path
from typing import Final

from dtom.errors import InputError

SOURCE_LANGUAGE = "en"
LOCALES = Path(__file__).with_name("locales")

_UNITS = {"day": 86_400, "hour": 3600, "minute": 60, "second": 1}
_WIDTHS: Final = ("wide", "abbreviated")
_PLACE = re.compile(r"\{(\d)\}")
# Babel would take a line that lacks a quotation mark, and drop a letter in its place.
_LINE = re.compile(r'\s*(#.*|(msg\S+\s*)?"([^"\\]|\\.)*")?\s*')


def language_tag(written: str) -> str:
    """`pt_BR` and `PT-br` are `pt-br`."""
    return written.strip().casefold().replace("_", "-")


def translatable(words: str) -> str:
    """Marks words for the catalogues, where they are translated later."""
    return words


class Language:
    def __init__(self, tag: str, messages: Mapping[str, str]) -> None:
        self.tag = tag
        self.messages = messages

    def say(self, words: str, *values: str) -> str:
        """The translation, or else the words themselves, with `{0}`, `{1}`… filled in."""
        translated = self.messages.get(words, words)
        if not values:
            return translated
        return _PLACE.sub(lambda place: "".join(values[int(place[1]) :][:1]), translated)

    def duration(self, seconds: float) -> str:
        """In the largest unit that needs no rounding."""
        from babel.units import format_unit  # few replies need Babel's data

        unit = next((it for it, length in _UNITS.items() if seconds % length == 0), "second")
        return format_unit(seconds / _UNITS[unit], f"duration-{unit}", locale=self._locale())

    def moment(self, at: float) -> str:
        from babel.dates import format_date

        when = datetime.fromtimestamp(at, UTC)
        return f"{format_date(when, locale=self._locale())}, {when:%H:%M} UTC"

    def date(self, day: date) -> str:
        from babel.dates import format_skeleton

        return format_skeleton("MMMEd", day, locale=self._locale())

    def clock(self, minute: int) -> str:
        return f"{minute // 60:02}:{minute % 60:02}"

    def days(self, days: Iterable[int]) -> str:
        """Of the week, as a list in words."""
        from babel.lists import format_list

        names = dict(self.day_names())
        return format_list([names[day][0] for day in days], locale=self._locale())

    def day_names(self) -> Iterator[tuple[int, tuple[str, str]]]:
        """Each day from Monday, which is 0, with its whole and its short name."""
        from babel.dates import get_day_names

        whole, short = (get_day_names(it, locale=self._locale()) for it in _WIDTHS)
        return ((day, (whole[day], short[day])) for day in range(7))

    def month_names(self) -> Iterator[tuple[int, tuple[str, str]]]:
        from babel.dates import get_month_names

        whole, short = (get_month_names(it, locale=self._locale()) for it in _WIDTHS)
        return ((month, (whole[month], short[month])) for month in range(1, 13))

    def number(self, value: float) -> str:
        from babel.numbers import format_decimal

        return format_decimal(value, locale=self._locale())

    def _locale(self) -> str:
        from babel import Locale, UnknownLocaleError

        try:
            return str(Locale.parse(self.tag, sep="-"))
        except (ValueError, UnknownLocaleError):
            return SOURCE_LANGUAGE


UNTRANSLATED = Language(SOURCE_LANGUAGE, {})


class Languages:
    """Of several folders' catalogues for one language, a later one overrides an earlier."""

    def __init__(self, folders: Iterable[Path] = ()) -> None:
        self._files: dict[str, list[Path]] = {SOURCE_LANGUAGE: []}
        for folder in (LOCALES, *folders):
            for file in _catalogues(folder):
                self._files.setdefault(language_tag(file.stem), []).append(file)
        self._loaded: dict[str, Language] = {}

    @property
    def tags(self) -> list[str]:
        return list(self._files)

    def nearest(self, written: str) -> str | None:
        """The catalogue for a tag: its own, or its language's without the region."""
        tag = language_tag(written)
        return next((it for it in (tag, tag.partition("-")[0]) if it in self._files), None)

    def __getitem__(self, written: str) -> Language:
        tag = self.nearest(written) or SOURCE_LANGUAGE
        if tag not in self._loaded:
            messages: dict[str, str] = {}
            for name in dict.fromkeys((tag.partition("-")[0], tag)):
                for file in self._files.get(name, ()):
                    messages |= _read(file, file.stat().st_mtime_ns)
            self._loaded[tag] = Language(tag, messages)
        return self._loaded[tag]


def check_catalogues(folder: Path) -> None:
    """Raises InputError now, and not when someone first needs the language."""
    for file in _catalogues(folder):
        _read(file, file.stat().st_mtime_ns)


def _catalogues(folder: Path) -> list[Path]:
    return sorted(folder.glob("*.[pP][oO]"))


@lru_cache(maxsize=64)
def _read(file: Path, changed: int) -> dict[str, str]:
    from babel.messages.pofile import PoFileError, read_po

    try:
        lines = file.read_text(encoding="utf-8-sig").split("\n")
        for number, line in enumerate(lines, 1):
            if not _LINE.fullmatch(line):
                raise InputError(
                    'write msgid "…" or msgstr "…", with \\" for a quote', file, number
                )
        catalogue = read_po(lines, abort_invalid=True)
    except UnicodeDecodeError:
        raise InputError("this is not UTF-8 text; save it as UTF-8", file) from None
    except PoFileError as error:
        raise InputError("this line is not of a .po file", file, error.lineno + 1) from None
    messages = {}
    for message in catalogue:
        source, translated = message.id, message.string
        if not (source and translated) or message.fuzzy:
            continue
        if not (isinstance(source, str) and isinstance(translated, str)):
            raise InputError("dtom's messages have no plural forms", file, message.lineno)
        if set(_PLACE.findall(source)) != set(_PLACE.findall(translated)):
            cause = "a translation has the same {0}, {1}… as its msgid"
            raise InputError(cause, file, message.lineno)
        messages[source] = translated
    return messages
