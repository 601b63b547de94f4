// Recommends films from what similar viewers liked, with sets and maps.
{ include("rounds.asl") }
films([alien, brazil, casablanca, dune, fargo, gandhi, heat, jaws, metropolis, psycho, rocky, solaris, up, vertigo]).

+!work([Distinct, Top, Times]) <-
    .abolish(likes(_, _)); ?films(Films);
    for (.range(V, 1, 24)) {
        .findall(F, .nth(I, Films, F) & (V * (I + 3) + I * I) mod 11 < 4, Liked);
        +likes(V, Liked)
    };
    .set.create(Suggested); .map.create(Tally);
    for (likes(V, _)) {
        !recommend(V, Film); .set.add(Suggested, Film); !add(Tally, Film, 1)
    };
    .length(Suggested, Distinct);
    !best(Tally, Top, Times).

+!recommend(V, Film) : likes(V, Mine) <-
    .map.create(Scores); .map.put(Scores, nothing, 0);
    for (likes(W, Theirs) & W \== V) {
        .intersection(Mine, Theirs, Both); .union(Mine, Theirs, Either);
        if (Both \== []) {
            Similarity = (100 * .length(Both)) div .length(Either);
            .difference(Theirs, Mine, Unseen);
            for (.member(F, Unseen)) { !add(Scores, F, Similarity) }
        }
    };
    !best(Scores, Film, _).

+!add(Map, Key, N) : .map.get(Map, Key, Old) <- .map.put(Map, Key, Old + N).
+!add(Map, Key, N) <- .map.put(Map, Key, N).

+!best(Map, Key, Value) <-
    .findall(s(V, K), .map.key(Map, K) & .map.get(Map, K, V), Pairs);
    .max(Pairs, s(Value, Key)).
