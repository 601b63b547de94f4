"""A page in one file. Its policy lets it fetch nothing, and run no script but its own."""

from __future__ import annotations

import json
from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256
from html import escape
from pathlib import Path

STATIC = Path(__file__).parent / "static"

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


def write_page(
    path: Path,
    title: str,
    data: object,
    body: Path,
    scripts: Iterable[Path] = (),
    styles: Iterable[Path] = (),
) -> None:
    """The scripts follow shell.js, and find the data as `DATA`."""
    style = _joined([STATIC / "shell.css", *styles])
    script = _joined([STATIC / "shell.js", *scripts])
    policy = (
        "default-src 'none'; img-src data:; base-uri 'none'; form-action 'none'; "
        f"style-src {_digest(style)}; script-src {_digest(script)}"
    )
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"), allow_nan=False)
    page = _PAGE.format(
        policy=policy,
        title=escape(title),
        style=style,
        body=_joined([body]),
        data=text.replace("<", "\\u003c"),
        script=script,
    )
    path.write_text(page, encoding="utf-8", errors="backslashreplace", newline="\n")


def _joined(paths: Iterable[Path]) -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


def _digest(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"
