@news[atomic]
+rumour(Number) : not known(Number) & next(Next) & .my_name(Me) <-
    +known(Number); .send(Next, tell, rumour(Number)); .send(gossip, tell, heard(Number, Me)).
+rumour(Number) <- +twice(Number).

+!forget : .my_name(Me) <-
    .wait(.count(twice(_), 8));
    .abolish(rumour(_)); .abolish(known(_)); .abolish(twice(_)); .send(gossip, tell, forgot(Me)).
