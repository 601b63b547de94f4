// A lift: a state machine with many plans for one goal, and strong negation.
{ include("rounds.asl") }
above :- floor(F) & call(G) & G > F.
below :- floor(F) & call(G) & G < F.

+!work([Stops, Travelled]) <-
    -+floor(0); -+heading(up); -+stops(0); -+travelled(0); +~open(door);
    for (.range(T, 1, 120)) { +call((T * 7) mod 12); +call((T * T) mod 12); !serve };
    ?stops(Stops); ?travelled(Travelled).

+!serve : open(door) <- -open(door); +~open(door); !serve.
+!serve : floor(F) & call(F) <- -call(F); -~open(door); +open(door); !serve.
+!serve : heading(up) & above <- !go(1); !serve.
+!serve : heading(down) & below <- !go(-1); !serve.
+!serve : above <- -+heading(up); !serve.
+!serve : below <- -+heading(down); !serve.
+!serve.

+!go(Step) : ~open(door) & floor(F) & travelled(D) <- -+floor(F + Step); -+travelled(D + 1).
+open(door) : stops(N) <- -+stops(N + 1).
