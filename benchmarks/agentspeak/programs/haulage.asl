// A contract net: each load is announced to all trucks and goes to the cheapest.
{ include("rounds.asl") }
trucks(16).
load(1, pos(2, 3), 12).   load(2, pos(18, 7), 25). load(3, pos(9, 14), 8).
load(4, pos(4, 19), 33).  load(5, pos(15, 15), 18). load(6, pos(11, 1), 28).
load(7, pos(0, 10), 5).   load(8, pos(7, 7), 21).

all_answered(Id) :- trucks(N) & .count(propose(Id, _)[source(_)], P) & .count(refuse(Id)[source(_)], R) & P + R == N.

+!work([Cost, Winners]) <-
    .abolish(propose(_, _)); .abolish(refuse(_)); .abolish(closed(_)); .abolish(contract(_, _, _));
    for (load(Id, Place, Weight)) { !contract_out(Id, Place, Weight) };
    .findall(P, contract(_, _, P), Prices); Cost = math.sum(Prices);
    .setof(T, contract(_, T, _), Winners).

+!contract_out(Id, Place, Weight) <-
    .broadcast(achieve, cfp(Id, Place, Weight));
    .wait(all_answered(Id));
    .findall(offer(Price, Truck), propose(Id, Price)[source(Truck)], Offers);
    .min(Offers, offer(Best, Winner));
    +contract(Id, Winner, Best);
    !announce(Id, Offers, Winner);
    .length(Offers, N);
    .wait(.count(closed(Id)[source(_)], N)).

+!announce(_, [], _).
+!announce(Id, [offer(_, Winner)|Rest], Winner) <- .send(Winner, achieve, accept(Id)); !announce(Id, Rest, Winner).
+!announce(Id, [offer(_, Loser)|Rest], Winner) <- .send(Loser, achieve, reject(Id)); !announce(Id, Rest, Winner).
