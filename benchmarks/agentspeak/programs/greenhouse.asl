// Readings arrive as annotated beliefs; plans react to them and switch the equipment.
{ include("rounds.asl") }
bed(tomato, 1, 18, 27). bed(lettuce, 2, 12, 21). bed(chilli, 3, 22, 31).

+!work([Switches, Watered, Ignored]) <-
    .abolish(temperature(_, _)); .abolish(moisture(_, _)); .abolish(mode(_, _)); .abolish(seen(_, _));
    -+switches(0); -+watered(0); -+ignored(0);
    for (bed(B, _, _, _)) { +mode(B, idle) };
    for (.range(Hour, 1, 24)) {
        for (bed(Bed, K, _, _)) {
            -+temperature(Bed, 10 + (Hour * K * 5) mod 24)[hour(Hour), confidence((Hour * 13 + K * 29) mod 100)];
            .wait(seen(temperature, at(Bed, Hour)));
            -+moisture(Bed, (Hour * 17 + K * 7) mod 60)[hour(Hour), probe(K)];
            .wait(seen(moisture, at(Bed, Hour)))
        }
    };
    ?switches(Switches); ?watered(Watered); ?ignored(Ignored).

+temperature(Bed, _)[hour(H), confidence(C)] : C < 15 & ignored(N) <- -+ignored(N + 1); -+seen(temperature, at(Bed, H)).
+temperature(Bed, T)[hour(H)] : bed(Bed, _, Low, _) & T < Low <- !switch(Bed, heating); -+seen(temperature, at(Bed, H)).
+temperature(Bed, T)[hour(H)] : bed(Bed, _, _, High) & T > High <- !switch(Bed, venting); -+seen(temperature, at(Bed, H)).
+temperature(Bed, _)[hour(H)] <- !switch(Bed, idle); -+seen(temperature, at(Bed, H)).

+moisture(Bed, M)[hour(H)] : M < 20 & not mode(Bed, venting) & watered(L) <-
    -+watered(L + 20 - M); -+seen(moisture, at(Bed, H)).
+moisture(Bed, _)[hour(H)] <- -+seen(moisture, at(Bed, H)).

+!switch(Bed, Mode) : mode(Bed, Mode).
+!switch(Bed, Mode) : mode(Bed, Old) & switches(N) <- -mode(Bed, Old); +mode(Bed, Mode)[was(Old)]; -+switches(N + 1).
