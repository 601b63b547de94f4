// Colours the map of South America by backtracking over lists.
{ include("rounds.asl") }
borders(brazil, [uruguay, argentina, paraguay, bolivia, peru, colombia, venezuela, guyana, suriname]).
borders(argentina, [uruguay, paraguay, bolivia, chile]).
borders(bolivia, [paraguay, chile, peru]).
borders(peru, [chile, ecuador, colombia]).
borders(colombia, [ecuador, venezuela]).
borders(guyana, [venezuela, suriname]).

adjacent(A, B) :- borders(A, L) & .member(B, L).
adjacent(A, B) :- borders(B, L) & .member(A, L).

clash(Country, Colour, Done) :- .member(c(Other, Colour), Done) & adjacent(Country, Other).

colour([], _, Done, Done).
colour([Country|Rest], Colours, Done, Map) :-
    .member(Colour, Colours) & not clash(Country, Colour, Done) &
    colour(Rest, Colours, [c(Country, Colour)|Done], Map).

+!work([Needed, Colours, Ways]) <-
    Countries = [uruguay, chile, ecuador, brazil, argentina, paraguay, bolivia, peru, colombia, venezuela, guyana, suriname];
    !fewest(Countries, [red], [green, blue, yellow, white], Palette, Map);
    .length(Palette, Needed);
    .findall(C, .member(c(_, C), Map), Colours);
    .count(colour([brazil, argentina, paraguay, bolivia, uruguay, chile], Palette, [], _), Ways).

+!fewest(Countries, Palette, _, Palette, Map) : colour(Countries, Palette, [], Map).
+!fewest(Countries, Tried, [New|Spare], Palette, Map) <- !fewest(Countries, [New|Tried], Spare, Palette, Map).
