// One player of the city game. Each turn it weighs every order in which it could serve the
// districts, and takes the first step of the best. It tells its mates of stocks that it thinks
// they have not heard of, and goes a little out of its way to find those out.

{ include("player.asl") }

cargo(Resource) :- .my_name(Me) & carries(Me, Resource).
district(D) :- place(D) & not depot(D).

+turn(Round) : .my_name(Me) & tom.believes([], at(Me, Here)) & tom.believes([], load(Me, _, Load))
   <- ?last_round(Last);
      .findall(stock(D, Stock), district(D) & reckoned(D, Round, Stock), Stocks);
      .findall(option(Harm - Worth, Goal, Action),
               tour(Here, Load, Last - Round, 0, Stocks, Harm, Stop) &
               first_step(Here, Stop, Goal, Action) & worth(Action, Worth),
               Options);
      .min(Options, option(_, Goal, Action));
      .findall(Fact, worth_saying(Here, Fact), News);
      play(Action, [goal(Me, Goal) | News]).

// ---- My resource's stocks, worked forward from when I last saw or heard of them

+witnessed(stock(D, Resource, Stock), _) : cargo(Resource) <- !note(D, Stock).
+heard(_, stock(D, Resource, Stock)) : cargo(Resource) <- !note(D, Stock).

+!note(D, Stock) : round(Round) <- .abolish(noted(D, _, _)); +noted(D, Round, Stock).

reckoned(D, Round, math.max(0, Stock - 10 * (Round - Then))) :- noted(D, Then, Stock).
reckoned(D, Round, math.max(0, 50 - 10 * (Round - 1))) :- not noted(D, _, _).  // half a load

// ---- The health that a tour costs. Of the Ticks left in the game, Gone pass before it starts.

tour(_, _, Ticks, _, Stocks, Harm, none) :- neglect(Stocks, Ticks, Harm).
tour(Here, Load, Ticks, Gone, Stocks, Before + After + Others, stop(D, Amount)) :-
   .member(stock(D, Stock), Stocks) & way(Here, D, Moves, _) &
   Then = Gone + Moves & Then < Ticks &
   Found = math.max(0, Stock - 10 * Then) &
   Amount = math.min(Load, 21 + 10 * (Ticks - Then) - Found) & Amount > 0 &
   harm(Stock, Then, Before) & harm(Found + Amount, Ticks - Then, After) &
   .delete(stock(D, Stock), Stocks, Rest) &
   tour(D, Load - Amount, Ticks, Then + 1, Rest, Others, _).

neglect([], _, 0).
neglect([stock(_, Stock) | Stocks], Ticks, Harm + Others) :-
   harm(Stock, Ticks, Harm) & neglect(Stocks, Ticks, Others).

// 5 for each tick that leaves under 21, and 5 more for each that leaves under 10.
harm(Stock, Ticks, 5 * (Low + Out)) :- under(21, Stock, Ticks, Low) & under(10, Stock, Ticks, Out).
under(Level, Stock, Ticks, math.max(0, Ticks - math.max(0, math.floor((Stock - Level) / 10)))).

first_step(Here, none, Here, wait).
first_step(Here, stop(Here, Amount), Here, supply(Amount)).
first_step(Here, stop(D, _), D, move(Next)) :- D \== Here & way(Here, D, _, Next).

// ---- Scouting and telling

// A move is worth 1 health for each player to whom the place would be news.
worth(move(D), .count(carries(Who, _) & news_to(Who, D))) :- not scouted(D).
worth(move(D), 0) :- scouted(D).
worth(Action, 0) :- not Action = move(_).

scouted(D) :- depot(D) | (mate(Mate) & tom.believes([], goal(Mate, D))).

news_to(Me, D) :- .my_name(Me) & not noted(D, _, _).
news_to(Mate, D) :- not no_tom & mate(Mate) & carries(Mate, Resource) &
   tom.ignorant(Mate, stock(D, Resource, _)).

worth_saying(Here, stock(Here, Resource, Stock)) :-
   mate(Mate) & carries(Mate, Resource) & tom.believes([], stock(Here, Resource, Stock)) &
   (no_tom | news_to(Mate, Here)).
