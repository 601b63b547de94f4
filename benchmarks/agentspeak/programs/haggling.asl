// Alternating offers: a buyer and a dealer concede step by step until they agree or one gives up.
{ include("rounds.asl") }
wants(bicycle, 300). wants(guitar, 450). wants(camera, 520). wants(lamp, 40). wants(desk, 210).
wants(piano, 900). wants(clock, 150). wants(kayak, 610). wants(carpet, 380). wants(radio, 75).
patience(30).
my_offer(Item, Turn, Price) :- wants(Item, Max) & patience(P) & Price = Max div 3 + ((Max - Max div 3) * Turn) div P.

+!work([Deals, Spent, Failed]) <-
    .abolish(outcome(_, _));
    for (wants(Item, _)) { !bid(Item, 0) };
    .wait(.count(wants(_, _), N) & .count(outcome(_, _), N));
    .findall(P, outcome(_, deal(P)), Prices); .length(Prices, Deals); Spent = math.sum(Prices);
    .setof(I, outcome(I, no_deal), Failed).

+!bid(Item, Turn) : my_offer(Item, Turn, Price) <- .send(haggling_dealer, achieve, consider(Item, Turn, Price)).

+!counter(Item, Turn, Asked)[source(Dealer)] : my_offer(Item, Turn + 1, Next) & Asked <= Next <-
    .send(Dealer, achieve, sell(Item, Asked)).
+!counter(Item, Turn, _) : patience(P) & Turn + 1 >= P <- +outcome(Item, no_deal).
+!counter(Item, Turn, _) <- !bid(Item, Turn + 1).

+!pay(Item, Price) <- +outcome(Item, deal(Price)).
