// Breadth-first search for the water jugs, with the queue and the visited states in lists.
{ include("rounds.asl") }
size(7, 11).
next(s(_, B), fill(a), s(MaxA, B)) :- size(MaxA, _).
next(s(A, _), fill(b), s(A, MaxB)) :- size(_, MaxB).
next(s(_, B), empty(a), s(0, B)).
next(s(A, _), empty(b), s(A, 0)).
next(s(A, B), pour(a, b), s(A2, B2)) :- size(_, Max) & D = math.min(A, Max - B) & A2 = A - D & B2 = B + D.
next(s(A, B), pour(b, a), s(A2, B2)) :- size(Max, _) & D = math.min(B, Max - A) & A2 = A + D & B2 = B - D.

+!work(Steps) <-
    -+steps(0);
    for (.range(Wanted, 1, 10)) {
        !search([node(s(0, 0), [])], [], Wanted, Plan);
        ?steps(Before); -+steps(Before + .length(Plan));
    };
    ?steps(Steps).

+!search([node(s(_, Wanted), Path)|_], _, Wanted, Plan) <- .reverse(Path, Plan).
+!search([node(State, _)|Queue], Seen, Wanted, Plan) : .member(State, Seen) <-
    !search(Queue, Seen, Wanted, Plan).
+!search([node(State, Path)|Queue], Seen, Wanted, Plan) <-
    .findall(node(Next, [Move|Path]), next(State, Move, Next) & not .member(Next, Seen), Children);
    .concat(Queue, Children, Longer);
    !search(Longer, [State|Seen], Wanted, Plan).
