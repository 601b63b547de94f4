"""The routes that give a session, and so need no token."""

from __future__ import annotations

from aiohttp import web

from dtom.live.channels.web.guards import refuse_other_sites
from dtom.live.channels.web.requests import OFFICE, read_fields

routes = web.RouteTableDef()


@routes.post("/api/sessions")
async def open_session(request: web.Request) -> web.Response:
    refuse_other_sites(request)
    joining = request.app[OFFICE].joining
    body = await read_fields(request, optional=["invitation", "code", "secret"])
    if "code" in body:
        token = await joining.finish_with_company(body["code"], body.get("secret"))
    else:
        token = await joining.accept(body.get("invitation"))
    return web.json_response({"token": token})


@routes.post("/api/sessions/company")
async def begin_with_company(request: web.Request) -> web.Response:
    refuse_other_sites(request)
    return web.json_response(await request.app[OFFICE].joining.begin_with_company())


@routes.post("/api/invitations")
async def ask_for_a_link(request: web.Request) -> web.Response:
    refuse_other_sites(request)
    request.app[OFFICE].joining.mail_a_link((await read_fields(request, ["email"]))["email"])
    return web.json_response({"asked": True})
