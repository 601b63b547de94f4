// A cook with several things on the go: waiting for events, dropping intentions and ending goals early.
{ include("rounds.asl") }
+!work(service(Served, Stirs, Stray)) <-
    -+served(0); -+stirs(0);
    for (.range(Meal, 1, 20)) { !meal(Meal); }
    ?served(Served); ?stirs(Stirs);
    .count(.desire(stir(_)) | .desire(watch_for_fire(_)) | .desire(simmer(_)), Stray).

+!meal(M) <-
    .abolish(ready(_, _)); .abolish(heat(_, _)); .abolish(chopped(_, _));
    !!watch_for_fire(M); !!pasta(M); !!sauce(M); !!salad(M);
    !until_waiting(watch_for_fire(M)); !until_waiting(pasta(M)); !until_waiting(simmer(M));
    for (.range(Step, 1, 5)) { +heat(M, Step * 20); }
    .wait(ready(M, pasta) & ready(M, salad));
    .succeed_goal(simmer(M));
    .wait(ready(M, sauce));
    if (.desire(watch_for_fire(M))) { .drop_intention(watch_for_fire(M)); }
    ?served(N); -+served(N + 1).

+!until_waiting(G) : .suspended(G, _).
+!until_waiting(G) <- !until_waiting(G).

+!watch_for_fire(M) <- .wait({+fire(M)}); -+served(-1000).

+!pasta(M) <- .wait({+heat(M, 100)}); +ready(M, pasta).

+!sauce(M) <- !chop(M, [onion, garlic, tomato]); !stir(4); !simmer(M); +ready(M, sauce).
+!simmer(M) <- .wait({+burnt(M)}); -+served(-1000).

+!salad(M) <- !chop(M, [lettuce, cucumber, pepper, radish]); +ready(M, salad).

+!chop(_, []).
+!chop(M, [V|Vs]) <- +chopped(M, V); !chop(M, Vs).

+!stir(0).
+!stir(N) <- ?stirs(S); -+stirs(S + 1); !stir(N - 1).
