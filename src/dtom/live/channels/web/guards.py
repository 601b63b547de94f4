"""What keeps other sites out.

There are no cookies and no CORS headers, so a route that needs a token is closed to other sites as
it stands. A route that needs none must call `refuse_other_sites`.
"""

from __future__ import annotations

from aiohttp import web

from dtom.inspect.kit.guard import PRIVATE_HEADERS, is_for_our_host, is_from_another_site
from dtom.live.channels.web.requests import OFFICE
from dtom.live.errors import NotAllowed

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'; trusted-types worker-address"
)
_HEADERS = PRIVATE_HEADERS | {"Content-Security-Policy": _POLICY}


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)


def refuse_other_sites(request: web.Request) -> None:
    public_url = request.app[OFFICE].public_url
    if not is_for_our_host(request.headers, public_url):
        raise NotAllowed(
            "This office does not answer to that host name. Use its IP address or localhost, "
            "or set DTOM_PUBLIC_URL."
        )
    if is_from_another_site(request.headers, public_url):
        raise NotAllowed("This route does not answer other sites.")
