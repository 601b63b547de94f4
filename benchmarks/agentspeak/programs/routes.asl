// Shortest routes on a map: rules over facts, .findall, .sort and negation.
{ include("rounds.asl") }
linked(A, B, Km) :- road(A, B, Km) | road(B, A, Km).

+!work(Total) <-
    .abolish(road(_, _, _));
    for (.range(I, 0, 59)) {
        +road(town(I), town((I + 1) mod 60), 5 + I mod 7);
        +road(town(I), town((I * 7 + 3) mod 60), 11 + I mod 13);
    };
    !trips([0, 13, 27, 41, 55], 0, Total).

+!trips([], Total, Total).
+!trips([From|Rest], Before, Total) <-
    .abolish(settled(_, _));
    !search([step(0, town(From))]);
    .findall(Km, settled(_, Km), Distances);
    !trips(Rest, Before + math.sum(Distances), Total).

+!search([]).
+!search([step(_, Town)|Open]) : settled(Town, _) <- !search(Open).
+!search([step(Km, Town)|Open]) <-
    +settled(Town, Km);
    .findall(step(Km + More, Next), linked(Town, Next, More) & not settled(Next, _), Steps);
    .concat(Steps, Open, All); .sort(All, Sorted);
    !search(Sorted).
