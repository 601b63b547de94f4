// A person's agent. The office gives it me(Name), sharing(How), threshold(T) and help_contacts(Text).

/* Whom it shares with */

relevant(Agent, Attitude) :- sharing(relevant) & tom.about(Attitude, Agent) & not me(Agent).
relevant(Agent, _) :- sharing(broadcast) & tom.peer(Agent).

+to_share(Attitude) : coordinator(Agent) <- .send(Agent, share_tom, Attitude).
+to_share(Attitude) <- for (relevant(Agent, Attitude)) { .send(Agent, share_tom, Attitude) }.

/* Steps of a script count with no talk */

+stated(tell, Fact, C) : me(Me) <- tom.ascribe(believes(Me, Fact), C).
+stated(achieve, Goal, C) : me(Me) <- tom.ascribe(desires(Me, Goal), C).
+stated(untell, Fact, _) : me(Me) & tom.retract(believes(Me, Fact)).

/* A turn of chat. The NLU artifact has turned the text into acts; the agent never sees the text. */

sure_enough(0.7).
confirmed(0.9).

+heard(Acts) <- !answer(Acts); !ask; end_turn.
-!answer(_) <- say("Sorry, something went wrong on my side.").

// The office has answered a command of its own, so a yes or no is no longer meant for the agent.
+interrupted(T) <- .abolish(question(_)); -+interrupted_after(T).

just_noted :- turn(T) & noted(T - 1, _, _) & not interrupted_after(T - 1).
doubtful(C) :- sure_enough(Bar) & C < Bar.

+!answer([guess(Act, C)]) : not doubtful(C) <- !answer([Act]).
+!answer([guess(affirm, _)]) : question(_).
+!answer([guess(Act, _)]) : question(_) & .member(Act, [deny, undo]) <- !answer([deny]).
+!answer([guess(deny, C)]) : just_noted <- !on(guess(undo, C)).
+!answer([affirm]) : question(Q) & Q = confirm(Attitude) & confirmed(C) <- -question(Q); !note(Attitude, C).
+!answer([affirm]) : question(Q) & Q = check(Act) <- -question(Q); !on(Act).
+!answer([affirm]) : question(Q) & Q = which(_).
+!answer([deny]) : question(Q) & Q = check(_) <- -question(Q); say("All right, it stands.").
+!answer([deny]) : question(Q) <- -question(Q); say("All right, I have not noted that.").
+!answer([deny]) : just_noted <- !on(undo).
+!answer([chose(Act)]) : question(Q) <- -question(Q); !on(Act).
+!answer([undo]) : question(Q) & Q \== check(undo) & not just_noted <- !answer([deny]).
+!answer([other]) : question(_) <- .abolish(question(_)); say("I will drop my question: nothing has changed.").
+!answer(Acts) <- .abolish(question(_)); for (.member(Act, Acts)) { !on(Act) }.

+!ask : question(Q) & Q = confirm(Attitude) & meaning(Attitude, Words)
    <- ask_yes_no("Did I understand that ", Words, "? Please say yes or no.").
+!ask : question(Q) & Q = check(Act) & loss(Act, Words)
    <- ask_yes_no("Shall I take back ", Words, "? Please say yes or no.").
+!ask : question(which(Options)) <- ask_which(Options).
+!ask.

/* Claims */

+!on(tell(Fact, C)) : me(Me) <- !consider(believes(Me, Fact), C).
+!on(achieve(Goal, C)) : me(Me) <- !consider(desires(Me, Goal), C).
+!on(check_in(Fact, C)) : me(Me) <- !note(believes(Me, Fact), C).
+!on(which(Options)) <- +>question(which(Options)).

+!consider(Attitude, C) : doubtful(C) & not barred(Attitude) <- +>question(confirm(Attitude)).
+!consider(Attitude, C) <- !note(Attitude, C).

barred(Attitude) :- opted_out(reporting) & tom.about(Attitude, Who) & not me(Who).

+!note(Attitude, _) : barred(Attitude)
    <- say("I have not noted that: you have not opted in to reporting on colleagues (/consent).").
+!note(Attitude, C) : meaning(Attitude, Words) & turn(T)
    <- say("Noted: ", Words, " (certainty ", percent(C), ").");
       if (Attitude = believes(Me, stressed(Me))) { say("I am sorry to hear that.") };
       tom.ascribe(Attitude, C, Id);
       for (noted(Old, _, _) & Old < T) { .abolish(noted(Old, _, _)) };
       +noted(T, Attitude, Id);
       offer_undo(Attitude, C).

meaning(believes(Me, stressed(Me)), "you are feeling stressed").
meaning(believes(Me, ~stressed(Me)), "you are not stressed").
meaning(desires(Me, take_day_off(Me)), "you would like a day off").
meaning(believes(_, stressed(Who)), ["you think ", name(Who), " is stressed"]).
meaning(believes(_, ~stressed(Who)), ["you think ", name(Who), " is not stressed"]).
meaning(desires(_, take_day_off(Who)), ["you would like ", name(Who), " to have a day off"]).

/* Taking things back. That cannot be undone, so a doubtful reading is checked first. */

+!on(guess(Act, C)) : doubtful(C) & loss(Act, _) <- +>question(check(Act)).
+!on(guess(Act, _)) <- !on(Act).

loss(retract(Who), ["all that you said about ", name(Who)]).
loss(undo, ["your last report", Each]) :- noted(_, _, _)
    & .findall([", that ", Words], noted(_, Attitude, _) & meaning(Attitude, Words), Each).

+!on(undo) : noted(_, _, _)
    <- for (noted(_, Attitude, Id)) { !undo(Attitude, Id) }; .abolish(noted(_, _, _)).
+!on(undo) <- say("There is nothing to undo. To take back all you said of someone: /retract NAME.").

+!undo(Attitude, Id) : meaning(Attitude, Words) & tom.retract(Attitude, Id)
    <- say("Undone: it no longer counts that ", Words, ".").
+!undo(_, _) <- say("That was taken back already.").

+!on(retract(Who)) : me(Me)
    <- .count(tom.retract(believes(Me, stressed(Who))) | tom.retract(desires(Me, take_day_off(Who))), N);
       if (N > 0) { say("I have taken back what you said about ", name(Who), ".") }
       else { say("I hold nothing from you about ", name(Who), ".") }.

+erased <- .abolish(noted(_, _, _)); .abolish(question(_)); -checked_in.

/* How the person is doing: told to them alone, naming nobody */

+!on(ask_status) : me(Me)
    <- if (tom.conclusion(stressed(Me), C) & outlook(C, Words))
            { say(Words, " (", percent(C), "). That is an estimate, not a diagnosis: you know best.") }
       else { say("I have nothing to go on yet. Tell me how you feel whenever you like.") };
       if (desires(Who, take_day_off(Me)) & Who \== Me) { say("Someone would like you to have a day off.") }.

// Whatever the figure, the agent does not contradict what its person last said, within a week.
says(Fact) :- me(Me) & tom.latest(believes(Me, Fact), Age) & Age < 7 * 24 * 3600.

outlook(C, "You say that you are stressed, and your word comes before my figure")
    :- me(Me) & says(stressed(Me)) & threshold(T) & C < T.
outlook(C, "There are signs of stress, but you say that you are fine, and your word comes first")
    :- me(Me) & says(~stressed(Me)) & threshold(T) & C >= T.
outlook(C, "It looks as if you may be under stress") :- threshold(T) & C >= T.
outlook(C, "I see some signs of stress, but nothing clear") :- C >= 0.35.
outlook(_, "I see little sign of stress").

+!on(ask_why) : reason(Text) <- say(Text).

reason(Text) :- me(Me) & tom.leaning(stressed(Me), Own, Others)
    & own_part(Own, First) & others_part(Others, Second) & .concat(First, " ", Second, Text).

own_part(Own, "Your earlier check-ins still outweigh your latest one.")
    :- me(Me) & (Own == no & says(stressed(Me)) | Own == yes & says(~stressed(Me))).
own_part(yes, "Your own check-ins point to stress.").
own_part(no, "Your own check-ins point away from stress.").
own_part(even, "Your own check-ins are old or mixed.").
own_part(none, "You have not told me how you feel.").
others_part(yes, "What others have shared points, on balance, to stress. I never say who.").
others_part(no, "What others have shared points, on balance, away from stress. I never say who.").
others_part(even, "What others have shared is old or mixed.").
others_part(none, "Nothing from others counts at the moment.").

// Gently and once: not again until the conclusion has fallen well below the threshold.
+stressed(Me)[certainty(C), source(dtom)] : me(Me) & threshold(T) & C >= T & not checked_in
    <- +checked_in;
       if (says(stressed(Me))) { Words = "it sounds as if things are a lot at the moment. A" }
       else { Words = "things may be a lot at the moment. If they are, a" };
       notify("Just checking in: ", Words, " break or a word with someone you trust can help. There is no need to reply.").
+stressed(Me)[certainty(C), source(dtom)] : checked_in & me(Me) & threshold(T) & C < T * 0.75 <- -checked_in.

/* Everything else */

+!on(self_harm) : help_contacts(Contacts)
    <- say("I am sorry: that sounds very hard. Whether it is about you or someone else, please talk to a person now. ",
           "I am only software: I have not recorded or shared this message, and nobody has been alerted. ", Contacts).
+!on(ask_other) <- say("I can't tell you that: each person's picture is shown to them alone.").
+!on(stranger) <- say("I don't know that name in this office, so I have noted nothing about them.").
+!on(nobody) <- say("Whom do you mean? Please say it again with a name from this office.").
+!on(refused(Why)) <- say(Why).
+!on(unavailable(Why))
    <- say(Why, " I have noted nothing. You can still check in with /stressed or /fine, and a name if you like.").
+!on(greet) : me(Me) <- say("Hello, ", name(Me), ". How are things?").
+!on(thanks) <- say("You are welcome.").
+!on(bye) <- say("Take care.").
+!on(affirm) : turn(T) & interrupted_after(T - 1) <- say("Nothing has changed: that takes the command, typed in full.").
+!on(affirm) <- say("Good.").
+!on(deny) <- say("All right.").
+!on(unknown_command) <- say("I don't know that command."); !on(help).
+!on(help)
    <- say("Tell me how you or a colleague are doing, or ask \"how am I doing?\" and \"why?\". ",
           "Commands: /stressed [NAME], /fine [NAME], /dayoff [NAME], /retract [NAME], /undo, /status, /why.");
       for (more_help(Text)) { say(Text) }.
+!on(_) <- say("I have noted nothing from that. Tell me how you are, or a colleague by name, or say \"help\".").
