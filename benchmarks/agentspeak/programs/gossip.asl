// Rumours spread through a ring of neighbours, each of whom passes on what is new to them.
{ include("rounds.asl") }
+!work(Reports) <-
    for (.range(Number, 1, 40)) {
        .nth(Number mod 5, [ana, ben, cem, dia, eli], First);
        .send(First, tell, rumour(Number));
    };
    .wait(.count(heard(_, _), 200));
    .count(heard(_, ana), Reports); .abolish(heard(_, _));
    .broadcast(achieve, forget); .wait(.count(forgot(_), 5)); .abolish(forgot(_)).
