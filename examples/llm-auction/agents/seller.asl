// open is an operation of the artifact in artifacts/auction.py, and sold is its signal.

+!sell(Item) <-
    .print("Who bids for the ", Item, "?");
    open(Item).

+sold(Item, Winner, Price) <-
    .print("The ", Item, " goes to ", Winner, " for ", Price, ".");
    .send(Winner, tell, owns(Item)).
