"""The routes that need a token. None takes a person as input: the token alone says who it is."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from aiohttp import web

from dtom import released
from dtom.live import routines
from dtom.live.channels.web.forwarding import forward
from dtom.live.channels.web.pages import export_page
from dtom.live.channels.web.requests import (
    OFFICE,
    bearer_token,
    idempotency_key,
    read_fields,
    whole_number,
)
from dtom.live.errors import BadRequest, NotFound, Unavailable
from dtom.live.office import Office
from dtom.live.plain_words import in_words
from dtom.live.talk import CRISIS_SECONDS
from dtom.nlu import mentions_self_harm
from dtom.nlu.reading import ends_of

WAIT_SECONDS = 20
MAX_TREND_DAYS = 3650

routes = web.RouteTableDef()
_Answer = Callable[[web.Request, Office, str], Awaitable[object]]


async def _signed_in(request: web.Request, answer: _Answer) -> web.Response:
    """Answers on the shard that holds the person: in JSON, unless it is given a response."""
    office = request.app[OFFICE]
    person = await office.identity.authenticate(bearer_token(request))
    if shard_url := await office.identity.shard_url(person):
        return await forward(request, shard_url)
    answered = await answer(request, office, person)
    return answered if isinstance(answered, web.Response) else web.json_response(answered)


def _route(method: str, path: str) -> Callable[[_Answer], _Answer]:
    def register(answer: _Answer) -> _Answer:
        @routes.route(method, path)
        async def handle(request: web.Request) -> web.Response:
            return await _signed_in(request, answer)

        return answer

    return register


@routes.post("/api/chat")
async def chat(request: web.Request) -> web.Response:
    """Words of danger are answered even if the database or the person's shard is down or slow."""
    office, token, text = request.app[OFFICE], bearer_token(request), ""
    with suppress(BadRequest):  # that is told once the token is known to be good
        text = ends_of(str((await read_fields(request, ["text"], ["reply_to"]))["text"]))
    try:
        async with asyncio.timeout(2 * CRISIS_SECONDS if mentions_self_harm(text) else None):
            return await _signed_in(request, _chat)
    except TimeoutError:
        fault = Unavailable("The office did not answer in time.")
    except Unavailable as error:
        if error.help:
            raise
        fault = error
    person = office.identity.last_seen_as(token)
    return web.json_response(await office.talk.despite(fault, person, text))


async def _chat(request: web.Request, office: Office, person: str) -> object:
    body = await read_fields(request, ["text"], ["reply_to"])
    key = idempotency_key(request)
    return await office.talk.chat(person, body["text"], key, replying_to=body.get("reply_to"))


@_route("POST", "/api/reports")
async def check_in(request: web.Request, office: Office, person: str) -> object:
    alias = released.FIRST_TOPIC
    optional = ["topic", "holds", alias, "certainty", "level", "about"]
    body = await read_fields(request, ["subject"], optional)
    rating = {"level": body.get("level"), "about": body.get("about")}
    sides = {name: body[name] for name in ("holds", alias) if body.get(name) is not None}
    if not sides and rating["level"] is None:
        named = f" (or '{alias}')" if alias in office.scenario.community.topics else ""
        raise BadRequest(f"The field 'holds'{named} is missing, and so is 'level'.")
    for name, side in sides.items():
        if not isinstance(side, bool):
            raise BadRequest(f"{name} is true or false")
    if len(set(sides.values())) > 1:
        raise BadRequest(f"'holds' and '{alias}' are one field, and here they differ.")
    report = body["subject"], next(iter(sides.values()), None), body.get("certainty")
    key = idempotency_key(request)
    return await office.talk.check_in(person, *report, key, body.get("topic"), **rating)


@_route("GET", "/api/reports")
async def reports(request: web.Request, office: Office, person: str) -> object:
    return {"reports": office.views.reports(person)}


@_route("DELETE", "/api/reports/{id}")
async def retract(request: web.Request, office: Office, person: str) -> object:
    await office.rights.retract(person, whole_number(request.match_info["id"], "id"))
    return {"retracted": True}


@_route("GET", "/api/me")
async def me(request: web.Request, office: Office, person: str) -> object:
    return office.views.me(person)


@_route("GET", "/api/trend")
async def trend(request: web.Request, office: Office, person: str) -> object:
    days = whole_number(request.query.get("days", "30"), "days")
    if not 1 <= days <= MAX_TREND_DAYS:
        raise BadRequest(f"'days' must be from 1 to {MAX_TREND_DAYS}.")
    return {"trend": await office.views.trend(person, days, request.query.get("topic"))}


@_route("GET", "/api/notices")
async def notices(request: web.Request, office: Office, person: str) -> object:
    return {"notices": office.views.notices(person)}


@_route("DELETE", "/api/notices/{id}")
async def dismiss(request: web.Request, office: Office, person: str) -> object:
    await office.rights.dismiss(person, whole_number(request.match_info["id"], "id"))
    return {"dismissed": True}


@_route("GET", "/api/view")
async def view(request: web.Request, office: Office, person: str) -> object:
    """All that the page shows. With `?after=REVISION`, it first waits for a change."""
    if "after" in request.query:
        revision = whole_number(request.query["after"], "after")
        await office.views.changed(person, revision, timeout=WAIT_SECONDS)
        await office.identity.authenticate(bearer_token(request))  # it may have been revoked
    return await office.views.page(person)


@_route("GET", "/api/colleagues")
async def colleagues(request: web.Request, office: Office, person: str) -> object:
    return {"colleagues": office.views.colleagues(person)}


@_route("POST", "/api/consent")
async def consent(request: web.Request, office: Office, person: str) -> object:
    names = ["reporting", "reported_on", "research"]
    fields = await read_fields(request, optional=[*names, "first", "notice"])
    if all(fields.get(name) is None for name in names):
        raise BadRequest("Give 'reporting', 'reported_on' or 'research', as true or false.")
    is_first = fields.pop("first", None) is True
    return await office.rights.set_consent(person, **fields, first=is_first)


@_route("GET", "/api/ratings")
async def ratings(request: web.Request, office: Office, person: str) -> object:
    return {"ratings": office.views.ratings(person)}


@_route("GET", "/api/reminders")
async def reminders(request: web.Request, office: Office, person: str) -> object:
    return office.views.reminders(person)


@_route("POST", "/api/reminders")
async def set_reminders(request: web.Request, office: Office, person: str) -> object:
    fields = await read_fields(request, optional=routines.FIELDS, lists=["days"])
    return await office.rights.set_routine(person, fields)


@_route("GET", "/api/questionnaire")
async def questionnaire(request: web.Request, office: Office, person: str) -> object:
    return {"questionnaire": office.views.questionnaire(person)}


@_route("POST", "/api/questionnaire")
async def answer_questionnaire(request: web.Request, office: Office, person: str) -> object:
    asked = office.scenario.source.questionnaire
    if asked is None:
        raise NotFound("This office has no questionnaire.")
    fields = await read_fields(request, optional=[question.id for question in asked.questions])
    await office.rights.answer_questionnaire(person, fields)
    return {"answered": True}


@_route("POST", "/api/language")
async def language(request: web.Request, office: Office, person: str) -> object:
    body = await read_fields(request, ["language"])
    return {"language": await office.rights.set_language(person, body["language"])}


@_route("GET", "/api/export")
async def export(request: web.Request, office: Office, person: str) -> object:
    form = request.query.get("format", "json")
    if form not in ("json", "html"):
        raise BadRequest("'format' is json or html.")
    data = await office.views.export(person)
    if form == "json":
        return data
    language = office.scenario.community.languages[data["language"]]
    page = export_page(in_words(data, language), language.tag)
    return web.Response(text=page, content_type="text/html")


@_route("DELETE", "/api/me")
async def erase(request: web.Request, office: Office, person: str) -> object:
    await office.rights.erase(person)
    return {"erased": True}


@_route("DELETE", "/api/token")
async def sign_out(request: web.Request, office: Office, person: str) -> object:
    await office.identity.sign_out(bearer_token(request))
    return {"revoked": True}
