// A vending machine as a state machine, driven by scripts of customer actions.
{ include("rounds.asl") }
price(tea, 60). price(coffee, 85). price(soup, 120).
coins([50, 20, 10, 5]).
script(0, [coin(50), coin(20), choose(tea), take]).
script(1, [coin(100), choose(soup), coin(50), choose(soup), take]).
script(2, [choose(coffee), coin(20), coin(3), cancel]).
script(3, [coin(50), coin(50), choose(coffee), coin(10), take]).
script(4, [coin(200), choose(cake), choose(tea), take]).
script(5, [take, key, refill, key]).
valid(C) :- .member(C, [5, 10, 20, 50, 100, 200]).

+!work([Takings, Returned, Beeps]) <-
    -+state(idle); -+credit(0); -+takings(0); -+returned(0); -+beeps(0); !fill;
    for (.range(I, 1, 60)) {
        ?script((I * I + I div 4) mod 6, Actions);
        for (.member(A, Actions)) { !on(A) }
    };
    ?takings(Takings); ?returned(Returned); ?beeps(Beeps).

+!on(coin(C)) : state(idle) & valid(C) <- -+credit(C); -+state(paying).
+!on(coin(C)) : state(paying) & valid(C) & credit(Old) <- -+credit(Old + C).
+!on(choose(D)) : state(paying) & stock(D, 0) <- !on(cancel).
+!on(choose(D)) : state(paying) & price(D, P) & credit(C) & C >= P <-
    -stock(D, N); +stock(D, N - 1); ?takings(T); -+takings(T + P); -+credit(C - P); -+state(serving(D)).
+!on(take) : state(serving(_)) <- !refund; -+state(idle).
+!on(cancel) : state(paying) <- !refund; -+state(idle).
+!on(key) : state(idle) <- -+state(service).
+!on(key) : state(service) <- -+state(idle).
+!on(refill) : state(service) <- !fill.
+!on(_) : beeps(B) <- -+beeps(B + 1).

+!fill <- .abolish(stock(_, _)); for (price(D, _)) { +stock(D, 3) }.

+!refund : credit(C) & coins(Coins) <- !change(C, Coins); -+credit(0).
+!change(0, _).
+!change(Due, [C|Cs]) : Due >= C & returned(N) <- -+returned(N + 1); !change(Due - C, [C|Cs]).
+!change(Due, [_|Cs]) <- !change(Due, Cs).
