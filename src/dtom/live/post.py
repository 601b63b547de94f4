"""The ways to reach a person outside the office: mail, and whatever else apprise can send.

Whoever runs the office sets the servers. A person only fills in their own name there.
"""

from __future__ import annotations

import os
import re
from dataclasses import dataclass
from typing import TYPE_CHECKING, cast
from urllib.parse import parse_qs, quote, urlsplit

from dtom.errors import InputError

if TYPE_CHECKING:
    from apprise import NotifyBase
    from apprise.plugins.email import NotifyEmail

    from dtom.project.scenario.schema import Person

MAIL, XMPP, PAGE = "mail", "xmpp", "page"
HANDLE = re.compile(r"[\w@#!][\w@#!:.+-]{0,99}")
"""What a person may give as their address: one name, room or topic."""

_PLACE = re.compile(r"\{(\w*)\}")
_SAMPLES = {"email": "someone@example.org", "id": "someone", "address": "someone"}
_MAIL_VARIABLE, _OTHERS_VARIABLE = "DTOM_MAIL_URL", "DTOM_REMINDER_URLS"


@dataclass(frozen=True)
class Service:
    title: str
    url: str

    @property
    def needs_address(self) -> bool:
        return "{address}" in self.url

    def can_reach(self, person: Person) -> bool:
        return bool(person.email) or "{email}" not in self.url

    def url_for(self, person: Person, address: str | None) -> str:
        return _filled(self.url, {"email": person.email, "id": person.id, "address": address})


class Post:
    def __init__(self, mail: str = "", others: str = "") -> None:
        """Raises InputError, which never quotes a URL: it holds a password."""
        self.services: dict[str, Service] = {MAIL: _mail(mail)} if mail else {}
        for number, url in enumerate(others.split(), 1):
            service = _other(url, f"URL {number} of {_OTHERS_VARIABLE}")
            name = service.title.casefold()
            if name in (*self.services, MAIL, XMPP, PAGE, "e-mail"):
                raise InputError(f"{_OTHERS_VARIABLE} has a second way to send by {service.title}")
            self.services[name] = service

    @classmethod
    def from_environment(cls) -> Post:
        return cls(*(os.environ.get(it, "").strip() for it in (_MAIL_VARIABLE, _OTHERS_VARIABLE)))

    def channels(self, person: Person) -> list[str]:
        """Those that can reach someone. The first that needs no address is the usual one."""
        served = [name for name, service in self.services.items() if service.can_reach(person)]
        mail = [MAIL] if MAIL in served else []
        return list(dict.fromkeys([*mail, *([XMPP] if person.jid else []), *served, PAGE]))

    def channel(self, person: Person, chosen: str | None, address: str | None) -> str:
        channels = self.channels(person)
        if chosen in channels and (address or not self.needs_address(chosen)):
            return chosen
        return next(name for name in channels if not self.needs_address(name))

    def needs_address(self, channel: str) -> bool:
        return channel in self.services and self.services[channel].needs_address

    def send(
        self, channel: str, person: Person, address: str | None, title: str, body: str
    ) -> bool:
        """It blocks. False if the server did not take it."""
        plugin = _plugin(self.services[channel].url_for(person, address))
        if plugin and channel == MAIL:  # apprise would read o'brien@… as the address brien@…
            cast("NotifyEmail", plugin).targets = [(False, person.email)]
        return bool(plugin and plugin.notify(title=" ".join(title.split()), body=body))


def _mail(url: str) -> Service:
    parts = urlsplit(url)
    if parts.scheme not in ("mailto", "mailtos") or not parts.hostname:
        raise InputError(
            f"{_MAIL_VARIABLE} looks like mailtos://user:password@smtp.example.org"
            "?from=dtom@example.org"
        )
    # An invitation opens a person's data, so nobody may get a copy.
    if parts.path.strip("/") or {"to", "cc", "bcc"} & {it.lower() for it in parse_qs(parts.query)}:
        raise InputError(f"{_MAIL_VARIABLE} names a server and a sender, but no recipient")
    settings = "to={email}&format=text"
    return _checked(f"{url}{'&' if parts.query else '?'}{settings}", _MAIL_VARIABLE)


def _other(url: str, where: str) -> Service:
    places = set(_PLACE.findall(url))
    if not places or not places <= _SAMPLES.keys():
        raise InputError(f"{where} must say whom it is for, with {{email}}, {{id}} or {{address}}")
    if _PLACE.search(re.split("[/?]", url.partition("://")[2])[0]):
        raise InputError(f"{where} must name its server first, and the person after it")
    return _checked(url, where)


def _checked(url: str, where: str) -> Service:
    plugin = _plugin(_filled(url, dict(_SAMPLES)))
    if plugin is None:
        raise InputError(f"apprise cannot read {where}: check it against the service's form")
    title = str(plugin.service_name)
    return Service("Teams" if "Teams" in title else title, url)


def _filled(url: str, values: dict[str, str | None]) -> str:
    return _PLACE.sub(lambda place: quote(values.get(place[1]) or "", safe=""), url)


def _plugin(url: str) -> NotifyBase | None:
    from apprise import Apprise, AppriseAsset  # slow to import, and many offices send nothing

    # With no icon, a reminder makes nobody's device call a third party.
    asset = AppriseAsset(app_id="dtom", app_desc="dtom", image_url_mask="", image_url_logo="")
    return Apprise.instantiate(url, asset=asset)
