// A removal crew clears rooms side by side (fork-join); the shared van is loaded by atomic plans.
{ include("rounds.asl") }
contents(kitchen, [item(plates, 8, fragile), item(fridge, 60, bulky), item(pans, 6, plain), item(glasses, 4, fragile)]).
contents(lounge, [item(sofa, 45, bulky), item(tv, 12, fragile), item(books, 30, plain), item(rug, 9, plain)]).
contents(bedroom, [item(bed, 50, bulky), item(clothes, 15, plain), item(mirror, 7, fragile), item(wardrobe, 70, bulky)]).

+!work([Weight, Boxes, Minutes, Bill]) <-
    -+van(0, 0); -+minutes(0); .abolish(invoice(_, _));
    for (.range(House, 1, 25)) { !move(House) };
    ?van(Weight, Boxes); ?minutes(Minutes);
    .findall(P, invoice(_, P), Prices); Bill = math.sum(Prices).

+!move(House) <-
    ?van(Before, _);
    !clear(House, kitchen) |&| !clear(House, lounge) |&| !clear(House, bedroom);
    !spend(15) |&| !bill(House, Before).

+!clear(House, Room) : contents(Room, Items) <-
    for (.member(item(Name, Kg, Kind), Items)) { !prepare(Name, Kind); !load(Kg + House mod 3) }.

+!prepare(_, fragile) <- !spend(4) |&| !spend(1).
+!prepare(_, bulky) <- !spend(10); !spend(3).
+!prepare(_, plain) <- !spend(2).

@load[atomic]
+!load(Kg) <- ?van(W, N); -+van(W + Kg, N + 1).
@spend[atomic]
+!spend(M) <- ?minutes(Old); -+minutes(Old + M).

+!bill(House, Before) <- ?van(After, _); +invoice(House, 100 + (After - Before) * 2).
