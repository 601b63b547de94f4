"""Signing in with the company's OpenID Connect provider: the code flow, with PKCE.

The office keeps nothing between the two steps. The browser holds a secret, from which the state,
the nonce and the challenge all follow, so any shard can finish what another began.
"""

from __future__ import annotations

import logging
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

from authlib.integrations.base_client import BaseApp, FrameworkIntegration, OAuth2Mixin, OpenIDMixin
from authlib.integrations.requests_client import OAuth2Session
from requests import RequestException

from dtom.errors import InputError
from dtom.live.errors import Unauthorised, Unavailable
from dtom.live.store.tokens import digest
from dtom.people.languages import translatable

log = logging.getLogger(__name__)

_PATIENCE_SECONDS = 10
_DISCOVERY = "/.well-known/openid-configuration"
_PROOFS = ("email_verified", "xms_edov")  # Microsoft Entra has only the second


class _Client(OAuth2Mixin[Any], OpenIDMixin, BaseApp):
    client_cls = OAuth2Session


class Company:
    """Its methods block."""

    def __init__(self, issuer: str, client_id: str, secret: str, public_url: str) -> None:
        parts = urlsplit(issuer)
        if parts.scheme != "https" and not (parts.scheme == "http" and _is_local(parts.hostname)):
            raise InputError("DTOM_OIDC_ISSUER starts with https://")
        if not client_id:
            raise InputError("DTOM_OIDC_ISSUER needs DTOM_OIDC_CLIENT_ID beside it")
        self.redirect_uri = f"{public_url}/"
        self._client = _Client(
            FrameworkIntegration("dtom"),
            client_id=client_id,
            client_secret=secret or None,
            server_metadata_url=issuer.removesuffix(_DISCOVERY).rstrip("/") + _DISCOVERY,
            client_kwargs={
                "scope": "openid email",
                "code_challenge_method": "S256",
                "default_timeout": _PATIENCE_SECONDS,
            },
        )

    @classmethod
    def from_environment(cls, public_url: str) -> Company:
        names = "DTOM_OIDC_ISSUER", "DTOM_OIDC_CLIENT_ID", "DTOM_OIDC_CLIENT_SECRET"
        issuer, client_id, secret = (os.environ.get(name, "").strip() for name in names)
        return cls(issuer, client_id, secret, public_url)

    def begin(self, secret: str) -> dict[str, str]:
        """Where to send the browser, and the state that it must come back with."""
        derived = {"state": digest(f"state {secret}"), "nonce": _nonce(secret)}
        with _asking(Unavailable):
            made = self._client.create_authorization_url(
                self.redirect_uri, code_verifier=secret, **derived
            )
        return {"url": made["url"], "state": made["state"]}

    def finish(self, code: str, secret: str) -> str:
        """The verified mail address of whoever has signed in. Raises OfficeError."""
        with _asking(Unauthorised):
            token = self._client.fetch_access_token(
                self.redirect_uri, code=code, code_verifier=secret
            )
        return self.address_in(token, secret)

    def address_in(self, token: Mapping[str, Any], secret: str) -> str:
        with _asking(Unauthorised):
            claims = self._client.parse_id_token(token, _nonce(secret))
            if claims is None:
                raise ValueError("no ID token")
            if not ("email" in claims and any(proof in claims for proof in _PROOFS)):
                more = self._client.userinfo(token=token)
                claims = more if more.get("sub") == claims["sub"] else claims
        proof = next((claims[name] for name in _PROOFS if name in claims), False)
        if proof not in (True, "true") or not isinstance(claims.get("email"), str):
            raise Unauthorised(translatable("Your company has not verified your mail address."))
        return str(claims["email"]).strip().lower()


def _nonce(secret: str) -> str:
    return digest(f"nonce {secret}")


@contextmanager
def _asking(refusal: type[Unauthorised | Unavailable]) -> Iterator[None]:
    """The log gets the kind of fault alone, since its words could quote a token."""
    try:
        yield
    except Exception as error:  # a provider's odd answer can raise anything
        code = str(getattr(error, "error", None) or type(error).__name__)
        log.warning("a company sign-in failed: %s", code[:40] if code.isidentifier() else "refused")
        if refusal is Unavailable or isinstance(error, RequestException):
            raise Unavailable(translatable("Your company’s sign-in can’t be reached.")) from None
        cause = translatable("That sign-in was refused, or took too long. Please try again.")
        raise Unauthorised(cause) from None


def _is_local(host: str | None) -> bool:
    try:
        return host == "localhost" or ip_address(host or "").is_loopback
    except ValueError:
        return False
