"""The web chat's files. The page is the same for everyone: its scripts fetch what is personal."""

from __future__ import annotations

import json
from hashlib import sha256
from importlib.resources import files
from pathlib import PurePath
from typing import Any

from aiohttp import web
from jinja2 import Environment, PackageLoader, StrictUndefined

from dtom.inspect.kit import KIT
from dtom.live.office import Office
from dtom.live.plain_words import Part
from dtom.project.scenario.schema import Scenario

_PACKAGE = "dtom.live.channels.web"
# Not from `mimetypes`, whose answer for .js depends on the machine.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_FROM_THE_KIT = ("theme.css", "parts.css", "dom.js", "chart.js", "terms.js")
_TEMPLATES = Environment(
    loader=PackageLoader(_PACKAGE),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def export_page(parts: list[Part], language: str) -> str:
    """One file, which needs no other."""
    return _TEMPLATES.get_template("export.html").render(parts=parts, language=language)


def routes(running: Office) -> list[web.RouteDef]:
    static, scenario, joining = _texts("static"), running.scenario, running.joining
    languages = scenario.community.languages
    office = {
        "language": languages[scenario.language].tag,
        "languages": _wording(scenario, "".join((static | _texts("templates")).values())),
    }
    privacy = {"demo": scenario.demo, "min_reporters": scenario.privacy.min_reporters}
    ways = {"mail": joining.can_mail, "company": joining.company is not None}
    given = {"name": scenario.name, "privacy": privacy, "office": office, "ways": ways}
    page, offline = (
        _TEMPLATES.get_template(name).render(**given) for name in ("page.html", "offline.html")
    )
    kit = {f"static/kit/{it}": (KIT / it).read_text(encoding="utf-8") for it in _FROM_THE_KIT}
    kept = static | kit | {"offline.html": offline}
    # A browser renews what its worker keeps when the worker's own text changes.
    version = sha256(json.dumps(kept, sort_keys=True).encode()).hexdigest()
    worker = _TEMPLATES.get_template("worker.js").render(files=sorted(kept), version=version)
    return [
        _fixed("/", page, "text/html"),
        *(
            _fixed(f"/{path}", text, _TYPES[PurePath(path).suffix])
            for path, text in (kept | {"worker.js": worker}).items()
        ),
    ]


def _texts(folder: str) -> dict[str, str]:
    return {
        f"{folder}/{file.name}": file.read_text(encoding="utf-8")
        for file in (files(_PACKAGE) / folder).iterdir()
        if PurePath(file.name).suffix in _TYPES
    }


def _wording(scenario: Scenario, sources: str) -> dict[str, Any]:
    """For each language, the office's contacts and the messages that the page's sources quote."""
    community = scenario.community
    return {
        language.tag: {
            "contacts": str(community.contacts.of(language)),
            "messages": {
                words: it for words, it in language.messages.items() if f'"{words}"' in sources
            },
        }
        for language in map(community.languages.__getitem__, community.languages.tags)
    }


def _fixed(path: str, text: str, content_type: str) -> web.RouteDef:
    async def serve(request: web.Request) -> web.Response:
        return web.Response(text=text, content_type=content_type)

    return web.get(path, serve)
