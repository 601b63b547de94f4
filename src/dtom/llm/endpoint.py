"""The one place that talks to a model's server. `call` may run on several threads at once."""

from __future__ import annotations

import os
from typing import Any

import openai
from pydantic import BaseModel, Field, ValidationError

from dtom.errors import InputError
from dtom.llm.recording import RESUME, Reply
from dtom.llm.settings import ModelSettings

MAX_REPLY_LENGTH = 50_000
_SHORTEST_SECRET = 8  # a local server's stand-in key, such as "x", would mangle every reply


class _Message(BaseModel):
    content: str | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Usage(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class _Completion(BaseModel):
    """The client does not check what a server sends."""

    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None


class Endpoint:
    def __init__(self, settings: ModelSettings) -> None:
        self._address = settings.endpoint
        self._key = os.environ.get("OPENAI_API_KEY", "").strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise InputError("OPENAI_API_KEY has a character that no key has")
        self._refuses_max_tokens: set[str] = set()
        self._client = openai.OpenAI(
            base_url=self._address,
            api_key=self._key or "none",
            timeout=settings.timeout,
            max_retries=settings.retries,
            # A redirect or a proxy would be a host that the user did not name.
            http_client=openai.DefaultHttpxClient(follow_redirects=False, trust_env=False),
        )

    def close(self) -> None:
        self._client.close()

    def call(self, request: dict[str, Any], has_answered: bool) -> Reply:
        """Raises InputError for a fault that every call would repeat."""
        try:
            completion = _Completion.model_validate_json(self._post(request))
        except ValidationError:
            return Reply(failure="the server's answer is not a chat completion")
        except openai.APIError as error:
            return self._failure(error, request["model"], has_answered)
        usage = (completion.usage or _Usage()).model_dump(exclude_none=True)
        choice = completion.choices[0]
        text = self._redacted(choice.message.content or "")[-MAX_REPLY_LENGTH:]
        return Reply(text=text, cut_off=choice.finish_reason == "length", **usage)

    def _post(self, request: dict[str, Any]) -> bytes:
        """Reasoning models take the limit on tokens by a newer name, which some servers ignore."""
        model, sent = request["model"], dict(request)
        if model in self._refuses_max_tokens and "max_tokens" in sent:
            sent["max_completion_tokens"] = sent.pop("max_tokens")
        try:
            return self._client.chat.completions.with_raw_response.create(**sent).content
        except openai.BadRequestError as error:
            if "max_tokens" not in sent or "max_completion_tokens" not in str(error):
                raise
        self._refuses_max_tokens.add(model)
        return self._post(request)

    def _failure(self, error: openai.APIError, model: str, has_answered: bool) -> Reply:
        cause = " ".join(self._redacted(str(error)).split())[:300]
        if "insufficient_quota" in (error.code, error.type):  # a 429 that no pause mends
            raise InputError(f"the account has no quota left for {model}: {cause}\n{RESUME}")
        status = error.status_code if isinstance(error, openai.APIStatusError) else None
        is_passing = isinstance(error, openai.APITimeoutError) or status in (408, 409, 429)
        if is_passing or (status or 0) >= 500 or has_answered:
            return Reply(failure=cause, is_refusal=status == 400)
        hints = {
            None: "Is a server there?",
            400: "If it takes no JSON schema, try --no-json-schema, or json_schema(false).",
            401: "The key is read from OPENAI_API_KEY.",
            404: "Check the model's name, and that the address ends as it should, often in /v1.",
        }
        hint = "Redirects are not followed." if status in range(300, 400) else hints.get(status, "")
        raise InputError(f"{self._address} did not serve {model}: {cause} {hint}".strip())

    def _redacted(self, text: str) -> str:
        return text.replace(self._key, "[key]") if len(self._key) >= _SHORTEST_SECRET else text
