"""Reads a request. The shape of a body is checked here; the office checks its values."""

from __future__ import annotations

import asyncio
import json
import math
import re
from collections.abc import Sequence
from typing import Any

from aiohttp import web

from dtom.live.errors import BadRequest, Unauthorised
from dtom.live.office import Office

MAX_BODY = 64 * 1024
BODY_SECONDS = 20
OFFICE: web.AppKey[Office] = web.AppKey("office")

_BEARER = re.compile(r"bearer +([!-~]{1,512}) *", re.IGNORECASE | re.ASCII)
_SURROGATE = re.compile("[\ud800-\udfff]")


def bearer_token(request: web.Request) -> str:
    """Only from the header: a browser sends a cookie unasked, and a URL ends up in logs."""
    found = _BEARER.fullmatch(request.headers.get("Authorization", ""))
    if not found:
        raise Unauthorised("Sign in first: send the header 'Authorization: Bearer TOKEN'.")
    return found[1]


def idempotency_key(request: web.Request) -> str | None:
    key = request.headers.get("Idempotency-Key")
    if key and not (key.isascii() and key.isprintable()):
        raise BadRequest("The Idempotency-Key header must be printable ASCII.")
    return key or None


def whole_number(written: str, name: str) -> int:
    if not re.fullmatch("[0-9]{1,18}", written):
        raise BadRequest(f"'{name}' must be a whole number of at most 18 digits.")
    return int(written)


async def read_body(request: web.Request) -> bytes:
    try:
        async with asyncio.timeout(BODY_SECONDS):
            return await request.read()
    except TimeoutError:
        raise web.HTTPRequestTimeout(text=f"The body took over {BODY_SECONDS} seconds.") from None
    except (web.RequestPayloadError, ConnectionError):
        raise BadRequest("The body is cut short, or is not encoded as its headers say.") from None


async def read_fields(
    request: web.Request,
    required: Sequence[str] = (),
    optional: Sequence[str] = (),
    lists: Sequence[str] = (),
) -> dict[str, Any]:
    """A flat JSON object. An unknown field is refused, so that a misspelt one is not lost.

    One of `lists` may be a list of words, which is given as one text with commas.
    """
    body = _parse(await read_body(request))
    known = [*required, *optional]
    if not isinstance(body, dict):
        raise BadRequest(f"The body must be a JSON object with: {', '.join(known)}.")
    for name, value in body.items():
        if name not in known:
            raise BadRequest(f"Unknown field {name[:40]!a}. The fields are: {', '.join(known)}.")
        if name in lists and isinstance(value, list) and all(type(it) is str for it in value):
            body[name] = value = ",".join(value)
        _check_plain(name, value)
    for name in required:
        if body.get(name) is None:
            raise BadRequest(f"The field '{name}' is missing.")
    return body


def _parse(raw: bytes) -> object:
    try:
        return json.loads(raw.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise BadRequest("The body is not UTF-8.") from None
    except json.JSONDecodeError as error:
        raise BadRequest(f"The body is not JSON: {error}.") from None
    except RecursionError:
        raise BadRequest("The body is nested too deeply: it must be a flat object.") from None
    except ValueError:
        raise BadRequest("A number in the body has too many digits.") from None


def _check_plain(name: str, value: object) -> None:
    if isinstance(value, list | dict):
        raise BadRequest(f"'{name}' must be a single value, not a list or an object.")
    if isinstance(value, float) and not math.isfinite(value):
        raise BadRequest(f"'{name}' cannot be NaN or infinite.")
    if isinstance(value, str) and _SURROGATE.search(value):
        raise BadRequest(f"'{name}' is not valid Unicode: it has a lone surrogate.")
