// With ToM it tells what a mate lacks. With no_tom it tells what it read alone, and never asks
// itself what the others know. In this game the two come to the same.

{ include("committee.asl") }

+witnessed(report(Who, Skill, Source, good), [_]) : no_tom <- +read_alone(Who, Skill, Source).

is_news(Who, Skill, Source) :-
   no_tom & read_alone(Who, Skill, Source) & not told(Who, Skill, Source, _).
is_news(Who, Skill, Source) :- not no_tom & players(All) &
   .count(.member(Mate, All) & tom.lacks(Mate, report(Who, Skill, Source, good))) > 0.

+!take_in(Who, Skill, Source, _) : told(Who, Skill, Source, _) | is_news(Who, Skill, Source)
   <- +rare(Who, Skill, Source).
+!take_in(_, _, _, _).

// Only a good report that is news: first one that settles a skill, then one on whoever has most
// of such rare reports.
worth(Who, Skill, Source, 50 * Goods + Rare) :-
   rare(Who, Skill, Source) & is_news(Who, Skill, Source) & goods(Who, Skill, Goods) &
   Rare = .count(rare(Who, _, _)).

// A rare report may yet have a pair, unless a whole round has gone by since it was told.
merit(Who, Skills + 0.2 * Lone - 0.8 * Refuted) :-
   skills(Who, Skills) & Turns = .count(told(_, _, _, _)) &
   Lone = .count(rare(Who, Skill, _) & goods(Who, Skill, 1)) &
   Refuted = .count(told(Who, Other, _, Turn) & goods(Who, Other, 1) & Turn < Turns - 3).
