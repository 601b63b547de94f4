// The game of life, with the living cells as beliefs.
{ include("rounds.asl") }
offset(-1, -1). offset(-1, 0). offset(-1, 1). offset(0, -1).
offset(0, 1). offset(1, -1). offset(1, 0). offset(1, 1).
beside(X, Y, X2, Y2) :- offset(DX, DY) & X2 = X + DX & Y2 = Y + DY.
neighbours(X, Y, N) :- .count(beside(X, Y, X2, Y2) & alive(X2, Y2), N).
lives(X, Y) :- neighbours(X, Y, N) & (N == 3 | N == 2 & alive(X, Y)).

+!work(Population) <-
    !populate([cell(1, 0), cell(2, 0), cell(0, 1), cell(1, 1), cell(1, 2)]);
    !evolve(16); .count(alive(_, _), Population).

+!evolve(0).
+!evolve(Left) <-
    .setof(cell(X2, Y2), alive(X, Y) & beside(X, Y, X2, Y2), Near);
    .findall(cell(X, Y), .member(cell(X, Y), Near) & lives(X, Y), Next);
    !populate(Next); !evolve(Left - 1).
+!populate(Cells) <- .abolish(alive(_, _)); for (.member(cell(X, Y), Cells)) { +alive(X, Y) }.
