// One player of the bombs game. Messages come a round late, so it first works out, from what it
// thinks each earlier player believes, what that player has just done. Then it picks its own job.
// A View is a point of view for tom.believes: [] is my own, and [alpha] is alpha's as I picture it.

{ include("player.asl") }

!start.
+!start <- tom.trust(rule(trusts)).

// Sequences only shrink, so a longer one is old news. Nor do I believe again what I saw was false.
trusts(Listener, Speaker, Fact) :- not refuted(Speaker, Fact) & not old_news(Listener, Fact).

old_news(Listener, sequence(Room, Told)) :-
   tom.believes(Listener, sequence(Room, Known)) & .length(Known) < .length(Told).
old_news(Listener, bomb(Room, armed)) :- tom.believes(Listener, bomb(Room, defused)).

+heard(Mate, sequence(Room, Told)) <- +claimed(Mate, Room, Told).
+witnessed(sequence(Room, Seen), _)
   <- +checked(Room);
      for (claimed(Mate, Room, Told) & not .suffix(Seen, Told)) {
         +refuted(Mate, sequence(Room, Told));
      }.

+turn(_) : .my_name(Me) & players(All)
   <- .abolish(foreseen(_, _, _));
      !foresee(All);
      !choose([], Me, Goal, Action);
      .findall(Fact, worth_saying(Action, Fact), News);
      -+my_goal(Goal);
      if (Action = move(Room)) { !moved(Me, Room); }
      play(Action, [goal(Me, Goal) | News]).

+!foresee([Mate | Later]) : not no_tom & mate(Mate) & heard_from(Mate)
   <- !choose([Mate], Mate, Goal, Action);
      .assertz(foreseen(Mate, Goal, Action));
      !foresee(Later).
+!foresee([Mate | Later]) : mate(Mate) <- !foresee(Later).
+!foresee(_).

// A mate who never says where it is going is not playing my way.
heard_from(Mate) :- round(1) | said(Mate, _).

// ---- What a player does, given its view

+!choose(View, Who, Goal, Action)
   <- ?was_at(Who, Here);
      .findall(bound(Mate, Room), heading(Who, Mate, Room), Others);
      .findall(job(Cost, Room, Left),
               place(Room) & left(View, Room, Left) & cost(Who, Here, Others, Room, Left, Cost),
               Jobs);
      if (.min(Jobs, job(_, Goal, Left))) {
         !act(Who, Here, Goal, Left, Action);
      } else {
         Goal = Here; Action = wait;
      }.

// Where each player stood before this round. It chose from there, wherever I see it now.
+witnessed(at(Mate, Room), _) : round(1) & not was_at(Mate, _) <- +was_at(Mate, Room).
+heard(Mate, at(Mate, Room)) <- !moved(Mate, Room).
+!moved(Who, Room) : round(Round)
   <- .abolish(was_at(Who, _)); +was_at(Who, Room); +came(Who, Round).

// Where the others are going. Of two who chose one room only one gives way, or both would leave it.
heading(Who, Mate, Room) :- foreseen(Mate, Room, _) & Mate \== Who.
heading(Who, Mate, Room) :-
   players(All) & .member(Mate, All) & Mate \== Who & not foreseen(Mate, _, _) &
   said(Mate, Room) & not comes_first(Who, Mate, Room).

comes_first(Who, Mate, Room) :-
   Who < Mate & said(Who, Room) & (was_at(Who, Room) | not was_at(Mate, Room)).

said(Me, Room) :- .my_name(Me) & my_goal(Room).
said(Mate, Room) :- mate(Mate) & tom.believes([], goal(Mate, Room)).

// The colours left in a room, after the cuts that I foresee, or unknown.
left(View, Room, Left) :- known(View, Room, Known) &
   .findall(Colour, foreseen(_, Room, cut(Colour)), Cuts) & after(Cuts, Known, Left).
left(View, Room, unknown) :- not known(View, Room, _).

known(View, Room, Known) :- tom.believes(View, sequence(Room, Known)).

after([], Left, Left).
after([Colour | Cuts], [Colour | Rest], Left) :- after(Cuts, Rest, Left).
after([Colour | Cuts], Known, Left) :- not Known = [Colour | _] & after(Cuts, Known, Left).

// A job costs its distance in moves, plus more the less use the player would be there.
cost(Who, Here, Others, Room, Left, Moves + Extra + Taste) :-
   .findall(Mate, .member(bound(Mate, Room), Others), Crew) &
   use(Who, Room, Crew, Left, Use) & way(Here, Room, Moves, _) &
   extra(Use, Moves, Extra) & taste(Who, Room, Taste).

use(_, _, [], unknown, explore).
use(_, _, [_ | _], unknown, stand_by).
use(_, Room, _, _, make_sure) :- not checked(Room).
use(Who, _, Crew, [Next | Rest], cut) :- cutter(Who, Next) & not all_cut(Crew, [Next | Rest]).
use(Who, _, Crew, [Next | Rest], spare) :- cutter(Who, Next) & all_cut(Crew, [Next | Rest]).
use(Who, _, Crew, [Next | Rest], Use) :-
   not cutter(Who, Next) & Rest \== [] & follow(Crew, [Next | Rest], Use).

follow(Crew, Left, spare) :- all_cut(Crew, Left).
follow(Crew, [Next | Rest], cut) :- can_cut(Crew, Next) & not all_cut(Crew, Rest).
follow(Crew, [Next | _], stand_by) :- not can_cut(Crew, Next).

can_cut([Mate | Crew], Colour) :- cutter(Mate, Colour) | can_cut(Crew, Colour).
all_cut(Crew, Left) :- not (.member(Colour, Left) & not can_cut(Crew, Colour)).

extra(explore, _, 0).
extra(cut, _, 0.2).
extra(stand_by, _, 3).
extra(spare, 0, 2.5).
extra(spare, Moves, 5) :- Moves > 0.
extra(make_sure, _, math.max(0.5, 18 - Round)) :- round(Round).  // a long game means a false claim

// Between equal jobs each player leans another way, so that two seldom take the same.
taste(alpha, Room, ((Room + 4) mod 9) / 100).
taste(bravo, Room, Room / 100).
taste(charlie, Room, (8 - Room) / 100).

// A wrong cut shows as much as inspecting does, so it is worth a try, unless it must fail.
+!act(_, Here, Goal, _, move(Next)) : Here \== Goal & way(Here, Goal, _, Next).
+!act(Who, _, _, [Next | _], cut(Next)) : cutter(Who, Next).
+!act(Who, Here, _, [Next | Rest], cut(Colour))
   : may_have_cut(Who, Here, Next) & .member(Colour, Rest) & cutter(Who, Colour).
+!act(_, _, _, [_ | _], inspect).
+!act(Who, _, _, _, cut(Colour)) : cutter(Who, Colour).

// A later player who has only just come has had no turn here.
may_have_cut(Who, Here, Colour) :-
   was_at(Mate, Here) & cutter(Mate, Colour) & not (Mate > Who & round(Round) & came(Mate, Round)).

// ---- What I say: where I will be, what my cut will leave, and what a mate lacks

worth_saying(move(Room), at(Me, Room)) :- .my_name(Me).
worth_saying(Action, sequence(Room, Rest)) :- sure_cut(Action, Room, Rest).
worth_saying(Action, sequence(Room, Left)) :-
   known([], Room, Left) & not sure_cut(Action, Room, _) & not all_know(sequence(Room, Left)).

sure_cut(cut(Colour), Room, Rest) :-
   .my_name(Me) & was_at(Me, Room) & known([], Room, [Colour | Rest]).

all_know(Fact) :- not no_tom & not (mate(Mate) & tom.lacks(Mate, Fact)).
