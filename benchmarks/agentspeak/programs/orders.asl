// List and string actions, with failure plans.
{ include("rounds.asl") }
stock([bolt, nut, washer, screw, nail, hook]).

+!work([Accepted, Refused]) <-
    -+accepted(0); -+refused(0);
    for (.range(N, 1, 600)) { !handle(N) };
    ?accepted(Accepted); ?refused(Refused).

+!handle(N) : stock(Stock) <-
    .nth(N mod 7, Stock, Item);
    .concat("order-", N, ":", Item, Line);
    .upper_case(Line, Loud);
    !check(Loud);
    .delete(Item, Stock, Others); .reverse(Others, Backwards); .sort(Backwards, Sorted);
    .concat(Sorted, [Item], All); .member(Item, All);
    .difference(All, [nut, hook], Kept);
    .replace(Line, "order-", "#", Short);
    .term2string(line(N, Kept), Text);
    ?accepted(Before); -+accepted(Before + .length(Text) + .length(Short)).
-!handle(_)[error(too_many)] : refused(Before) <- -+refused(Before + 100).
-!handle(_) : refused(Before) <- -+refused(Before + 1).

+!check(Line) : .substring("NAIL", Line) <- .fail(error(too_many)).
+!check(Line) <- .length(Line, Length); Length < 16.
