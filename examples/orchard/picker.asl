// Percepts: apple(X,Y) and barrow(X,Y) for all; at(X,Y) and carrying for this picker alone.

!work.

wanted(X, Y) :- apple(X, Y) & not claimed(X, Y)[source(_)].

+!work : at(MyX, MyY) & .findall(d(math.abs(X - MyX) + math.abs(Y - MyY), X, Y), wanted(X, Y), All)
       & .min(All, d(_, X, Y))
    <- .broadcast(tell, claimed(X, Y));
       !go(X, Y);
       pick;
       ?barrow(BarrowX, BarrowY);
       !go(BarrowX, BarrowY);
       unload;
       .print("brought the apple from ", X, ",", Y);
       !work.
+!work <- .print("nothing is left for me").

// Both may claim an apple at the same moment. The slower one finds it gone.
-!work[error(action_failed)] <- !work.

+!go(X, Y) : at(X, Y).
+!go(X, Y) <- step_towards(X, Y); !go(X, Y).
