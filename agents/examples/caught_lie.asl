// Anne hides the ball and lies about it. Tom is taken in; Sally, who was at the window, is not.

// Whom to believe: anyone, except a speaker who is known to believe otherwise.
trusts(Listener, Speaker, at(Thing, Place)) :-
    not tom.believes([Listener, Speaker], ~at(Thing, Place)).

+!be_anne
   <- .wait(1000);
      put(ball, box);
      tom.say([sally, tom], at(ball, basket)).

+!be_sally <- tom.trust(rule(trusts)); peek.

+!be_tom <- tom.trust(rule(trusts)).

+heard(Speaker, Fact) : tom.lied(Speaker, Fact)
   <- tom.believes([], at(ball, Place));
      .print(Speaker, " is lying: it is in the ", Place, ".");
      for (tom.wrong(Other, at(ball, Mistake))) {
          .print(Other, " now thinks that it is in the ", Mistake, ".");
      }.

+heard(Speaker, _)
   <- tom.believes([], at(ball, Place));
      .print("I believe ", Speaker, ": it is in the ", Place, ".").
