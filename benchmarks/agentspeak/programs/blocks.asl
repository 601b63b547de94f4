// The blocks world: declarative goals whose contexts use rules.
{ include("rounds.asl") }
clear(table).
clear(X) :- not on(_, X).
tower([X]) :- on(X, table).
tower([X, Y|Rest]) :- on(X, Y) & tower([Y|Rest]).

+!work(Moves) <-
    .abolish(on(_, _)); -+moves(0);
    for (.member(Block, [a, b, c, d, e, f, g, h])) { +on(Block, table) };
    for (.range(_, 1, 15)) {
        !state([[a, e, b], [f, d, c], [g, h]]);
        !state([[h, g, f, e, d, c, b, a]]);
        !state([[c, a], [b, h, d], [e, g, f]]);
    };
    ?moves(Moves).

+!state([]).
+!state([Tower|Rest]) <- !tower(Tower); !state(Rest).
+!tower(Tower) : tower(Tower).
+!tower([X]) <- !on(X, table).
+!tower([X, Y|Rest]) <- !tower([Y|Rest]); !on(X, Y).
+!on(X, Y) : on(X, Y).
+!on(X, Y) <- !clear(X); !clear(Y); !move(X, Y).
+!clear(X) : clear(X).
+!clear(X) : on(Top, X) <- !clear(Top); !move(Top, table).
+!move(X, Y) : on(X, Old) & moves(N) <- -on(X, Old); +on(X, Y); -+moves(N + 1).
