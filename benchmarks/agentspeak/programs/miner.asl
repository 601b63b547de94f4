// A miner on a grid that it keeps in its beliefs: loops, conditions and arithmetic.
{ include("rounds.asl") }
distance(X, Y, D) :- pos(MyX, MyY) & D = math.abs(X - MyX) + math.abs(Y - MyY).

+!work([Steps, Seen]) <-
    -+pos(0, 0); -+steps(0); .abolish(visited(_, _));
    for (.range(I, 1, 40)) { +gold((I * 17) mod 31, (I * I) mod 29) };
    while (gold(_, _)) {
        .findall(option(D, X, Y), gold(X, Y) & distance(X, Y, D), Options);
        .min(Options, option(_, GoldX, GoldY));
        !at(GoldX, GoldY); -gold(GoldX, GoldY);
        if (.count(gold(_, _)) mod 4 == 0) { !at(15, 15) };
    };
    ?steps(Steps); .count(visited(_, _), Seen).

+!at(X, Y) : pos(X, Y).
+!at(X, Y) : pos(MyX, MyY) <-
    if (MyX < X) { !step(MyX + 1, MyY) }
    elif (MyX > X) { !step(MyX - 1, MyY) }
    elif (MyY < Y) { !step(MyX, MyY + 1) }
    else { !step(MyX, MyY - 1) };
    !at(X, Y).
+!step(X, Y) : steps(N) <- -+pos(X, Y); -+steps(N + 1).
+pos(X, Y) : not visited(X, Y) <- +visited(X, Y).
