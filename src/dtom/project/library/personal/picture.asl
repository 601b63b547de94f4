// How the person is doing: told to them alone, naming nobody.

mine(Name, Fact, Denial) :- me(Me) & topic(believes, Name, Me, Fact, Denial).
high(C) :- threshold(T) & C >= T.
low(C) :- C < 0.35 & not high(C).

// Whatever the figure, the agent does not contradict what its person last said, within a week.
says(Fact) :- me(Me) & tom.latest(believes(Me, Fact), Age) & Age < 7 * 24 * 3600.
denies(Fact) :- mine(_, Fact, Denial) & says(Denial).

outlook(Fact, C, text("Your last rating was {0} out of 10, and your word comes before my figure", number(Level)))
    :- tom.rating(Fact, Level) & (says(Fact) & not high(C) | denies(Fact) & high(C)).
outlook(Fact, C, Words) :- standing_of(Fact, C, Standing) & phrase(Fact, Standing, Words).

standing_of(Fact, C, says_so) :- says(Fact) & not high(C).
standing_of(Fact, C, denies_it) :- denies(Fact) & high(C).
standing_of(_, C, high) :- high(C).
standing_of(_, C, low) :- low(C).
standing_of(_, _, unclear).

reason(Fact, [First, " ", Second])
    :- tom.leaning(Fact, Own, Others) & (tom.conclusion(Fact, C) | C = 0)
    & own_part(Fact, Own, Others, C, Part) & phrase(Fact, own(Part), First) & phrase(Fact, others(Others), Second).

// The reason must fit the figure beside it.
own_part(Fact, no, _, C, outweighed) :- says(Fact) & not high(C).
own_part(Fact, yes, _, C, outweighed) :- denies(Fact) & high(C).
own_part(Fact, Own, _, _, even) :- Own == no & says(Fact) | Own == yes & denies(Fact).
own_part(_, yes, Others, C, even) :- low(C) & Others \== no.
own_part(_, Own, _, _, Own).

phrase(Fact, says_so, text("You say that {0}, and your word comes before my figure", clause(Fact))).
phrase(Fact, denies_it, text("You say that {0}, and your word comes first", clause(Denial))) :- mine(_, Fact, Denial).
phrase(Fact, high, text("It looks as if {0}", clause(Fact))).
phrase(Fact, unclear, text("There are some signs that {0}, but nothing clear", clause(Fact))).
phrase(Fact, low, text("I see little sign that {0}", clause(Fact))).
phrase(_, own(outweighed), "Your earlier check-ins still outweigh your latest one.").
phrase(_, own(yes), "Your own check-ins point that way.").
phrase(_, own(no), "Your own check-ins point the other way.").
phrase(_, own(even), "Your own check-ins are old or mixed.").
phrase(_, own(none), "You have not told me yourself.").
phrase(_, others(yes), "What others have shared points, on balance, that way. I never say who.").
phrase(_, others(no), "What others have shared points, on balance, the other way. I never say who.").
phrase(_, others(even), "What others have shared is old or mixed.").
phrase(_, others(none), "Nothing from others counts at the moment.").
phrase(Fact, check_in, text("Just checking in: it looks as if {0}. There is no need to reply.", clause(Fact))).

+!on(ask_status) : me(Me)
    <- for (mine(_, Fact, _) & tom.conclusion(Fact, C)) { ?outlook(Fact, C, Words); say(Words, " (", percent(C), ").") };
       if (not (mine(_, Any, _) & tom.conclusion(Any, _)))
           { say("I have nothing to go on yet. Tell me how you feel whenever you like.") }
       elif (not disclaimed) { +disclaimed; say("That is an estimate, not a diagnosis: you know best.") };
       for (topic(desires, _, Me, Wish, _) & wished(Wish)) { ?phrase(Wish, wished, Words); say(Words) }.

wished(Wish) :- me(Me) & not not (desires(Who, Wish) & Who \== Me).
phrase(Wish, wished, text("Someone has a wish for you: {0}.", title(Name))) :- topic(_, Name, _, Wish, _).

+!on(ask_why)
    <- for (mine(Name, Fact, _)) {
           ?reason(Fact, Words);
           if (.count(mine(_, _, _)) > 1) { say(title(Name), ": ", Words) } else { say(Words) }
       }.

// Gently and once: not again until the conclusion has fallen well below the threshold.
@check_in[atomic]
+concluded(Fact, C) : high(C) & mine(Name, Fact, _) & not checked_in(Name)
    & tom.conclusion(Fact, Now) & high(Now) & phrase(Fact, check_in, Words)
    <- +checked_in(Name)[stored]; notify_about(Name, Words).
@ease_off[atomic]
+concluded(Fact, C) : checked_in(Name) & mine(Name, Fact, _) & not high(C) & threshold(T)
    <- withdraw_notices(Name); if (C < T * 0.75) { !ease_off(Name) }.

+!ease_off(Name) <- -checked_in(Name).
