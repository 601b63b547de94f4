// A turn of chat: acts are answered, claims are noted, and what is doubtful is asked first.
// What a later button or reply may need is [stored], and holds no words.

sure_enough(0.7).
confirmed(0.9).
doubtful(C) :- sure_enough(Bar) & C < Bar.

+heard(Acts)
    <- !answer(Acts); for (to_respond(Attitude)) { -to_respond(Attitude); !follow(Attitude) }; !ask.

+!follow(Attitude) : rating_in(Attitude, Name, Level) <- !respond_to_rating(Attitude, Name, Level).
+!follow(Attitude) <- !respond(Attitude).

/* Questions */

// The one that this message answers: that of the message it replies to, or else the open one.
question(M, Q) :- replying_to(M) & asked(M, Q, _).
question(M, Q) :- not replying_to(_) & open(M) & asked(M, Q, _).

just_noted :- turn(T) & noted_in(T - 1).
is_word(Act) :- .member(Act, [affirm, deny]).
is_aside(Act) :- .member(Act, [ask_privacy, ask_when, ask_why, ask_advice]).

+!answer([withdraw | Acts]) <- !on(withdraw); !each(Acts).
+!answer([guess(Act, C)]) : is_word(Act) & not doubtful(C) <- !answer([Act]).
+!answer([guess(affirm, _)]) : question(M, Q) <- !ask_again(M, Q).
+!answer([guess(Act, _)]) : question(_, _) & .member(Act, [deny, undo]) <- !answer([deny]).
+!answer([guess(Act, C) | Acts]) : is_word(Act) & Acts \== [] <- !answer([guess(Act, C)]); !each(Acts).
+!answer([decline]) : question(_, _) <- !answer([deny]).
+!answer([affirm]) : question(M, Q) & Q = which(_, _) <- !ask_again(M, Q).
+!answer([affirm]) : question(M, Q) <- !close(M); !agreed(Q).
+!answer([deny]) : question(M, Q) <- !close(M); !declined(Q).
+!answer([undo]) : question(_, check(undo(_))) <- !answer([affirm]).
+!answer([undo]) : question(M, _) & not noted(M, _, _) <- !answer([deny]).
+!answer([chose(Act)]) : question(M, _) <- !close(M); !on(Act).
+!answer([named(Who)]) : question(M, which(_, Options)) & .member(option(Who, Act), Options)
    <- !close(M); !on(Act).
+!answer([Act]) : is_aside(Act) & question(M, Q) <- !on(Act); !ask_again(M, Q).
+!answer([Act]) : is_word(Act) & replying_to(_) & not (replying_to(M) & noted(M, _, _) & Act == deny)
    <- say("That question is no longer open, so nothing has changed.").
+!answer([Act]) : .member(Act, [deny, guess(deny, _)]) & (just_noted | replying_to(_)) <- !on(guess(undo, 0)).
+!answer([other]) : question(_, cause(_)) <- !move_on; !on(elaboration); !offer(default).
+!answer([other]) : question(_, _) <- !move_on; say("I will leave my question there: nothing has changed.").
+!answer(Acts) <- !move_on; !each(Acts).

+!each(Acts) <- for (.member(Act, Acts)) { !on(Act) }.

+!close(M) <- .abolish(asked(M, _, _)); .abolish(open(M)).
+!ask_again(M, Q) <- !close(M); +to_ask(Q).
+!move_on <- .abolish(open(_)); .abolish(to_ask(_)).

// The office has answered in the agent's place, so a yes or no is no longer meant for the agent.
+interrupted(T) <- .abolish(open(_)); .abolish(to_ask(_)); .abolish(noted_in(_)); -+interrupted_after(T).

+!ask : to_ask(Q) & message(M)
    <- -to_ask(Q); .abolish(open(_)); .abolish(asked(M, _, _));
       +open(M)[stored]; !remember(asked(M, Q, system.time)); !put(Q).
+!ask.

+!put(confirm(Attitude)) : meaning(Attitude, Words) <- ask_yes_no(text("Did I understand that {0}?", Words)).
+!put(weighs(_)) <- !vary(weighs, Words); ask_yes_no(Words).
+!put(which(Words, Options)) <- ask_which(Options, Words).
+!put(check(Act)) : loss(Act, Words) <- ask_yes_no(Words).
+!put(_) <- say("That was taken back already.").

+!agreed(Q) : (Q = confirm(Attitude) | Q = weighs(Attitude)) & confirmed(C) <- !note(Attitude, C).
+!agreed(check(Act)) <- !on(Act).

+!declined(check(_)) <- say("All right, it stands.").
+!declined(weighs(_)) <- say("I am glad. I have not noted anything.").
+!declined(_) <- say("All right, I have not noted that.").

/* Claims */

attitude(tell(Fact, C), believes(Me, Fact), C) :- me(Me).
attitude(achieve(Goal, C), desires(Me, Goal), C) :- me(Me).

meaning(believes(Me, Fact), text("you think {0}", clause(Fact))) :- about(Fact, Who) & Who \== Me.
meaning(Attitude, clause(Fact)) :- Attitude = believes(_, Fact) | Attitude = desires(_, Fact).

about(Fact, Who) :- topic(_, _, Who, Fact, _) | topic(_, _, Who, _, Fact).
barred(Attitude) :- opted_out(reporting) & tom.about(Attitude, Who) & not me(Who).

// A hardship with no feeling, as "they announced layoffs".
+!on(tell(Fact, _)[implied]) : me(Me) & tom.latest(believes(Me, Fact), Age) & Age < 1800 <- !on(elaboration).
+!on(tell(Fact, _)[implied]) : me(Me) <- +>to_ask(weighs(believes(Me, Fact))).
+!on(Act) : attitude(Act, Attitude, C) <- !consider(Attitude, C).
+!on(check_in(Fact, C)) : me(Me) <- !note(believes(Me, Fact), C).
+!on(which(Options)) <- +>to_ask(which("Do you mean {0}?", Options)).
+!on(which_wrong(Options)) <- +>to_ask(which("Whom did I get wrong: {0}?", Options)).

+!consider(Attitude, C) : doubtful(C) & not barred(Attitude) <- +>to_ask(confirm(Attitude)).
+!consider(Attitude, C) <- !note(Attitude, C).

+!note(Attitude, _) : barred(Attitude)
    <- say("I have not noted that: you have not opted in to reporting on colleagues (/consent).").
+!note(Attitude, C) : meaning(Attitude, Words)
    <- say(text("Noted: {0}.", Words)); +>to_respond(Attitude); tom.ascribe(Attitude, C, Id);
       !mark(Id); offer_undo(Attitude, C);
       if (me(Me) & tom.about(Attitude, Me)) { withdraw_notices(asked_today) }.

+!mark(Id) : message(M) & turn(T) <- !remember(noted(M, Id, system.time)); -+noted_in(T); -+latest(M)[stored].

+!respond(_).

// Takes the wordings of something in turn.
+!vary(What, Words) : wordings(What, Choices)
    <- if (varied(What, N)) { -varied(What, N) } else { N = 0 };
       +varied(What, N + 1); .nth(N mod .length(Choices), Choices, Words).

wordings(weighs, ["That sounds like a lot. Is it getting to you?",
                  "That can't be easy. Is it weighing on you?"]).

/* What is remembered of a message goes after so many days, or once 20 newer things are */

kept(noted(M, _, At), M, At, 7).
kept(asked(M, _, At), M, At, 1).

+!remember(Belief) : message(Now)
    <- +Belief[stored];
       .findall(aged(At, Old), kept(Old, M, At, _) & Old & M \== Now, Earlier);
       if (.length(Earlier) > 20 & .min(Earlier, aged(_, Oldest))) { .abolish(Oldest) };
       if (not tidying) { +tidying[stored]; .at("now +1 d", {+!tidy}) }.

+!tidy
    <- for (kept(Old, _, At, Days) & Old & system.time - At >= Days * 86400000) { .abolish(Old) };
       if (kept(Left, _, _, _) & Left) { .at("now +1 d", {+!tidy}) }
       else { .abolish(open(_)); .abolish(latest(_)); -tidying }.

+erased <- .abolish(to_ask(_)); .abolish(to_respond(_)); .abolish(taken(_, _)); .abolish(noted_in(_)).
