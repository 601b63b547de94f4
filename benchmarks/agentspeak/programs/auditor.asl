{ include("$jacamo/templates/common-cartago.asl") }
+takings(Sum) : Sum mod 2 == 0 <- -+last_even(Sum).
+closed(Sum) <- .send(cashier, tell, audited(Sum)).
