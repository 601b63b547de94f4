"""Mail addresses, languages and time zones, as a staff list has them."""

from __future__ import annotations

import re
from functools import cache
from zoneinfo import available_timezones

from dtom.nlu.names import fold
from dtom.people.directory import identifier

MAX_ADDRESS = 254

_ADDRESS = re.compile(r"[\w.'+%-]+@[\w-]+(?:\.[\w-]+)*")
_IN_BRACKETS = re.compile(r"[^<>]*<([^<>]*)>")
# These are fixed offsets, where whoever writes them means a place with summer time.
_MISLEADING = ("est", "mst", "gmt0", "factory", "localtime")


def parse_email(written: object) -> str:
    """In lower case, from `Mary <Mary@example.org>` and `mailto:…` too. Raises ValueError."""
    text = str(written).strip()
    inner = len(text) <= 2 * MAX_ADDRESS and _IN_BRACKETS.fullmatch(text)
    address = (inner[1] if inner else text).strip().lower().removeprefix("mailto:")
    if len(address) > MAX_ADDRESS or not _ADDRESS.fullmatch(address):
        raise ValueError(f"{text[:80]!r} is not one address like mary@example.org")
    return address


def parse_zone(written: object) -> str:
    """From `Europe/Lisbon` in any case, its city, or its name in Windows. Raises ValueError."""
    text = str(written).strip()[:100]
    is_offset = re.search(r"[+−-]\s*\d", text) and "/" not in text
    if not is_offset and (zone := _zones().get(text.casefold()) or _zones().get(_plain(text))):
        return zone
    raise ValueError(
        f"{text!r} is not a time zone that tells when summer time begins: "
        "write one like Europe/Lisbon or America/New_York"
    )


def language_named(written: str) -> str:
    """The tag of `Portuguese` or `Deutsch`. Anything else is taken for a tag."""
    return _languages().get(_plain(written.partition("(")[0]), written)


@cache
def _zones() -> dict[str, str]:
    from babel.core import get_global

    known = dict.fromkeys(sorted(available_timezones(), reverse=True))
    zones = {_plain(name): zone for name, zone in get_global("windows_zone_mapping").items()}
    zones |= {_plain(zone.rpartition("/")[2]): zone for zone in known if zone[:4] != "Etc/"}
    zones |= {zone.casefold(): zone for zone in known}
    zones |= {_plain(zone): zone for zone in known if zone[:4] != "Etc/"}
    return {name: zone for name, zone in zones.items() if zone in known and name not in _MISLEADING}


@cache
def _languages() -> dict[str, str]:
    from babel import Locale

    return {
        _plain(name): tag
        for spoken in ("pt", "es", "de", "en")
        for tag, name in Locale(spoken).languages.items()
        if len(tag) == 2 or tag in ("pt_BR", "pt_PT", "en_GB", "en_US")
    }


def _plain(name: str) -> str:
    return identifier(fold(name))
