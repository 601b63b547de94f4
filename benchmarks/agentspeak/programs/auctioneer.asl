// An English auction: goals sent to five buyers, who outbid each other.
{ include("rounds.asl") }
+!work(Takings) <-
    -+takings(0);
    for (.range(Lot, 1, 12)) { !sell(Lot, 10) };
    ?takings(Takings).

+!sell(Lot, Price) <-
    .broadcast(achieve, consider(Lot, Price));
    .wait(.count(answer(Lot, Price, _)[source(_)], 5));
    .count(answer(Lot, Price, yes)[source(_)], Keen);
    .abolish(answer(_, _, _));
    if (Keen > 1) { !sell(Lot, Price + 5) } else { ?takings(Before); -+takings(Before + Price) }.
