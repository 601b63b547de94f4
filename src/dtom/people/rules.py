"""Acts for what is read by rule: a rating, what it is about, and a wish on reminders.

A message that holds nothing else needs no reader. Any other is read first, since it may tell of
danger or of a colleague, and the rules then only add to the reading.
"""

from __future__ import annotations

from dtom.logic import Literal
from dtom.nlu import Reading
from dtom.people.acts import DOUBTFUL, act, guess, stated_in
from dtom.people.commands import squeezed
from dtom.people.community import Community
from dtom.people.context import Context
from dtom.people.rating_words import Rated
from dtom.people.reminders import Reminders, as_terms
from dtom.people.schedule_words import Wish
from dtom.tom.ratings import MIDDLE

RATING_CERTAINTY = 1.0

_MEAN_LITTLE = ("other", "request", "elaboration", "nobody", "stranger", "foreign", "no_context")
_CLEARLY = 2
"""How far from the middle a level must lie to contradict the words around it."""


class Rules:
    def __init__(
        self, person: str, context: Context, community: Community, reminders: Reminders | None
    ) -> None:
        self._context = context
        self._person = person
        self._community = community
        self._reminders = reminders
        self._is_on_reminders = self._follows = False
        self._is_rating = self._has_just_rated = False
        self._heard_at = 0.0
        self._answers_a_reminder = False

    def begin(self) -> None:
        if self._reminders:
            self._answers_a_reminder = self._reminders.has_fallen_due(since=self._heard_at)
            self._heard_at = self._reminders.now
        self._follows, self._is_on_reminders = self._is_on_reminders, False
        self._has_just_rated, self._is_rating = self._is_rating, False

    def whole(self, text: str) -> Literal | None:
        if (wish := self._wish(text)) and wish.is_sure:
            return self._routine(wish)
        rated = self._community.rating_words.parse(text)
        if not (rated and rated.is_whole):
            return None
        if rated.level is None:
            return self._cause(rated, text)
        return self._rating(rated, is_sure="?" not in text) or act("off_scale")

    def beside(self, text: str, reading: Reading, made: list[Literal]) -> list[Literal]:
        """The acts of a message that has been read."""
        if reading.intent == "self_harm" or {*reading.named} - {self._person}:
            return made
        topics = self._community.topics
        claims = {one: said.statement for one in made if (said := stated_in(one, topics))}
        if any(statement.subject != self._person for statement in claims.values()):
            return made
        rest = [one for one in made if one.functor not in _MEAN_LITTLE]
        rated = self._community.rating_words.parse(text)
        if rated and (rating := rated.rating) and not reading.references:
            own = {one: it.holds for one, it in claims.items() if it.topic == rated.topic}
            is_clear = abs(rating.level - MIDDLE) >= _CLEARLY
            is_at_odds = is_clear and any(holds != rating.affirms for holds in own.values())
            is_sure = (
                (rated.leads or (rated.is_plain and bool(own)))
                and not is_at_odds
                and "?" not in text
            )
            if noted := self._rating(rated, is_sure):
                return [noted, *(it for it in rest if it not in own and it.functor != "guess")]
        is_firm = any(not one.annots for one in claims)  # an implied claim is only a guess
        if not is_firm and (wish := self._wish(text)) and (wish.is_named or not claims):
            return [guess(routine) if (routine := self._routine(wish)).args else routine]
        is_a_request = self._reminders is not None and made == [act("request")]
        if is_a_request and self._community.schedule_words.names_reminders(text):
            return [act("routine_unclear")]
        if rated and rated.level is None and not is_firm and (cause := self._cause(rated, text)):
            return [cause, *(it for it in rest if it not in claims and it.functor != "guess")]
        return made

    def _cause(self, rated: Rated, text: str) -> Literal | None:
        """Just after a rating, or by its very title, as a button sends it."""
        titles = (
            language.say(cause.title)
            for language in map(
                self._community.languages.__getitem__, self._community.languages.tags
            )
            for cause in rated.topic.causes
        )
        if self._has_just_rated or squeezed(text) in map(squeezed, titles):
            return act("cause", Literal(rated.topic.name), Literal(str(rated.about)))
        return None

    def _rating(self, rated: Rated, is_sure: bool) -> Literal | None:
        if rated.rating is None:
            return None
        self._is_rating = is_sure
        fact = rated.rating.on(rated.topic.of(self._person))
        told = act("tell", fact, RATING_CERTAINTY if is_sure else DOUBTFUL)
        for (topic, subject, _), _, report in self._context.just_said if rated.mends else ():
            if report and (topic, subject) == (rated.topic, self._person):
                return act("correct", report, told)
        return told

    def _wish(self, text: str) -> Wish | None:
        if (reminders := self._reminders) is None:
            return None
        words = self._community.schedule_words
        if self._answers_a_reminder and words.is_a_bare_stop(text):
            return Wish({"is_off": True}, is_sure=True)
        return words.wish(text, reminders.schedule, reminders.now, self._follows)

    def _routine(self, wish: Wish) -> Literal:
        self._is_on_reminders = True
        if wish.changes is None:
            return act("routine_unclear")
        return act("routine", as_terms(wish.changes))
