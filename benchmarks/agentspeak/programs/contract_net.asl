// A contract net: a call for proposals to 20 bidders, a wait for all answers, an award.
{ include("rounds.asl") }
all_answered(Id) :- .count(propose(Id, _)[source(_)], Bids) & .count(refuse(Id)[source(_)], Refusals)
    & Bids + Refusals == 20.

+!work(Spent) <-
    -+spent(0);
    for (.range(Id, 1, 40)) { !contract(Id) };
    ?spent(Spent).

+!contract(Id) <-
    .broadcast(tell, cfp(Id, paint(Id mod 7)));
    .wait(all_answered(Id));
    .findall(offer(Price, Bidder), propose(Id, Price)[source(Bidder)], Offers);
    .min(Offers, offer(Best, Winner));
    !announce(Id, Offers, Winner);
    .wait(done(Id));
    ?spent(Before); -+spent(Before + Best);
    .abolish(propose(Id, _)); .abolish(refuse(Id)); .abolish(done(Id)).

+!announce(_, [], _).
+!announce(Id, [offer(_, Winner)|Rest], Winner) <-
    .send(Winner, tell, accept(Id)); !announce(Id, Rest, Winner).
+!announce(Id, [offer(_, Loser)|Rest], Winner) <-
    .send(Loser, tell, reject(Id)); !announce(Id, Rest, Winner).
