// A cleaning robot explores a room held in beliefs, depth first, and empties its bag when it is full.
{ include("rounds.asl") }
size(8, 8).  capacity(5).
direction(north, 0, -1). direction(east, 1, 0). direction(south, 0, 1). direction(west, -1, 0).
opposite(north, south). opposite(south, north). opposite(east, west). opposite(west, east).
inside(X, Y) :- size(W, H) & X >= 0 & X < W & Y >= 0 & Y < H.
ahead(D, X, Y) :- pos(PX, PY) & direction(D, DX, DY) & X = PX + DX & Y = PY + DY.
free(X, Y) :- inside(X, Y) & not furniture(X, Y).

+!work(room(Steps, Visited, Bags, Left)) <-
    !furnish;
    -+pos(0, 0); -+steps(0); -+load(0); -+bags(0);
    !explore;
    ?steps(Steps); ?bags(Bags); .count(visited(_, _), Visited); .count(dirt(_, _), Left).

+!furnish : size(W, H) <-
    .abolish(furniture(_, _)); .abolish(dirt(_, _)); .abolish(visited(_, _));
    for (.range(X, 0, W - 1) & .range(Y, 0, H - 1)) {
        if ((X * 5 + Y * Y * 3) mod 7 == 4) { +furniture(X, Y); }
        elif ((X * 3 + Y * 7) mod 5 == 1) { +dirt(X, Y); }
    }.

+!explore : pos(X, Y) <- +visited(X, Y); !clean; !look_around.

+!look_around : ahead(D, X, Y) & free(X, Y) & not visited(X, Y) & opposite(D, Back) <-
    !move(D); !explore; !move(Back); !look_around.
+!look_around.

+!move(D) : ahead(D, X, Y) & steps(N) <- -+pos(X, Y); -+steps(N + 1).

+!clean : pos(X, Y) & dirt(X, Y) & load(L) & capacity(L) <- ?bags(B); -+bags(B + 1); -+load(0); !clean.
+!clean : pos(X, Y) & dirt(X, Y) & load(L) <- -dirt(X, Y); -+load(L + 1).
+!clean.
