// An artifact with results, failures, a signal, and a property that three agents observe.
{ include("rounds.asl") }
{ include("$jacamo/templates/common-cartago.asl") }
+!work([Change, Takings]) <-
    .wait(takings(0)); -+change(0);
    for (.range(Price, 1, 40)) { !serve(Price) };
    close;
    .wait(.count(audited(_)[source(_)], 3));
    ?audited(Takings); .abolish(audited(_)); ?change(Change).

+!serve(Price) : change(Before) <- sell(Price, Change); -+change(Before + Change).
-!serve(_).
