// A family tree: recursive rules over atoms, asked through test goals and .setof.
{ include("rounds.asl") }
parent(ada, bea). parent(ada, cal). parent(bea, dan). parent(bea, eva). parent(cal, fin).
parent(cal, gus). parent(dan, hal). parent(eva, ida). parent(eva, joy). parent(fin, kit).
parent(gus, lou). parent(hal, max). parent(joy, ned). parent(kit, oli). parent(lou, pam).
ancestor(A, D) :- parent(A, D).
ancestor(A, D) :- parent(A, C) & ancestor(C, D).
sibling(A, B) :- parent(P, A) & parent(P, B) & A \== B.
cousin(A, B) :- parent(P, A) & sibling(P, Q) & parent(Q, B).
generation(ada, 0).
generation(C, N) :- parent(P, C) & generation(P, M) & N = M + 1.

+!work(Score) <-
    -+score(0); .setof(Child, parent(_, Child), People);
    for (.range(_, 1, 5) & .member(A, People) & .member(B, People)) { !relate(A, B) };
    ?score(Score).

+!relate(A, A).
+!relate(A, B) : ancestor(A, B) <- ?generation(A, Old); ?generation(B, Young); !add(Young - Old).
+!relate(A, B) : sibling(A, B) <- !add(10).
+!relate(A, B) : cousin(A, B) <- !add(100).
+!relate(_, _).
+!add(Points) : score(Before) <- -+score(Before + Points).
