// Know-how that changes: an apprentice who lacks a plan asks a master for it, uses it and forgets it at night.
{ include("rounds.asl") }
orders([stool, table, shelf, chair, desk, bench, cabinet]).

+!work(day(Lessons, Operations, Made)) : orders(Orders) <-
    -+lessons(0); -+operations(0); -+made(0);
    for (.range(_, 1, 2)) {
        for (.member(Item, Orders)) { !obtain(Item); }
        !forget;
    }
    ?lessons(Lessons); ?operations(Operations); ?made(Made).

+!obtain(Item) : learnt(Item) <- !make(Item); ?made(N); -+made(N + 1).
+!obtain(Item) <-
    .send(apprentice_master, askHow, {+!make(Item)}, Plans);
    .add_plan(Plans, apprentice_master);
    +learnt(Item); ?lessons(N); -+lessons(N + 1);
    !obtain(Item).

+!obtain(0, _).
+!obtain(N, Item) <- !obtain(Item); !obtain(N - 1, Item).

+!use(Tool) : operations(N) <- -+holding(Tool); -+operations(N + 1).

+!forget <-
    for (learnt(Item)) {
        .relevant_plans({+!make(Item)}, _, Labels);
        for (.member(L, Labels)) { .remove_plan(L, apprentice_master); }
    }
    .abolish(learnt(_)).
