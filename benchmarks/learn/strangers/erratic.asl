// It draws a limit from 13 to 20, and asks for any share that is worth at least 8 more.

{ include("bargaining.asl") }

+turn(_) : not my_limit(_) <- +my_limit(13 + math.floor(math.random(8))); !respond.
+turn(_) <- !respond.

value(Share, Value) :- my_order(Order) & points(Order, Points) & worth(Points, Share, Value).

+!respond : offered(Share) & value(Share, Value) & my_limit(Limit) & Value >= Limit <- play(accept).
+!respond : my_limit(Limit)
   <- .findall(Share, share(Share) & value(Share, Value) & Value >= Limit + 8, Shares);
      .nth(math.floor(math.random(.length(Shares))), Shares, Drawn);
      !offer(Drawn).
