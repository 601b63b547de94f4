item(saw, tool). item(drill, tool). item(file, tool). item(glue, supply). item(tape, supply).
cost(saw, 12). cost(drill, 40). cost(file, 4). cost(glue, 2). cost(tape, 1).
price(Item, Price) :- cost(Item, Cost) & Price = Cost * 2.
+?quote(Item, Count, Quote) : Count > 100 <- ?price(Item, Price); Quote = (Price - 1) * Count.
+?quote(Item, Count, Quote) <- ?price(Item, Price); Quote = Price * Count.
