// Parcels pass from a depot along a chain of three agents, and a receipt comes back.
{ include("rounds.asl") }
+!work(Cost) <-
    -+cost(0); -+delivered(0);
    for (.range(Id, 1, 200)) { .send(van, achieve, carry(parcel(Id, Id mod 9), [], 0)) };
    .wait(delivered(200)); ?cost(Cost).

@book[atomic]
+receipt(Id, Route, Price)[source(Last)] : cost(Before) & delivered(N) <-
    -receipt(Id, Route, Price)[source(Last)];
    -+cost(Before + Price + .length(Route)); -+delivered(N + 1).
