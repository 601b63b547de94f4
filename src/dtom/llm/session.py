"""The calls of one run: recorded, replayed, counted, and watched for an outage.

Only the request itself leaves the agents' thread, so keys and counts follow the order of asking.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Awaitable, Callable
from random import Random
from typing import TYPE_CHECKING, Any

from dtom.errors import InputError, require_extra
from dtom.llm.recording import RESUME, Recording, Reply
from dtom.llm.settings import ModelSettings

if TYPE_CHECKING:
    from dtom.llm.endpoint import Endpoint

COUNTS = ("prompt_tokens", "completion_tokens", "calls", "replayed", "failed_calls", "cut_off")
OUTAGE = 3  # so many calls to a model that fail in a row, each after its retries

Messages = list[dict[str, str]]
Schema = dict[str, Any]


class Session:
    def __init__(
        self, settings: ModelSettings, name: str, seed: int, offload: Callable[..., Awaitable[Any]]
    ) -> None:
        """The recording is the file `name`-`seed`.jsonl."""
        self.counts = Counter(dict.fromkeys(COUNTS, 0))
        self._settings, self._seed, self._offload = settings, seed, offload
        self._recording = Recording(settings.folder / f"{name}-{seed}.jsonl")
        self._endpoint: Endpoint | None = None
        self._has_answered: set[str] = set()
        self._failures: dict[str, list[Reply]] = {}  # by model, since its last reply

    async def ask(self, model: str, messages: Messages, schema: Schema | None) -> Reply:
        """Raises InputError if the run cannot go on."""
        request = self._request(model, messages, schema)
        key = self._recording.next_key(request)
        recorded = self._recording.replies.get(key)
        self.counts.update(calls=1, replayed=int(recorded is not None))
        if recorded:  # it waits its turn as a call would, or the agents would act in another order
            reply: Reply = await self._offload(lambda: recorded)
        else:
            # One seed for a whole run would give every try and every agent the same draws.
            request["seed"] = Random(f"{self._seed} {key}").getrandbits(31)
            reply = await self._offload(self._open().call, request, model in self._has_answered)
            self._watch(model, reply)
            self._recording.add(reply.model_copy(update={"key": key}))
        self.counts.update(reply.model_dump(include={"prompt_tokens", "completion_tokens"}))
        self.counts.update(cut_off=int(reply.cut_off), failed_calls=int(bool(reply.failure)))
        return reply

    def check_the_end(self) -> None:
        """A short run can end within an outage before it shows as one. Raises InputError if so."""
        for model, failures in self._failures.items():
            if failures and not failures[-1].is_refusal:
                cause = f"the last call to {model} failed: {failures[-1].failure}"
                raise InputError(f"{cause}\n{RESUME}")

    def close(self) -> None:
        if self._endpoint:
            self._endpoint.close()
        self._endpoint = None

    def _request(self, model: str, messages: Messages, schema: Schema | None) -> dict[str, Any]:
        request: dict[str, Any] = {"model": model, "messages": messages}
        request |= self._settings.model_dump(
            include={"temperature", "max_tokens"}, exclude_none=True
        )
        if schema and self._settings.json_schema:
            form = {"name": "reply", "strict": True, "schema": schema}
            request["response_format"] = {"type": "json_schema", "json_schema": form}
        return request

    def _open(self) -> Endpoint:
        if not self._settings.endpoint:
            cause = "the next reply is not recorded: give an endpoint, or the recording's settings"
            raise InputError(cause, self._recording.path)
        if self._endpoint is None:
            require_extra("games", "openai")
            from dtom.llm.endpoint import Endpoint  # a replay needs no extra, and starts sooner

            self._endpoint = Endpoint(self._settings)
        return self._endpoint

    def _watch(self, model: str, reply: Reply) -> None:
        """A run that went on without its model would have a result, and it would mean nothing."""
        if reply.failure is None:
            self._has_answered.add(model)
            self._failures[model] = []
            return
        self._failures.setdefault(model, []).append(reply)
        if len(self._failures[model]) >= OUTAGE:
            cause = f"{OUTAGE} calls in a row to {model} failed: {reply.failure}"
            raise InputError(f"{cause}\n{RESUME}")
