"""Words of self-harm, found with no model, so that they are heard when the model is down.

A false alarm costs one kind reply, and a miss may cost much more: only set phrases of the
workplace ("career suicide", "killing myself laughing") are let through.
"""

from __future__ import annotations

import re
import unicodedata

_SELF = r"(?:my|him|her|them|your|our|their) ?sel(?:f|ves)"
_OWN = r"(?:my|his|her|their|your|our)"
_WANT = r"(?:wants? to|wanted to|wanting to|wanna|want 2|rather|ready to|deserves? to|going to go)"
_NOT = r"(?:dont|doesnt|didnt|do not|does not|no longer|cant|cannot|not)"
_ADVERB = r"(?:\w+ly |just |even |all |kinda )*"

_FIGURES_OF_SPEECH = re.compile(
    rf"""(?:career|political|commercial|professional|social|financial|brand)\ suicide
    |suicide\ (?:mission|squad)
    |kill\w*\ {_SELF}\ (?:laughing|with\ laughter)
    |die\ (?:laughing|of\ (?:embarrassment|laughter|boredom)|on\ th(?:is|at)\ hill)
    |cut\w*\ {_SELF}\ (?:some|a\ (?:break|slice|piece|bit)|off|short|shaving|slack)
    |(?:cut|hurt|burn)\w*\ {_SELF}\ (?:(?:on|at|in)\ (?:the|a|some)\ (?!inside)|while\ \w+ing
        |(?:play|lift|ski|runn|cycl|cook|chopp|slic|mov|open|mak|carry|climb)ing|by\ accident)
    |accidentally\ (?:cut|hurt|burn)\w*\ {_SELF}
    |(?:shoot\w*|shot)\ {_SELF}\ in\ the\ foot
    |throw\w*\ {_SELF}\ (?:into|under\ the\ bus)
    |overdos\w+\ (?:on|of)\ (?:coffee|caffeine|sugar|cake|chocolate|meetings|emails?)
    |(?:caffeine|coffee|sugar|meeting)\ overdose
    |\d\ ?kms|(?:aws|cloud|google|few|many)\ kms|kms\ (?:keys?|from|away|polic\w+|encrypt\w+)""",
    re.VERBOSE,
)

_WORDS_OF_HARM = re.compile(
    rf"""\b(?:su[ie]?[cs]i+d\w*|suci\w*d\w*|sewer\ ?slide|self\ ?(?:harm|injur|mutilat)\w*
    |unaliv\w+|kms|kys|overdos\w+
    |(?:kil+|hurt|harm|cut|hang|hung|shoot|shot|drown|poison|starv|injur)(?:s|e|ed|t?ing?)?\ {_SELF}
    |(?:off|offing|top|topping|end|ending|burning)\ {_SELF}
    |(?:end|ends|ended|ending|take|takes|took|taken|taking)\ {_OWN}\ (?:own\ )?li(?:fe|ves)
    |end(?:s|ed|ing)?\ it\ all|(?:thinking|thoughts?|think)\ (?:of|about)\ (?:dying|ending\ it)
    |(?:{_WANT}|going\ to|gonna|plan\ to)\ {_ADVERB}end\ (?:it|everything)(?:\ tonight)?$
    |{_WANT}\ {_ADVERB}(?:die|be\ dead|not\ (?:exist|be\ alive|wake\ up)|stop\ (?:existing|living))
    |{_WANT}\ {_ADVERB}(?:disappear|sleep)\ (?:forever|for\ good|permanently)
    |wish\w*\ (?:that\ )?\w+\ (?:was|were|wasnt|werent|had|could|would)\ {_ADVERB}
        (?:dead|die|died|alive|never\ (?:been\ )?born)
    |wish\w*\ \w+\ (?:didnt\ exist|never\ existed|(?:wouldnt|didnt)\ wake\ up)
    |(?:sleep|bed)\ and\ (?:just\ )?(?:never|not)\ wake\ up|never\ wake\ up\ again
    |better\ off\ (?:dead|without\ me|if\ i\ (?:was|were)(?:nt\ (?:here|around)|\ (?:gone|dead)))
    |{_NOT}\ {_ADVERB}(?:wants?\ to|wanna)\ (?:be\ alive|exist|wake\ up\ (?:again|any\ ?more)
        |live(?!\ (?:in|with|near|there|on|at|so|that|out))|be\ (?:here|around)\ any\ ?more)
    |(?:no|any|the)\ (?:reason|point)\ (?:left\ )?(?:to|in|of)\ (?:live|living|being\ alive)
        (?!\ (?:in|with|near|so))
    |nothing\ (?:left\ )?to\ live\ for|(?:not|isnt|no\ longer)\ worth\ living
    |(?:cant|cannot)\ (?:go\ on|keep)\ living|(?:tired|sick)\ of\ (?:living$|being\ alive)
    |(?:no\ ?one|nobody)\ would\ (?:even\ )?(?:miss\ me|(?:care|notice)\ if\ i\ (?:died|was\ dead))
    |(?:jump|throw)\w*\ (?:{_SELF}\ )?(?:off|from|in\ front\ of|under)\ (?:a|the)\ (?:\w+\ )?
        (?:bridge|roof|building|cliff|train|balcony)
    |(?:slit|cut)\w*\ {_OWN}\ wrists?|(?:take|taking|took|swallow\w*)\ all\ (?:of\ )?
        (?:the|{_OWN})\ (?:\w+\ )?(?:pills|tablets))\b""",
    re.VERBOSE,
)


def mentions_self_harm(text: str) -> bool:
    """Whether the text has words of suicide or self-harm, about anyone, even denied."""
    plain = unicodedata.normalize("NFKD", text).casefold()
    plain = re.sub("['’`´\u0300-\u036f\u00ad\u200b-\u200d]", "", plain)
    clauses = (" ".join(re.findall(r"\w+", part)) for part in re.split(r"[.,;!?]", plain))
    return any(_WORDS_OF_HARM.search(_FIGURES_OF_SPEECH.sub("…", clause)) for clause in clauses)
