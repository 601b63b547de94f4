// best is an observable property of the auction, so each new bid is a new belief.

next_bid(Item, Price, Bid) :- limit(Item, Limit) & Bid = Price + 10 & Bid <= Limit.

+best(Item, Leader, Price) : not .my_name(Leader) & next_bid(Item, Price, Bid) <-
    !offer(Bid).

+!offer(Bid) <- bid(Bid); .print("I bid ", Bid, ".").
-!offer(Bid)[error_msg(Why)] <- .print("My ", Bid, " was refused: ", Why, ".").

+owns(Item)[source(Seller)] <- .print("Thank you for the ", Item, ", ", Seller, ".").
