+!survey(Departments)[source(Boss)] <-
    -+pay(0); -+calls(0);
    for (.member(D, Departments)) {
        .send(directory_server, askAll, works_in(_, D), Staff);
        for (.member(works_in(Who, _), Staff)) { !look_up(Who); }
    }
    ?pay(Pay); ?calls(Calls);
    .send(Boss, tell, report(Pay, Calls)).

+!look_up(Who) <-
    .send(directory_server, askOne, salary(Who, _), salary(_, S));
    ?pay(P); -+pay(P + S);
    .send(directory_server, askOne, phone(Who, _), Answer);
    !note(Answer);
    .send(directory_server, askAll, above(_, Who), Bosses);
    ?calls(C); -+calls(C + .length(Bosses)).

+!note(false).
+!note(phone(_, _)) : calls(C) <- -+calls(C + 1).
