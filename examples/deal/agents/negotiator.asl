// With ToM, it works out the other's kind and order from what each kind would have done in its
// place, and at the end asks for the most that it thinks the other will grant.
// With no_tom, it follows a fixed line, and never asks itself what the other wants.

{ include("bargaining.asl") }

+turn(Round) : no_tom & last_offer(Last) <- !follow_the_line(Last - Round).
+turn(Round) <- !take_note(Round); !read_the_other; !bargain(Round).

my_value(Share, Value) :- my_order(Order) & points(Order, Points) & worth(Points, Share, Value).

// ---- What has happened, by the other's rounds

answered_in(Round, Round) :- .my_name(Me) & players([Me, _]).
answered_in(Round, Round + 1) :- .my_name(Me) & players([_, Me]).

+!take_note(Round) : just(Act) & other(Other) & answered_in(Round - 1, Then)
   <- +did(Then, Act);
      if (Act == offer & tom.believes([], keeps(Other, Share))) { +demanded(Then, Share); }.
+!take_note(_).

// If I get another turn, it was refused.
+!propose(Share) : round(Round) & answered_in(Round, Then) & rest(Share, Theirs)
   <- +refused(Then, Theirs); !offer(Share).

// ---- Which minds would have acted so

+!read_the_other : other(Other)
   <- .findall(mind(Misfits, Kind, Order),
               temper(Kind, _, _, _, _) & points(Order, Points) &
               Misfits = .count(misfit(Kind, Order, Points)),
               Minds);
      .min(Minds, mind(Fewest, _, _));
      .abolish(may_be(_, _));
      for (.member(mind(Fewest, Kind, Order), Minds)) { +may_be(Kind, Order); }
      -+misfits(Fewest);
      !ascribe(Other).

misfit(Kind, Order, _) :-
   other(Other) & tom.believes([], priority(Other, Item)) & not professes(Kind, Order, Item).
misfit(stubborn, _, _) :- did(_, Act) & Act \== offer.
misfit(Kind, _, _) :- asked(Round) & did(Round, Act) & Kind \== stubborn & not answer(Kind, Act).
misfit(Kind, _, Points) :-
   demanded(Round, Share) & worth(Points, Share, Value) & limit_then(Kind, Points, Round, Limit) &
   temper(Kind, _, _, More, _) & not (Value >= Limit + More & Value < Limit + More + 3).
misfit(bluffing, [_, _, Least], _) :- demanded(_, Share) & count(Least, Share, Count) & Count < 2.
misfit(Kind, _, Points) :-
   refused(Round, Share) & worth(Points, Share, Value) & limit_then(Kind, Points, Round, Limit) &
   Value >= Limit.

answer(reciprocal, Act) :- Act \== claim.
answer(Kind, claim) :- Kind \== reciprocal.

limit_then(Kind, Points, Round, Limit) :-
   refused(Round, Share) & limit_if(Kind, Points, Round, Share, Limit).
limit_then(Kind, _, Round, Limit) :- not refused(Round, _) & limit(Kind, Round, 0, Limit).

// Its limit in a round in which I offer it this share.
limit_if(Kind, Points, Round, Share, Limit) :-
   opening(Share, First) & worth(Points, First, Before) & worth(Points, Share, Now) &
   limit(Kind, Round, Now - Before, Limit).

opening(_, First) :- refused(Round, First) & not (refused(Earlier, _) & Earlier < Round).
opening(Share, Share) :- not refused(_, _).

+!ascribe(Other) : .count(may_be(_, _), All)
   <- .findall(option(.count(may_be(_, Order)), Order), points(Order, _), Options);
      .max(Options, option(Count, Likeliest));
      if (tom.believes(Other, order(Other, Old))) { tom.retract(believes(Other, order(Other, Old))); }
      tom.ascribe(believes(Other, order(Other, Likeliest)), Count / All).

// ---- Bargaining

+!bargain(Round) : last_offer(Last) & Round > Last <- !settle_for(6, nothing).
+!bargain(1) : answered_in(1, Then) <- +asked(Then); !find_out.
+!bargain(Round) : last_offer(Round) <- !close(Round).
+!bargain(_) <- !hold_out.

+!find_out <- play(ask).

// Time wears most kinds down, so until the end I offer the least at which none would walk away.
+!hold_out
   <- .findall(option(Value, Share), share(Share) & my_value(Share, Value), Options);
      .sort(Options, Rising); .reverse(Rising, Falling);
      ?first_inoffensive(Falling, Value, Share);
      !settle_for(Value, Share).

first_inoffensive(Options, Value, Share) :-
   .member(option(Value, Share), Options) & rest(Share, Theirs) & not offends(Theirs).

offends(Share) :-
   may_be(Kind, Order) & temper(Kind, _, _, _, Insult) & points(Order, Points) &
   worth(Points, Share, Value) & Value < Insult.

// It ascribes to the other each share that it may think enough, and takes the best gamble.
+!close(Round) : other(Other) & .count(may_be(_, _), All) & answered_in(Round, Then)
   <- for (share(Theirs) & is_least(Then, Theirs) & .count(would_take(Then, Theirs), Takers)) {
         tom.ascribe(believes(Other, enough(Theirs)), Takers / All);
      }
      .findall(option(5 + (Value - 5) * Chance, Share),
               tom.believes(Other, enough(Left), Chance) & rest(Left, Share) &
               my_value(Share, Value),
               Options);
      .max([option(5, nothing) | Options], option(Hope, Best));
      !settle_for(Hope, Best).

// Some mind would take it, and with any pack less, fewer would.
is_least(Round, Share) :-
   .count(would_take(Round, Share), Takers) & Takers > 0 &
   not (place(Item, _) & added(Item, -1, Share, Less) & .count(would_take(Round, Less), Takers)).

added(food, By, [F, W, X], [F + By, W, X]) :- packs(F + By).
added(water, By, [F, W, X], [F, W + By, X]) :- packs(W + By).
added(firewood, By, [F, W, X], [F, W, X + By]) :- packs(X + By).

would_take(Round, Share) :-
   misfits(0) & may_be(Kind, Order) & points(Order, Points) & worth(Points, Share, Value) &
   limit_if(Kind, Points, Round, Share, Limit) & Value >= Limit.
// One who is of no kind that I know is taken to want what it last asked for, or else half.
would_take(_, Share) :-
   not misfits(0) & may_be(_, Order) & points(Order, Points) & worth(Points, Share, Value) &
   last_demand(Points, Least) & Value >= Least.

last_demand(Points, Value) :-
   other(Other) & tom.believes([], keeps(Other, Share)) & worth(Points, Share, Value).
last_demand(_, 18) :- not demanded(_, _).

+!settle_for(Least, _) : offered(Share) & my_value(Share, Value) & Value >= Least <- play(accept).
+!settle_for(_, nothing) <- play(walk_away).
+!settle_for(_, Instead) <- !propose(Instead).

// ---- With no ToM: the best line that a search found against the five kinds, by offers left

+!follow_the_line(5) <- !keep([2, 2, 2], 30).
+!follow_the_line(4) <- !keep([3, 2, 0], 30).
+!follow_the_line(3) : my_order([Most | _]) <- play(claim(Most)).
+!follow_the_line(2) <- !keep([1, 2, 3], 30).
+!follow_the_line(1) <- play(ask).
+!follow_the_line(0) : last_left(Share) & ranked(Share, Left) & reply(Left, Counts)
   <- !keep(Counts, 30).
+!follow_the_line(0) <- !keep([3, 1, 0], 18).
+!follow_the_line(_) <- !settle_for(6, nothing).

// What the other's latest offer leaves me, and the last offer that has paid best after it.
reply([0, 0, 3], [3, 0, 0]). reply([0, 1, 2], [2, 3, 0]). reply([0, 1, 3], [3, 0, 1]).
reply([0, 2, 1], [2, 1, 2]). reply([0, 3, 0], [1, 3, 0]). reply([0, 3, 1], [1, 3, 1]).
reply([1, 0, 2], [3, 2, 0]). reply([1, 0, 3], [3, 0, 2]). reply([1, 1, 1], [3, 1, 0]).
reply([1, 2, 0], [2, 3, 0]). reply([1, 3, 0], [3, 2, 0]). reply([2, 0, 1], [3, 0, 2]).
reply([2, 0, 2], [3, 1, 2]). reply([2, 1, 0], [3, 2, 0]). reply([2, 2, 0], [3, 3, 0]).
reply([3, 0, 0], [3, 1, 0]). reply([3, 0, 1], [3, 1, 1]). reply([3, 1, 0], [3, 2, 0]).

last_left(Share) :- other(Other) & tom.believes([], keeps(Other, Theirs)) & rest(Theirs, Share).

// A share as packs of my first, second and third item.
ranked(Share, [X, Y, Z]) :-
   my_order([A, B, C]) & count(A, Share, X) & count(B, Share, Y) & count(C, Share, Z).

+!keep(Counts, Least) : share(Share) & ranked(Share, Counts) <- !settle_for(Least, Share).
