"""A page in one file. Its policy lets it run no script but its own, and fetch from nobody else."""

from __future__ import annotations

import json
import re
from base64 import b64encode
from hashlib import sha256
from html import escape
from pathlib import Path

KIT = Path(__file__).parent

_IMPORT = re.compile(r'^import \{[^}]*\} from "\./(kit/)?([\w-]+\.js)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ", re.MULTILINE)
_STYLES = ("theme.css", "page.css", "parts.css")
_PAGE = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>{style}</style>
</head>
<body>
<header><h1>{title}</h1></header>
<noscript><p>This page needs JavaScript.</p></noscript>
{body}
<script id="data" type="application/json">{data}</script>
<script>{script}</script>
</body>
</html>
"""


class Page:
    """NAME.html is its body and NAME.css its own styles. NAME.js finds the data in `#data`.

    The script imports from "./FILE.js" and "./kit/FILE.js". Those modules are joined into one
    scope, so their top-level names must differ.
    """

    def __init__(self, folder: Path, name: str) -> None:
        self._body = _read(folder / f"{name}.html")
        self._style = "\n".join(map(_read, [*map(KIT.joinpath, _STYLES), folder / f"{name}.css"]))
        self._script = '"use strict";\n' + _with_imports(folder / f"{name}.js", set())

    def policy(self, is_served: bool = False) -> str:
        connect = "connect-src 'self'; " if is_served else ""
        return (
            f"default-src 'none'; img-src data:; base-uri 'none'; form-action 'none'; {connect}"
            f"style-src {_digest(self._style)}; script-src {_digest(self._script)}"
        )

    def text(self, title: str, data: object, is_served: bool = False) -> str:
        encoded = json.dumps(data, ensure_ascii=False, separators=(",", ":"), allow_nan=False)
        page = _PAGE.format(
            policy=self.policy(is_served),
            title=escape(title),
            style=self._style,
            body=self._body,
            data=encoded.replace("<", "\\u003c"),
            script=self._script,
        )
        return page.encode(errors="backslashreplace").decode()  # a string may hold half a character

    def write(self, path: Path, title: str, data: object) -> None:
        path.write_text(self.text(title, data), encoding="utf-8", newline="\n")


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _with_imports(module: Path, seen: set[Path]) -> str:
    if module in seen:
        return ""
    seen.add(module)
    text = _read(module)
    needed = ((KIT if in_kit else module.parent) / name for in_kit, name in _IMPORT.findall(text))
    imports = "".join(_with_imports(each, seen) for each in needed)
    return imports + _EXPORT.sub("", _IMPORT.sub("", text))


def _digest(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"
