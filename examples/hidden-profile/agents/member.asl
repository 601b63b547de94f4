// A member of the committee. With ToM it tells what the others lack. With no_tom it remembers all
// that it was given and told, but not who else knows it, and must guess what is worth a turn.

candidate(ada). candidate(ben). candidate(cal).

+witnessed(told(Who, Skill, Source, _), _) <- +told(Who, Skill, Source, .count(told(_, _, _, _))).

// good is each good report that I know of, and goods their number on a skill.
+turn(Round)
   <- for (tom.believes([], report(Who, Skill, Source, good)) & not good(Who, Skill, Source)) {
         +good(Who, Skill, Source);
         .abolish(goods(Who, Skill, _));
         +goods(Who, Skill, .count(good(Who, Skill, _)));
         if (not no_tom & is_rare(Who, Skill, Source)) { +rare(Who, Skill, Source); }
      }
      if (last_round(Round)) { !vote; } else { !speak; }.

skills(Who, .count(goods(Who, _, 2))).

is_rare(Who, Skill, Source) :- told(Who, Skill, Source, _) | is_news(Who, Skill, Source).
is_news(Who, Skill, Source) :- players(All) &
   .count(.member(Mate, All) & tom.lacks(Mate, report(Who, Skill, Source, good))) > 0.

// ---- Speaking

+!speak
   <- my_actions(Actions);
      for (no_tom & .member(tell(Who, Skill, _), Actions)) { +given(Who, Skill); }
      .findall(option(Worth + math.random(0.1), tell(Who, Skill, Source)),
               .member(tell(Who, Skill, Source), Actions) & worth(Who, Skill, Source, Worth),
               Options);
      if (.max(Options, option(_, Best))) { !share(Best); } else { play(wait); }.

+!share(Telling) <- play(Telling).

// Only a good report that a mate lacks: first one that settles a skill, then one on whoever has
// most of such rare reports.
worth(Who, Skill, Source, 50 * Goods + Rare) :-
   rare(Who, Skill, Source) & is_news(Who, Skill, Source) & goods(Who, Skill, Goods) &
   Rare = .count(rare(Who, _, _)).

// First the report that confirms one just told; then a lone one, on whoever has most of those.
worth(Who, Skill, Source, 100) :-
   no_tom & goods(Who, Skill, 2) & not told(Who, Skill, Source, _) & told(Who, Skill, _, _).
worth(Who, Skill, Source, Untold) :-
   no_tom & goods(Who, Skill, 1) & not told(Who, Skill, Source, _) &
   Untold = .count(goods(Who, Other, 1) & not told(Who, Other, _, _)).

// ---- Voting

+!vote
   <- .findall(option(Merit, Who), candidate(Who) & merit(Who, Merit), Options);
      .max(Options, option(_, Best));
      !back(Best).

+!back(Who) <- play(vote(Who)).

// A mate may hold the pair of a rare report, unless all have heard it and since let a turn go by.
merit(Who, Skills + 0.2 * Lone - 0.8 * Refuted) :-
   not no_tom & skills(Who, Skills) & Turns = .count(told(_, _, _, _)) &
   Lone = .count(rare(Who, Skill, _) & goods(Who, Skill, 1)) &
   Refuted = .count(told(Who, Other, _, Turn) & goods(Who, Other, 1) & Turn < Turns - 3).

// A lone report that was new to me, and that nobody confirmed, counts a little against.
merit(Who, Skills - Unconfirmed / 4 + Lone / 75) :-
   no_tom & skills(Who, Skills) & Lone = .count(goods(Who, Skill, 1) & given(Who, Skill)) &
   Unconfirmed = .count(goods(Who, Other, 1) & not given(Who, Other)).
