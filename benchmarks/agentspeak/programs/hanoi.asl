// The towers of Hanoi, with the pegs as lists in beliefs.
{ include("rounds.asl") }
+!work([Moves, Top]) <-
    .abolish(peg(_, _)); .findall(D, .range(D, 1, 10), Discs);
    +peg(left, Discs); +peg(middle, []); +peg(right, []); -+moves(0);
    !tower(10, left, right, middle);
    ?moves(Moves); ?peg(right, [Top|_]).

+!tower(0, _, _, _).
+!tower(N, From, To, Via) : N > 0 <-
    !tower(N - 1, From, Via, To); !move(From, To); !tower(N - 1, Via, To, From).

+!move(From, To) : peg(From, [Disc|Rest]) & peg(To, Discs) & (Discs == [] | Discs = [Top|_] & Disc < Top) <-
    -peg(From, _); +peg(From, Rest);
    -peg(To, _); +peg(To, [Disc|Discs]);
    ?moves(N); -+moves(N + 1).
