// A partner of one of five kinds: that of the belief kind(Kind), or else one drawn by chance.
// It believes what the other claims, and offers what it thinks costs the other least.

{ include("bargaining.asl") }

+turn(Round) : not kind(_)
   <- .findall(Kind, temper(Kind, _, _, _, _), Kinds);
      .nth(math.floor(math.random(.length(Kinds))), Kinds, Drawn);
      +kind(Drawn);
      !negotiate(Round).
+turn(Round) <- !negotiate(Round).

+!negotiate(Round) : kind(Kind) & my_order(Order) & points(Order, Points)
   <- if (offered(Share) & worth(Points, Share, Value)) {
         if (not first_offered(_)) { +first_offered(Value); }
         ?first_offered(First);
         -+conceded(Value - First);
      }
      ?conceded(Conceded);
      ?limit(Kind, Round, Conceded, Limit);
      -+my_limit(Limit);
      !respond(Kind, Order, Limit).

conceded(0).

on_offer(Value) :- offered(Share) & my_order(Order) & points(Order, P) & worth(P, Share, Value).
their_priority(Item) :- not no_tom & other(Other) & tom.believes(Other, priority(Other, Item)).
have_claimed :- other(Other) & .my_name(Me) & tom.believes(Other, priority(Me, _)).

answers(Kind) :- .member(Kind, [honest, bluffing, yielding]).
answers(reciprocal) :- their_priority(_).
is_curious(Kind) :- .member(Kind, [honest, yielding, reciprocal]).

+!respond(_, _, Limit) : on_offer(Value) & Value >= Limit <- !settle(Value).
+!respond(Kind, _, _) : on_offer(Value) & temper(Kind, _, _, _, Insult) & Value < Insult
   <- !take_offence(Value).
+!respond(Kind, Order, _) : just(ask) & answers(Kind) & not have_claimed
   <- ?professes(Kind, Order, Item);
      if (Order = [Item | _]) { !inform(Item); } else { !mislead(Item); }.
+!respond(Kind, _, _)
   : is_curious(Kind) & round(Round) & Round <= 2 & not their_priority(_) & not have_asked
   <- +have_asked; !find_out.
+!respond(Kind, Order, Limit) : temper(Kind, _, _, More, _) <- !demand(Kind, Order, Limit + More).

+!settle(_) <- play(accept).
+!take_offence(_) <- play(walk_away).
+!inform(Item) <- play(claim(Item)).
+!mislead(Item) <- play(claim(Item)).
+!find_out <- play(ask).

+!demand(Kind, Order, Least) : points(Order, Points) & guessed(Theirs)
   <- .findall(option(Loss, Value, Share),
               share(Share) & worth(Points, Share, Value) & Value >= Least &
               in_character(Kind, Order, Share) & worth(Theirs, Share, Loss),
               Options);
      .min(Options, option(_, _, Best));
      !offer(Best).

in_character(bluffing, [_, _, Least], Share) :- count(Least, Share, Count) & Count >= 2.
in_character(Kind, _, _) :- Kind \== bluffing.

guessed([5, 3.5, 3.5]) :- their_priority(food).
guessed([3.5, 5, 3.5]) :- their_priority(water).
guessed([3.5, 3.5, 5]) :- their_priority(firewood).
guessed([4, 4, 4]) :- not their_priority(_).
