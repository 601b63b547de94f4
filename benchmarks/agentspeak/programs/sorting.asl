// Plans that recurse over lists and build their results: quicksort, a tree, a tally in a map.
{ include("rounds.asl") }
+!work([Middle, Depth, Kinds]) <-
    .findall((I * 7919) mod 1009, .range(I, 1, 150), Numbers);
    !sort(Numbers, Sorted); .nth(75, Sorted, Middle);
    !plant(Numbers, leaf, Tree); !depth(Tree, Depth);
    .map.create(Tally);
    for (.member(N, Numbers)) { .map.get(Tally, N mod 17, Count, 0); .map.put(Tally, N mod 17, Count + 1) };
    .length(Tally, Kinds).

+!sort([], []).
+!sort([Pivot|Rest], Sorted) <-
    !split(Pivot, Rest, Low, High); !sort(Low, Left); !sort(High, Right);
    .concat(Left, [Pivot], Right, Sorted).
+!split(_, [], [], []).
+!split(Pivot, [X|Rest], Low, High) : X < Pivot <- !split(Pivot, Rest, Others, High); Low = [X|Others].
+!split(Pivot, [X|Rest], Low, High) <- !split(Pivot, Rest, Low, Others); High = [X|Others].

+!plant([], Tree, Tree).
+!plant([X|Rest], Old, Tree) <- !insert(X, Old, New); !plant(Rest, New, Tree).
+!insert(X, leaf, node(leaf, X, leaf)).
+!insert(X, node(L, Y, R), Tree) : X < Y <- !insert(X, L, New); Tree = node(New, Y, R).
+!insert(X, node(L, Y, R), Tree) <- !insert(X, R, New); Tree = node(L, Y, New).
+!depth(leaf, 0).
+!depth(node(L, _, R), Depth) <- !depth(L, A); !depth(R, B); Depth = math.max(A, B) + 1.
