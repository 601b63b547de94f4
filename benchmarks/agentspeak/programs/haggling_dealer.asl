cost(bicycle, 200). cost(guitar, 380). cost(camera, 300). cost(lamp, 45). cost(desk, 120).
cost(piano, 1100). cost(clock, 90). cost(kayak, 500). cost(carpet, 250). cost(radio, 50).
asking(Item, Turn, Price) :- cost(Item, C) & Price = math.max(C + C div 10, 2 * C - (C * Turn) div 28).

+!consider(Item, Turn, Offer)[source(Buyer)] : asking(Item, Turn, Price) & Offer >= Price <-
    .send(Buyer, achieve, pay(Item, Offer)).
+!consider(Item, Turn, _)[source(Buyer)] : asking(Item, Turn, Price) <-
    .send(Buyer, achieve, counter(Item, Turn, Price)).
+!sell(Item, Price)[source(Buyer)] <- -+last_sale(Item, Price); .send(Buyer, achieve, pay(Item, Price)).
