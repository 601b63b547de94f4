// Prolog exercises: backtracking over lists by rules.
{ include("rounds.asl") }
pick(X, [X|T], T).
pick(X, [H|T], [H|R]) :- pick(X, T, R).
perm([], []).
perm(L, [X|P]) :- pick(X, L, R) & perm(R, P).
app([], L, L).
app([H|T], L, [H|R]) :- app(T, L, R).
subset([], []).
subset([H|T], [H|S]) :- subset(T, S).
subset([_|T], S) :- subset(T, S).
total([], 0).
total([H|T], S) :- total(T, R) & S = H + R.
zigzag([_]).
zigzag([A, B]) :- A < B.
zigzag([A, B, C|T]) :- A < B & B > C & zigzag([C|T]).
change(0, _, []).
change(N, [C|Cs], [C|R]) :- N >= C & change(N - C, [C|Cs], R).
change(N, [_|Cs], R) :- N > 0 & change(N, Cs, R).
infix(S, L) :- app(_, Back, L) & app(S, _, Back).
palindrome(L) :- .reverse(L, R) & L == R.

+!work(found(Zigzags, Sums, Ways, Palindromes)) <-
    .findall(P, perm([1, 2, 3, 4, 5], P) & zigzag(P), Ps); .length(Ps, Zigzags);
    .findall(S, subset([3, 9, 8, 4, 5, 7, 10], S) & total(S, 22), Ss); .length(Ss, Sums);
    .count(change(25, [20, 10, 5, 2], _), Ways);
    .setof(I, infix(I, [a, b, r, a, c, a, d, a, b, r, a]) & I \== [] & palindrome(I), Is); .length(Is, Palindromes).
