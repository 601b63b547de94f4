// Dining philosophers as intentions: guards, atomic plans and waits for a belief.
{ include("rounds.asl") }
+!work(Meals) <-
    -+meals(0); .abolish(full(_));
    for (.range(Seat, 0, 4)) { +fork(Seat) };
    for (.range(Seat, 0, 4)) { !!dine(Seat, 60) };
    .wait(.count(full(_), 5));
    ?meals(Meals).

+!dine(Seat, 0) <- +full(Seat).
+!dine(Seat, Left) <-
    Right = (Seat + 1) mod 5;
    !take(Seat, Right); !eat(Seat); +fork(Seat); +fork(Right);
    !dine(Seat, Left - 1).

+!take(A, B) <- !try(A, B, Got); if (Got == no) { .wait(fork(A) & fork(B)); !take(A, B) }.
@pick[atomic] +!try(A, B, yes) : fork(A) & fork(B) <- -fork(A); -fork(B).
+!try(_, _, no).

@count[atomic] +!eat(Seat) : meals(N) <- -+meals(N + 1); -+last(Seat).
