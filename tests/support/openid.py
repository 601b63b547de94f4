"""A real OpenID Connect provider of the tests' own, on a free loopback port: Debian's Glewlwyd.

Install `dbconfig-sqlite3` with `glewlwyd`, or apt picks the MariaDB helper and its client.
"""

import json
import secrets
import shutil
import socket
import sqlite3
import subprocess
import tempfile
import time
from contextlib import closing
from pathlib import Path
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.hazmat.primitives.serialization import (
    Encoding,
    NoEncryption,
    PrivateFormat,
    PublicFormat,
)

from tests.support import free_port, needs

PASSWORD = "hunter2hunter2"

_MODULES = Path("/usr/lib/glewlwyd")
_PAGES = Path("/usr/share/glewlwyd/webapp")
# The copy under /usr/share/doc is missing from slim images.
_SCHEMA = Path("/usr/share/dbconfig-common/data/glewlwyd/install/sqlite3")
_ADMIN = {"username": "admin", "password": "password"}  # the account that the schema makes
_COOKIE = "provider_session"
_SCOPES = ["openid", "email"]


class Provider:
    """`people` maps a name to (email, whether it is verified); all of them have PASSWORD."""

    def __init__(self, redirect_uri, people, code_seconds=60):
        needs(shutil.which("glewlwyd") and _SCHEMA.exists(), "Glewlwyd is not installed")
        self.redirect_uri = redirect_uri
        self.people = people
        self.code_seconds = code_seconds
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.issuer = f"{self.url}/api/oidc"
        self.clients = {name: secrets.token_hex(16) for name in ("office", "other")}
        self.process = None
        self._key = rsa.generate_private_key(public_exponent=65537, key_size=2048)
        self._opener = build_opener(ProxyHandler({}), HTTPCookieProcessor())

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="dtom-openid-"))
        self.log_file = self.folder / "glewlwyd.log"
        try:
            self._make_database()
            self._copy_pages()
            self._start()
            self._enrol()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        if self.process:
            self.process.kill()
            self.process.wait()
        shutil.rmtree(self.folder)

    def sign_in(self, page, name):
        """Take a page that was sent to the authorization endpoint through login and consent."""
        page.wait_for_url(f"{self.url}/login.html?*")
        # With a session left from before, the page would offer to go on as that person.
        if any(cookie["name"] == _COOKIE for cookie in page.context.cookies()):
            page.context.clear_cookies(name=_COOKIE)
            page.reload()
        page.fill("#username", name)
        page.fill("#password", PASSWORD)
        page.click("#loginbut")
        grant = page.get_by_role("button", name="Grant access")
        proceed = page.get_by_role("button", name="Continue")
        grant.or_(proceed).first.wait_for()
        if grant.is_visible():  # only the first time that this person meets this client
            for box in page.locator("input[type=checkbox]:enabled").all():
                box.check()
            grant.click()
        with page.expect_request(lambda request: request.url.startswith(self.redirect_uri)):
            proceed.click(no_wait_after=True)

    def set_code_seconds(self, seconds):
        """For codes issued from now on. It counts whole seconds; the signing key stays."""
        self.code_seconds = seconds
        self._call("POST", "auth", _ADMIN)  # an administrator's session lasts only ten minutes
        self._call("PUT", "mod/plugin/oidc", self._plugin())
        self._call("PUT", "mod/plugin/oidc/reset")

    def _make_database(self):
        accounts = {
            "use-glewlwyd-connection": True,
            "pbkdf2-iterations": 1,  # the default is slow on purpose
            "data-format": {"verified": {"multiple": False, "read": True, "write": True}},
        }
        with closing(sqlite3.connect(self.folder / "state.db", isolation_level=None)) as database:
            database.execute("PRAGMA synchronous = OFF")
            database.executescript(_SCHEMA.read_text())
            database.execute(
                "UPDATE g_user_module_instance SET gumi_parameters = ?", [json.dumps(accounts)]
            )
            database.execute("PRAGMA journal_mode = WAL")  # fewer waits for the disk

    def _copy_pages(self):
        """A copy, because it serves no link that leads out of the folder, and Debian's do."""
        pages = self.folder / "pages"
        unused = shutil.ignore_patterns("config.json", "admin.js", "profile.js", "*.map", "*.svg")
        shutil.copytree(_PAGES, pages, ignore=unused)
        settings = {"GlewlwydUrl": "./", "lang": ["en"], "sessionSchemes": [], "register": []}
        (pages / "config.json").write_text(json.dumps(settings))
        for language in (pages / "locales").iterdir():
            if language.name != "en":  # sign_in finds the buttons by their English names
                shutil.rmtree(language)

    def _configuration(self):
        settings = {
            "bind_address": "127.0.0.1",
            "port": self.port,
            "external_url": self.url,
            "api_prefix": "api",
            "login_url": "login.html",
            "static_files_path": f"{self.folder}/pages/",
            "log_mode": "console",
            "log_level": "INFO",
            "session_key": _COOKIE,
            "cookie_secure": 0,
            "admin_scope": "g_admin",
            "profile_scope": "g_profile",
            "user_module_path": f"{_MODULES}/user",
            "client_module_path": f"{_MODULES}/client",
            "user_auth_scheme_module_path": f"{_MODULES}/scheme",
            "plugin_module_path": f"{_MODULES}/plugin",
        }
        kinds = {
            "html": "text/html",
            "css": "text/css",
            "js": "text/javascript",
            "json": "application/json",
        }
        types = (f'{{extension = ".{end}"; mime_type = "{kind}"}}' for end, kind in kinds.items())
        return "\n".join(
            [
                *(f"{name} = {json.dumps(value)}" for name, value in settings.items()),
                f'database = {{type = "sqlite3"; path = "{self.folder}/state.db"}}',
                f"static_files_mime_types = ({', '.join(types)})\n",
            ]
        )

    def _start(self):
        file = self.folder / "glewlwyd.conf"
        file.write_text(self._configuration())
        with self.log_file.open("a") as log:
            self.process = subprocess.Popen(
                ["glewlwyd", f"--config-file={file}"], cwd=self.folder, stdout=log, stderr=log
            )
        deadline = time.monotonic() + 30
        while not self._listens():
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"Glewlwyd did not start:\n{self.log_file.read_text()}")
            time.sleep(0.03)

    def _listens(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def _enrol(self):
        self._call("POST", "auth", _ADMIN)
        scope = {"name": "email", "display_name": "Email", "password_required": True, "scheme": {}}
        self._call("POST", "scope", scope)
        self._call("POST", "mod/plugin", self._plugin())
        for name, (email, verified) in self.people.items():
            person = {
                "username": name,
                "password": PASSWORD,
                "email": email,
                "verified": "yes" if verified else "no",
                "scope": [*_SCOPES, "g_profile"],
            }
            self._call("POST", "user", person)
        for name, secret in self.clients.items():
            client = {
                "client_id": name,
                "name": name,
                "confidential": True,
                "client_secret": secret,
                "redirect_uri": [self.redirect_uri],
                "authorization_type": ["code"],
                "token_endpoint_auth_method": ["client_secret_basic"],
                "scope": [],
            }
            self._call("POST", "client", client)

    def _plugin(self):
        private = self._key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
        public = self._key.public_key().public_bytes(
            Encoding.PEM, PublicFormat.SubjectPublicKeyInfo
        )
        verified = {
            "name": "email_verified",
            "user-property": "verified",
            "type": "boolean",
            "boolean-value-true": "yes",
            "boolean-value-false": "no",
            "scope": ["email"],
        }
        parameters = {
            "iss": self.issuer,
            "jwt-type": "rsa",
            "jwt-key-size": "256",  # of the hash: RS256
            "key": private.decode(),
            "cert": public.decode(),
            "jwks-show": True,
            "subject-type": "public",
            "request-parameter-allow": False,  # or a request could make it fetch a URL
            "auth-type-code-enabled": True,
            "code-duration": self.code_seconds,
            "access-token-duration": 3600,
            "refresh-token-duration": 3600,
            "pkce-allowed": True,
            "pkce-required": True,  # so that a relying party that forgets it fails
            "allowed-scope": _SCOPES,
            "email-claim": "on-demand",
            "email-claim-scope": ["email"],
            "claims": [verified | {"on-demand": True}],
        }
        return {"module": "oidc", "name": "oidc", "display_name": "oidc", "parameters": parameters}

    def _call(self, method, path, body=None):
        data = None if body is None else json.dumps(body).encode()
        headers = {"Content-Type": "application/json"}
        request = Request(f"{self.url}/api/{path}", data, headers, method=method)
        try:
            self._opener.open(request, timeout=30).close()
        except OSError as error:
            raise RuntimeError(f"{method} {path}: {error}\n{self.log_file.read_text()}") from error
