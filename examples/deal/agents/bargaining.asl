// What every player of deal knows. A share is a list of packs of food, water and firewood.

other(Other) :- players(Both) & .my_name(Me) & .member(Other, Both) & Other \== Me.
my_order(Order) :- .my_name(Me) & tom.believes([], order(Me, Order)).
just(Act) :- other(Other) & tom.believes([], last_act(Other, Act)).

// The share that the other's offer leaves me, if it is on the table.
offered(Mine) :- other(Other) & tom.believes([], proposer(Other)) &
   tom.believes([], keeps(Other, Theirs)) & rest(Theirs, Mine).

// The second player's offer in the last round would get no answer.
last_offer(Last) :- last_round(Last) & .my_name(Me) & players([Me, _]).
last_offer(Last - 1) :- last_round(Last) & .my_name(Me) & players([_, Me]).

packs(0). packs(1). packs(2). packs(3).
share([F, W, X]) :- packs(F) & packs(W) & packs(X).
rest([F, W, X], [3 - F, 3 - W, 3 - X]).

// Each order, with the points for a pack of food, of water and of firewood.
points([food, water, firewood], [5, 4, 3]).
points([food, firewood, water], [5, 3, 4]).
points([water, food, firewood], [4, 5, 3]).
points([water, firewood, food], [3, 5, 4]).
points([firewood, food, water], [4, 3, 5]).
points([firewood, water, food], [3, 4, 5]).

worth([A, B, C], [F, W, X], A * F + B * W + C * X).
place(food, 0). place(water, 1). place(firewood, 2).
count(Item, Share, Count) :- place(Item, Place) & .nth(Place, Share, Count).

// The kinds of partner: the least that it takes at first, how much less in each later round, how
// much more than that it asks for, and the offer below which it walks away.
temper(honest, 23, 1, 3, 8).
temper(bluffing, 21, 1, 7, 8).
temper(stubborn, 21, 0, 6, 10).
temper(yielding, 22, 2, 6, 0).
temper(reciprocal, 22, 0, 4, 9).

// The reciprocal kind gives way by as much as the other has, from its first offer to its latest.
limit(Kind, Round, _, First - Step * (Round - 1)) :-
   temper(Kind, First, Step, _, _) & Kind \== reciprocal.
limit(reciprocal, _, Conceded, First - math.min(6, math.max(0, Conceded))) :-
   temper(reciprocal, First, _, _, _).

// The bluffer claims what it needs least, and so seems to give up much when it parts with that.
professes(bluffing, [_, _, Least], Least).
professes(Kind, [Most | _], Most) :- Kind \== bluffing.

+!offer([F, W, X]) <- play(offer(F, W, X)).

+over(Points, _) <- .print("I got ", Points, " points.").
