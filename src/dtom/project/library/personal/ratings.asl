// Ratings from 0 to 10, what they are about, and what the organiser offers for that.

rating_in(believes(Me, Fact), Name, Level) :- me(Me) & mine(Name, Holds, Denial) & Side[level(Level)] = Fact
    & (Holds = Side | Denial = Side).
cause_in(believes(_, Fact), Cause) :- Side[about(Cause)] = Fact.

// It names the topic and the ends: asked how things are, many would mean "very good" by 10.
rating_question(text("How would you rate “{0}” today, from 0 (not at all) to 10 (the most)?", title(Name)))
    :- mine(Name, _, _).

+!respond_to_rating(Attitude, _, Level) : cause_in(Attitude, Cause) & Level > 5 <- !offer(Cause).
+!respond_to_rating(Attitude, Name, Level) : Level > 5 & has_causes(Name) & not to_ask(_)
    <- +to_ask(cause(Name)).
+!respond_to_rating(_, _, _) <- say("Thank you.").

+!put(cause(Name)) <- ask_cause(Name, "If you like, tell me what it is mostly about.").
+!agreed(cause(Name)) <- +to_ask(cause(Name)).
+!declined(cause(_)) <- say("All right.").

// It goes with the newest rating, for an hour.
+!on(cause(Name, Cause)) : me(Me) & mine(Name, Fact, Denial) & tom.rating(Fact, _, Id)
    & .member(Side, [Fact, Denial]) & tom.latest(believes(Me, Side), Age) & Age < 3600
    <- tom.rating_about(Fact, Id, Cause); say(text("Noted: it is mostly about {0}.", cause(Cause))); !offer(Cause).
+!on(cause(_, Cause)) <- ?rating_question(Words); say(Words); !offer(Cause).
+!on(off_scale) <- say("A rating goes from 0, for not at all, to 10. I have noted nothing.").

+!offer(Cause) : offers(Cause) <- say("This may help:"); say(support(Cause)).
+!offer(_) : offers(default) <- say("This may help:"); say(support(default)).
+!offer(_).

// The cause of the newest rating that has one.
latest_cause(Cause) :- tom.report(Attitude, _, _, _) & cause_in(Attitude, Cause).
