// The model chooses, within a form that keeps it to the limit. Only these plans act on its choice.

!read_the_tip.

+!read_the_tip : tip(Text) <-
    read_beliefs(Text, lamp(one_of([antique, modern])[style]), 1, Facts);
    for (.member(Fact, Facts)) { +Fact; }
    .print("From the tip I read ", Facts, ".").
-!read_the_tip[error_msg(Why)] <- .print("I could not read the tip: ", Why, ".").

// It thinks only once the others have been silent for a second.
+best(Item, Leader, Price) : not .my_name(Leader) & limit(Item, Limit) & Price < Limit <-
    .wait(1000);
    if (best(Item, Leader, Price)) { !consider(Item, Price, Limit); }.

+!consider(Item, Price, Limit) <-
    .findall(Style, lamp(Style), Styles);
    ask_term(["You want this ", Item, " ", Styles, ". The best bid is ", Price, ". Bid, or pass."],
             [bid(int(Price + 1, Limit)[price]), pass], Choice);
    !act(Choice).
-!consider(_, _, _)[error_msg(Why)] <- .print("No bid from me: ", Why, ".").

+!act(bid(Price)) <- bid(Price); .print("I bid ", Price, ".").
+!act(pass) <- .print("I pass.").

+sold(Item, Winner, Price) <-
    put_in_words(bought(Winner, Item, dollars(Price)), Words);
    .print(Words);
    ?llm_usage(Calls, In, Out);
    .print(Calls, " calls took ", In, " tokens in and ", Out, " out.").
