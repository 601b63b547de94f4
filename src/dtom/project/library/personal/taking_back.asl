// Undoing, correcting, retracting and restoring. Free text deletes nothing without a question.

// The message whose reports an undo is about.
undoable(M) :- replying_to(M).
undoable(M) :- not replying_to(_) & latest(M).

standing(Id, report(Attitude, Id, At, C)) :- tom.report(Attitude, Id, At, C).
of_message(M, Reports) :- .findall(R, noted(M, Id, _) & standing(Id, R), Newest) & .reverse(Newest, Reports).

in_words([report(Attitude, _, _, _)], Words) :- meaning(Attitude, Words).
in_words([report(Same, _, _, _), report(Same, Id, At, C) | Rest], Words) :- in_words([report(Same, Id, At, C) | Rest], Words).
in_words([report(Attitude, _, _, _), Next | Rest], text("{0}, and {1}", First, Others))
    :- meaning(Attitude, First) & in_words([Next | Rest], Others).

loss(undo(M), text("Shall I take back my note that {0}?", Words)) :- of_message(M, Reports) & in_words(Reports, Words).
loss(unsay(Id), text("Shall I take back my note that {0}?", Words)) :- standing(Id, R) & in_words([R], Words).
loss(retract(Me), "Shall I take back all that you said about yourself?") :- me(Me).
loss(retract(Who), text("Shall I take back all that you said about {0}?", name(Who))).
loss(restore, "Shall I put back what I last took back?").
loss(replace(_, Attitude, _), text("Shall I change my note to say that {0}?", Words)) :- meaning(Attitude, Words).

+!on(guess(undo, C)) : just_retracted <- !on(guess(restore, C)).
+!on(guess(undo, C)) : undoable(M) <- !on(guess(undo(M), C)).
+!on(guess(undo, C)) : taken(_, _) <- !on(guess(restore, C)).
+!on(guess(retract(Who), _)) : not said_of(Who, _) <- !on(retract(Who)).
+!on(guess(Act, C)) : doubtful(C) & loss(Act, _) <- +>to_ask(check(Act)).
+!on(guess(Act, _)) <- !on(Act).

/* Undo */

just_retracted :- turn(T) & retracted_in(T - 1) & not replying_to(_).

+!on(undo) : just_retracted <- !on(restore).
+!on(undo) : undoable(M) <- !on(undo(M)).
+!on(undo) <- say("There is nothing to undo. To take back all you said of someone: /retract NAME.").

+!on(undo(M)) : of_message(M, Reports) & in_words(Reports, Words) & turn(T)
    <- !take_back(T, Reports); say(text("Undone: it no longer counts that {0}.", Words));
       .abolish(noted(M, _, _)); .abolish(latest(M));
       if (replaced(M, Batch) & taken(Batch, _)) { !restore(Batch) } else { offer_restore }.
+!on(undo(M)) : noted(M, _, _) <- say("That was taken back already.").
+!on(undo(_)) <- say("That message has nothing left to undo. To take back all you said of someone: /retract NAME.").

+!on(unsay(Id)) : standing(Id, Report) & in_words([Report], Words) & turn(T)
    <- !take_back(T, [Report]); say(text("Undone: it no longer counts that {0}.", Words)); offer_restore.
+!on(unsay(_)) <- say("That was taken back already.").

// The person has deleted or edited the message itself.
+!on(withdraw) : message(M) & of_message(M, [_ | _]) <- !close(M); !on(undo(M)).
+!on(withdraw) : message(M) <- !close(M).

/* A correction replaces one report */

+!on(correct(Id, Act)) : standing(Id, _) & attitude(Act, Attitude, C) & doubtful(C)
    <- ?confirmed(Sure); +>to_ask(check(replace(Id, Attitude, Sure))).
+!on(correct(Id, Act)) : standing(Id, _) & attitude(Act, Attitude, C) <- !on(replace(Id, Attitude, C)).
+!on(correct(_, Act)) <- !on(Act).

+!on(replace(Id, Attitude, _)) : tom.report(Attitude, Id, _, _) & meaning(Attitude, Words)
    <- say(text("That is what I have: {0}.", Words)).
+!on(replace(Id, Attitude, C)) : standing(Id, Report) & in_words([Report], Words) & message(M) & turn(T)
    <- !take_back(T, [Report]); +replaced(M, T);
       say(text("Sorry about that: it no longer counts that {0}.", Words)); !note(Attitude, C).
+!on(replace(_, Attitude, C)) <- !note(Attitude, C).

/* All that was said of someone */

said_of(Who, Attitude) :- me(Me) & topic(Kind, _, Who, Holds, Denied) & .member(Fact, [Holds, Denied])
    & (Kind == believes & Attitude = believes(Me, Fact) | Kind == desires & Attitude = desires(Me, Fact))
    & has_report(Attitude).
has_report(Attitude) :- not not tom.report(Attitude, _, _, _).

+!on(retract(Who)) : said_of(Who, _) & turn(T)
    <- .findall(report(A, Id, At, C), said_of(Who, Side) & tom.report(A, Id, At, C) & Side = A, Reports);
       .count(said_of(Who, Attitude) & tom.retract(Attitude), _);
       !keep(T, Reports); -+retracted_in(T);
       if (me(Who)) { say("I have taken back what you said about yourself.") }
       else { say(text("I have taken back what you said about {0}.", name(Who))) };
       if (taken(T, _)) { offer_restore }.
+!on(retract(Me)) : me(Me) <- say("I hold nothing from you about yourself.").
+!on(retract(Who)) <- say(text("I hold nothing from you about {0}.", name(Who))).

/* What was taken back waits in memory for ten minutes, and never on disk */

+!take_back(Batch, Reports)
    <- for (.member(report(Attitude, Id, _, _), Reports)) { tom.retract(Attitude, Id) }; !keep(Batch, Reports).

+retracted(Attitude, Id, At, C) <- !keep(Id, [report(Attitude, Id, At, C)]).

+!keep(_, Reports) : .length(Reports) > 200.
+!keep(Batch, Reports) : taken(Batch, Others) & .concat(Others, Reports, All) <- -taken(Batch, Others); +taken(Batch, All).
+!keep(Batch, Reports)
    <- +taken(Batch, Reports); for (message(M)) { +taken_by(M, Batch) }; .at("now +10 m", {+!let_go(Batch)}).

+!let_go(Batch) <- .abolish(taken(Batch, _)); .abolish(replaced(_, Batch)); .abolish(taken_by(_, Batch)).

taken_of(Attitude, Batch) :- taken(Batch, Reports) & .member(report(Attitude, _, _, _), Reports).
+opted_out(reporting) <- for (taken_of(Attitude, Batch) & barred(Attitude)) { .abolish(taken(Batch, _)) }.
+erased(Who) <- for (taken_of(Attitude, Batch) & tom.about(Attitude, Who)) { .abolish(taken(Batch, _)) }.

+!on(restore) : replying_to(M) & taken_by(M, Batch) & taken(Batch, _) <- !restore(Batch).
+!on(restore) : not replying_to(_) & taken(Batch, _) <- !restore(Batch).
+!on(restore) <- say("There is nothing to restore: what is taken back is gone after ten minutes, or a restart.").

+!restore(Batch) : taken(Batch, Reports)
    <- -taken(Batch, Reports);
       for (.member(report(Attitude, Id, At, C), Reports)) { tom.restore(Attitude, Id, At, C) };
       if (.length(Reports) <= 3 & in_words(Reports, Words)) {
           say(text("Restored: {0}.", Words));
           for (.member(report(Attitude, Id, _, C), Reports)) { !mark(Id); offer_undo(Attitude, C) }
       } else { say(text("I have restored {0} reports.", .length(Reports))) }.
