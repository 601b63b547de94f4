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

+!answer([affirm]) : question(Q) & Q = confirm(Attitude) & confirmed(C) <- -question(Q); !note(Attitude, C).
+!answer([affirm]) : question(Q) & Q = which(_).
+!answer([deny]) : question(Q) <- -question(Q); say("All right, I have not noted that.").
+!answer([deny]) : turn(T) & noted(T - 1, _, _) <- !on(undo).
+!answer([chose(Act)]) : question(Q) <- -question(Q); !on(Act).
+!answer([undo]) : question(_) & turn(T) & not noted(T - 1, _, _) <- !answer([deny]).
+!answer(Acts) <- .abolish(question(_)); for (.member(Act, Acts)) { !on(Act) }.

+!ask : question(Q) & Q = confirm(Attitude) & meaning(Attitude, Words)
    <- ask_yes_no("Did I understand that ", Words, "? Please say yes or no.").
+!ask : question(which(Options)) <- ask_which(Options).
+!ask.

/* Claims */

+!on(tell(Fact, C)) : me(Me) <- !consider(believes(Me, Fact), C).
+!on(achieve(Goal, C)) : me(Me) <- !consider(desires(Me, Goal), C).
+!on(check_in(Fact, C)) : me(Me) <- !note(believes(Me, Fact), C).
+!on(which(Options)) <- +>question(which(Options)).

+!consider(Attitude, C) : sure_enough(Bar) & C < Bar & not barred(Attitude) <- +>question(confirm(Attitude)).
+!consider(Attitude, C) <- !note(Attitude, C).

barred(Attitude) :- opted_out(reporting) & tom.about(Attitude, Who) & not me(Who).

+!note(Attitude, _) : barred(Attitude)
    <- say("I have not noted that: you have not opted in to reporting on colleagues (/consent).").
+!note(Attitude, C) : meaning(Attitude, Words) & turn(T)
    <- say("Noted: ", Words, " (certainty ", percent(C), ").");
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

/* Taking things back */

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

+!on(ask_status) : me(Me) & tom.conclusion(stressed(Me), C) & outlook(C, Words)
    <- say(Words, " (", percent(C), "). That is an estimate, not a diagnosis: you know best.");
       if (desires(Who, take_day_off(Me)) & Who \== Me) { say("Someone would like you to have a day off.") }.
+!on(ask_status) <- say("I have nothing to go on yet. Tell me how you feel whenever you like.").

outlook(C, "It looks as if you may be under stress") :- threshold(T) & C >= T.
outlook(C, "I see some signs of stress, but nothing clear") :- C >= 0.35.
outlook(_, "I see little sign of stress").

+!on(ask_why) : reason(Text) <- say(Text).

reason(Text) :- me(Me) & tom.leaning(stressed(Me), Own, Others)
    & own_part(Own, First) & others_part(Others, Second) & .concat(First, " ", Second, Text).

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
       notify("Just checking in: things may be a lot at the moment. ",
              "If they are, a break or a word with someone you trust can help. There is no need to reply.").
+stressed(Me)[certainty(C), source(dtom)] : checked_in & me(Me) & threshold(T) & C < T * 0.75 <- -checked_in.

/* Everything else */

+!on(self_harm) : help_contacts(Contacts)
    <- say("I am sorry that things are this hard. I am only software, and this needs a person: ",
           "please talk to someone now. ", Contacts, " I have not recorded or shared this message.").
+!on(ask_other) <- say("I can't tell you that: each person's picture is shown to them alone.").
+!on(stranger) <- say("I don't know that name in this office, so I have noted nothing about them.").
+!on(nobody) <- say("Whom do you mean? Please say it again with their name.").
+!on(refused(Why)) <- say(Why).
+!on(unavailable(Why))
    <- say(Why, " I have noted nothing. You can still check in with /stressed or /fine, and a name if you like.").
+!on(greet) : me(Me) <- say("Hello, ", name(Me), ". How are things?").
+!on(thanks) <- say("You are welcome.").
+!on(bye) <- say("Take care.").
+!on(affirm) <- say("Good.").
+!on(deny) <- say("All right.").
+!on(help)
    <- say("Tell me how you or a colleague are doing, or ask \"how am I doing?\" and \"why?\". ",
           "Commands: /stressed [NAME], /fine [NAME], /dayoff [NAME], /retract [NAME], /undo, /status, /why.");
       for (more_help(Text)) { say(Text) }.
+!on(_) <- say("I heard nothing about stress in that, so I have noted nothing. Say \"help\" to see what I can do.").
