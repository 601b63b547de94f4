// Questions that wait for their answers: askOne, askAll, and plans for test goals.
{ include("rounds.asl") }
+!work(Total) <- !shop(150, 0, Total).
+!shop(0, Total, Total).
+!shop(N, Before, Total) <-
    .nth(N mod 3, [shop1, shop2, shop3], Shop);
    .send(Shop, askAll, item(_, tool), Tools);
    .nth(N mod .length(Tools), Tools, item(Tool, _));
    .send(Shop, askOne, price(Tool, _), price(_, Price));
    .send(Shop, askOne, quote(Tool, N, _), quote(_, _, Quote));
    !shop(N - 1, Before + Price + Quote, Total).
