worth(Lot, Worth) :- purse(Purse) & Worth = Purse + (Lot * Purse) mod 37.
+!consider(Lot, Price)[source(Seller)] : worth(Lot, Worth) & Price <= Worth <-
    -+last_bid(Lot, Price); .send(Seller, tell, answer(Lot, Price, yes)).
+!consider(Lot, Price)[source(Seller)] <- .send(Seller, tell, answer(Lot, Price, no)).
