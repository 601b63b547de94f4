// Transfers between accounts: checks in contexts, failure plans, and a ledger with annotations.
{ include("rounds.asl") }
owner(0, ana). owner(1, ben). owner(2, cem). owner(3, dia). owner(4, eli).
frozen(eli).

+!work([Entries, Declined, Richest]) <-
    .abolish(balance(_, _)); .abolish(entry(_, _, _, _)); -+declined(0);
    for (owner(_, Name)) { +balance(Name, 500) };
    for (.range(Id, 1, 600)) {
        ?owner(Id mod 5, From); ?owner((Id * Id + 1) mod 5, To);
        !transfer(Id, From, To, (Id * 53) mod 300);
    };
    .count(entry(_, _, _, _)[size(large)], Entries); ?declined(Declined);
    .findall(has(Sum, Name), balance(Name, Sum), All); .max(All, has(_, Richest)).

+!transfer(Id, From, To, Sum) : From \== To & not frozen(From) <-
    !withdraw(From, Sum); !deposit(To, Sum);
    if (Sum > 150) { +entry(Id, From, To, Sum)[size(large)] } else { +entry(Id, From, To, Sum) }.
-!transfer(_, _, _, _) <- ?declined(N); -+declined(N + 1).

+!withdraw(Name, Sum) : balance(Name, Held) & Held >= Sum <-
    -balance(Name, Held); +balance(Name, Held - Sum).
+!deposit(Name, Sum) <- -balance(Name, Held); +balance(Name, Held + Sum).
