// What the players of both games share. The belief no_tom turns their theory of mind off.

mate(M) :- players(All) & .my_name(Me) & .member(M, All) & M \== Me.

// How a probe is answered. With no theory of mind, everyone is taken to know what I know.
knows(Chain, Fact) :- not no_tom & tom.believes(Chain, Fact).
knows(_, Fact) :- no_tom & tom.believes([], Fact).

// No two places on either map are more than two moves apart.
way(A, A, 0, A).
way(A, B, 1, B) :- edge(A, B).
way(A, B, 2, Via) :- A \== B & not edge(A, B) &
   .findall(V, edge(A, V) & edge(V, B), Ways) & .min(Ways, Via).

+over(Score, Round) : .my_name(Me) & players([Me|_])
   <- .print("We scored ", Score, " in ", Round, " rounds.").
