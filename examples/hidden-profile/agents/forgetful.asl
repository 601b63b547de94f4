// A member who remembers all that it was given and told, but not which reports it read alone,
// and must guess what is worth a turn.

{ include("committee.asl") }

+!take_in(Who, Skill, Source, Actions)
   <- if (.member(tell(Who, Skill, Source), Actions)) { +given(Who, Skill); }.

// First the report that confirms one just told; then a lone one, on whoever has most of those.
worth(Who, Skill, Source, 100) :-
   goods(Who, Skill, 2) & not told(Who, Skill, Source, _) & told(Who, Skill, _, _).
worth(Who, Skill, Source, Untold) :-
   goods(Who, Skill, 1) & not told(Who, Skill, Source, _) &
   Untold = .count(goods(Who, Other, 1) & not told(Who, Other, _, _)).

// A lone report that was new to me, and that nobody confirmed, counts a little against.
merit(Who, Skills - Unconfirmed / 4 + Lone / 75) :-
   skills(Who, Skills) & Lone = .count(goods(Who, Skill, 1) & given(Who, Skill)) &
   Unconfirmed = .count(goods(Who, Other, 1) & not given(Who, Other)).
