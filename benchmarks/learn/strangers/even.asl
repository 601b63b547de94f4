// It takes half of its points or more, and otherwise asks for all of its first item and one of its second.

{ include("bargaining.asl") }

+turn(_) : offered(Share) & my_order(Order) & points(Order, P) & worth(P, Share, Value) & Value >= 18
   <- !settle(Value).
+turn(1) : my_order([Most | _]) <- !inform(Most).
+turn(_) : my_order([A, B, C]) & share(S) & count(A, S, 3) & count(B, S, 1) & count(C, S, 0)
   <- !offer(S).

+!settle(_) <- play(accept).
+!inform(Item) <- play(claim(Item)).
