// A pipeline: parcels go from the desk to the scanner, to the assessor and back to the desk.
{ include("rounds.asl") }
parcels(150).
goods([books, toys, wine, phones, seeds, shoes, ivory]).
origins([norway, japan, chile, kenya]).

+!work([Cleared, Seized, Duty]) : parcels(N) & goods(Goods) & origins(Origins) <-
    .abolish(cleared(_, _)); .abolish(seized(_, _)); -+handled(0);
    for (.range(Id, 1, N)) {
        .nth(Id mod 7, Goods, G); .nth(Id mod 4, Origins, O);
        .send(customs_scanner, tell, parcel(Id, G, O, 10 + (Id * 37) mod 400))
    };
    .wait(handled(N));
    .count(cleared(_, _), Cleared); .count(seized(_, _), Seized);
    .findall(D, cleared(_, D), Duties); Duty = math.sum(Duties).

+cleared(_, _) <- !tick.
+seized(_, _) <- !tick.
@tick[atomic]
+!tick : handled(N) <- -+handled(N + 1).
