"""A language model as an artifact. What it says only ever binds a plan's variable."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any, NoReturn

from pydantic import ValidationError

from dtom.bdi.artifacts import Artifact, OperationFailed, operation
from dtom.bdi.values import to_python
from dtom.errors import InputError
from dtom.llm import forms, replies
from dtom.llm.recording import Reply, digest
from dtom.llm.session import Messages, Schema, Session
from dtom.llm.settings import DELIVERY, ModelSettings
from dtom.logic import Literal, Term, show
from dtom.project.workspaces import ProjectWorkspaces

TRIES = 3

_MOST_BELIEFS = 10
_ANSWER = "answer"
_READ = "List what this text states, and nothing more. If it states none of these, give []."
_WORD = "Say this in plain words, briefly, and add nothing. A ~ means not."
_HOLDS, _CERTAINTY = "holds", "certainty"
_ROLES = ("system", "user", "assistant")


class LLM(Artifact):
    """`dtom.LLM(Model, Options)`. docs/guides/llm.md describes it.

    An operation fails with the reason `no_reply`, `cut_off` or `unreadable`.
    """

    def __init__(self, model: str, options: Sequence[Literal] = (), **settings: Any) -> None:
        chosen = self._settings(str(model), options, settings)
        conditions = digest(chosen.model_dump(mode="json", exclude=set(DELIVERY)))[:12]
        self._open(chosen, f"{self.name}-{conditions}", self.system.random.getrandbits(31))

    def _open(self, settings: ModelSettings, recording: str, seed: int) -> None:
        self.session = Session(settings, recording, seed, self.offload)
        self._model = settings.model
        self._models: dict[str | None, str] = {}
        self._instructions: dict[str | None, str] = {}
        self._usage = self.define("llm_usage", 0, 0, 0)

    @property
    def counts(self) -> Counter[str]:
        return self.session.counts

    def on_dispose(self) -> None:
        self.session.close()

    @operation
    def instruct(self, text: Term) -> None:
        """`instruct(Text)`: the system prompt of the caller's later calls."""
        self._instructions[self.caller] = _worded(text)

    @operation
    def use_model(self, name: str) -> None:
        """`use_model(Name)`: another model of the endpoint, for the caller's later calls."""
        self._models[self.caller] = str(name)

    @operation
    async def ask_text(self, prompt: Term) -> str:
        """`ask_text(Prompt, Text)`. A prompt is text, or a list of texts and terms to join."""
        reply = await self._reply(self._opening(_worded(prompt)))
        if text := replies.as_prose(reply.text):
            return text
        raise _unreadable(reply, "it is empty")

    @operation
    async def ask_term(self, prompt: Term, form: Term) -> Term:
        """`ask_term(Prompt, [bid(int(1,50)), pass], Term)`: a term of one of these forms."""
        return await self._filled(_worded(prompt), _shape(form))

    @operation
    async def read_beliefs(self, text: Term, form: Term, most: int = _MOST_BELIEFS) -> Term:
        """`read_beliefs(Text, [late(text)], Facts)`: a list like `[~late("Al")[certainty(1)]]`.

        `read_beliefs(Text, Forms, Most, Facts)` limits its length.
        """
        truth, share = Literal("bool"), Literal("number", (0, 1))
        more = {_HOLDS: forms.shape_of_value(truth), _CERTAINTY: forms.shape_of_value(share)}
        quoted = json.dumps(_worded(text), ensure_ascii=False)
        facts: Any = await self._filled(f"{_READ}\n{quoted}", _shape(form, more, most))
        return tuple(dict.fromkeys(map(_as_belief, facts)))

    @operation
    async def put_in_words(self, beliefs: Term) -> str:
        """`put_in_words(Beliefs, Text)`: a belief, or a list of them, as a sentence or two."""
        listed = beliefs if isinstance(beliefs, tuple) else (beliefs,)
        return await self.ask_text("\n".join([_WORD, *map(_stated, listed)]))

    @operation
    async def ask_chat(self, messages: Term, schema: Term = "") -> tuple[str, bool]:
        """`ask_chat([system(S), user(U)], Schema, Text, IsCutOff)`: one request, as it is given.

        Schema is the text of a JSON schema, or "".
        """
        listed = messages if isinstance(messages, tuple) else (messages,)
        try:
            form = json.loads(_worded(schema) or "null")
        except ValueError as error:
            raise OperationFailed(f"the schema is not JSON: {error}") from error
        reply = await self._reply(list(map(_message, listed)), form)
        return reply.text, reply.cut_off

    async def _filled(self, prompt: str, shape: forms.Shape) -> Term:
        """A reply that does not fit goes back to the model, with the reason."""
        messages = self._opening(f'{prompt}\nReply with JSON: {{"{_ANSWER}": {shape.hint}}}')
        for _ in range(TRIES):
            reply = await self._reply(messages, replies.form({_ANSWER: shape.schema}))
            found = replies.find_object(reply.text, _ANSWER)
            try:
                if found is None or reply.cut_off:  # a cut list or number would look whole
                    raise forms.Misfit("it is too long" if reply.cut_off else "it has no answer")
                return shape.read(found[_ANSWER])
            except forms.Misfit as misfit:
                fault = str(misfit)
            said = {"role": "assistant", "content": replies.as_text(reply.text) or "…"}
            again = {"role": "user", "content": f"That reply cannot be used: {fault}. Try again."}
            messages = [*messages, said, again]
        raise _unreadable(reply, fault)

    def _opening(self, prompt: str) -> Messages:
        instructions = self._instructions.get(self.caller)
        system = [{"role": "system", "content": instructions}] if instructions else []
        return [*system, {"role": "user", "content": prompt}]

    async def _reply(self, messages: Messages, schema: Schema | None = None) -> Reply:
        model = self._models.get(self.caller, self._model)
        if not model:
            raise OperationFailed("there is no model: name one with use_model")
        try:
            reply = await self.session.ask(model, messages, schema)
        except (InputError, OSError) as error:
            # From a timer, as no failure plan may swallow it. Replies already paid for are kept.
            self.system.call_at(self.now, partial(_raise, error))
            await self.sleep(0)  # only a live office outlives that, and its plans must go on
            raise OperationFailed(str(error), Literal("no_reply")) from error
        counts = self.counts
        self._usage.update(counts["calls"], counts["prompt_tokens"], counts["completion_tokens"])
        if reply.failure is not None:
            await self.sleep(0)  # or the failure would undo the new count
            raise OperationFailed(reply.failure, Literal("no_reply"))
        return reply

    def _settings(self, model: str, options: object, more: dict[str, Any]) -> ModelSettings:
        for option in options if isinstance(options, list | tuple) else [options]:
            if not (isinstance(option, Literal) and len(option.args) == 1):
                raise OperationFailed("an LLM's options are a list like [max_tokens(50)]")
            more[option.functor] = to_python(option.args[0])
        try:
            settings = ModelSettings(model=model, **more)
            settings.check_endpoint('the option base_url("…")')
        except ValidationError as error:
            fault = error.errors()[0]
            known = f"the options are {', '.join(list(ModelSettings.model_fields)[1:])}"
            cause = known if fault["type"] == "extra_forbidden" else fault["msg"].lower()
            raise OperationFailed(f"{fault['loc'][0]}: {cause}") from error
        except ValueError as error:
            raise OperationFailed(str(error)) from error
        home = self.system.environment
        if settings.record and isinstance(home, ProjectWorkspaces) and home.python_folders:
            return settings.model_copy(update={"record": home.python_folders[0] / settings.record})
        return settings


def _worded(prompt: Term) -> str:
    parts = prompt if isinstance(prompt, tuple) else (prompt,)
    return "".join(part if isinstance(part, str) else _stated(part) for part in parts)


def _stated(term: Term) -> str:
    """Of the annotations, only a certainty is the model's business."""
    if isinstance(term, tuple):
        return f"[{','.join(map(_stated, term))}]"
    return show(_with_certainty_alone(term) if isinstance(term, Literal) else term)


def _with_certainty_alone(fact: Literal) -> Literal:
    certainty = fact.annotation(_CERTAINTY)
    return fact.with_annots((certainty,) if certainty else ())


def _shape(form: Term, more: dict[str, Any] | None = None, most: int | None = None) -> forms.Shape:
    """With `most`, a list of such terms."""
    try:
        shape = forms.shape_of_terms(form, more)
        return shape if most is None else forms.list_of(shape, most)
    except ValueError as error:
        raise OperationFailed(str(error)) from error


def _as_belief(fact: Literal) -> Literal:
    belief = _with_certainty_alone(fact)
    is_denied = fact.annotation(_HOLDS) == Literal(_HOLDS, (Literal("false"),))
    return belief.negation() if is_denied else belief


def _message(term: Term) -> dict[str, str]:
    if not (isinstance(term, Literal) and term.functor in _ROLES and len(term.args) == 1):
        raise OperationFailed("a message is system(Text), user(Text) or assistant(Text)")
    return {"role": term.functor, "content": _worded(term.args[0])}


def _unreadable(reply: Reply, fault: str) -> OperationFailed:
    reason = "cut_off" if reply.cut_off else "unreadable"
    return OperationFailed(f"the model's reply cannot be used: {fault}", Literal(reason))


def _raise(error: Exception) -> NoReturn:
    raise error
