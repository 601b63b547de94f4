// A software agent whose evidence counts beside people's. It perceives reading(Fact, Precision).

relevant(Agent, Attitude) :- sharing(relevant) & tom.about(Attitude, Agent).
relevant(Agent, _) :- sharing(broadcast) & tom.peer(Agent).

+reading(Fact, Precision) <- .my_name(Me); tom.ascribe(believes(Me, Fact), Precision).

+to_share(Attitude) : coordinator(Agent) <- .send(Agent, share_tom, Attitude).
+to_share(Attitude) <- for (relevant(Agent, Attitude)) { .send(Agent, share_tom, Attitude) }.
