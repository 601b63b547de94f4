// Backtracking over lists: every way to place six queens, and sums of subsets.
{ include("rounds.asl") }
pick(X, [X|Rest], Rest).
pick(X, [Y|Rest], [Y|Others]) :- pick(X, Rest, Others).
safe(_, _, []).
safe(Q, Distance, [Other|Rest]) :-
    Q \== Other + Distance & Q \== Other - Distance & safe(Q, Distance + 1, Rest).
place([], Placed, Placed).
place(Free, Placed, Board) :- pick(Q, Free, Rest) & safe(Q, 1, Placed) & place(Rest, [Q|Placed], Board).

subset([], []).
subset([X|Rest], [X|Chosen]) :- subset(Rest, Chosen).
subset([_|Rest], Chosen) :- subset(Rest, Chosen).
sum([], 0).
sum([X|Rest], Sum) :- sum(Rest, Partial) & Sum = Partial + X.

+!work([Queens, Subsets, Triples]) <-
    .findall(Board, place([1, 2, 3, 4, 5, 6], [], Board), Boards); .length(Boards, Queens);
    .count(subset([3, 5, 7, 8, 11, 12, 14, 15, 19], Chosen) & sum(Chosen, Sum) & Sum == 45, Subsets);
    L = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17];
    .count(.member(A, L) & .member(B, L) & A < B & .member(C, L) & A * A + B * B == C * C, Triples).
