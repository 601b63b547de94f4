// A person's agent, on any topics. Include it last: your own plans and rules then come first.
// docs/reference/personal-agent.md lists what it is given, and what may be replaced.

/* Whom it shares with */

relevant(Agent, Attitude) :- sharing(relevant) & tom.about(Attitude, Agent) & not me(Agent).
relevant(Agent, _) :- sharing(broadcast) & tom.peer(Agent).

+to_share(Attitude) : coordinator(Agent) <- .send(Agent, share_tom, Attitude).
+to_share(Attitude) <- for (relevant(Agent, Attitude)) { .send(Agent, share_tom, Attitude) }.

/* Steps of a script count with no talk */

+stated(tell, Fact, C) : me(Me) <- tom.ascribe(believes(Me, Fact), C).
+stated(achieve, Goal, C) : me(Me) <- tom.ascribe(desires(Me, Goal), C).
+stated(untell, Fact, _) : me(Me) & tom.retract(believes(Me, Fact)).

{ include("personal/asking.asl") }
{ include("personal/ratings.asl") }
{ include("personal/dialogue.asl") }
{ include("personal/taking_back.asl") }
{ include("personal/picture.asl") }
{ include("personal/answers.asl") }
