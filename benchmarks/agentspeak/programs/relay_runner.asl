@follow[atomic]
+!follow(Next, Place) <- -+next(Next); -+place(Place).

+!carry(token(Lap, Hops, Stamp)) : next(Next) & place(P) <-
    -+last_lap(Lap);
    .send(Next, achieve, carry(token(Lap, Hops + 1, (Stamp * 31 + P) mod 10007))).
+!carry(Token) <- .wait(next(_) & place(_)); !carry(Token).
