// What every member of the committee does. Its own file says what is worth a turn, and a vote.

candidate(ada). candidate(ben). candidate(cal).

+witnessed(told(Who, Skill, Source, _), _) <- +told(Who, Skill, Source, .count(told(_, _, _, _))).

// good is each good report that I know of, and goods their number on a skill.
+turn(Round)
   <- my_actions(Actions);
      for (tom.believes([], report(Who, Skill, Source, good)) & not good(Who, Skill, Source)) {
         +good(Who, Skill, Source);
         .abolish(goods(Who, Skill, _));
         +goods(Who, Skill, .count(good(Who, Skill, _)));
         !take_in(Who, Skill, Source, Actions);
      }
      if (last_round(Round)) { !vote; } else { !speak(Actions); }.

skills(Who, .count(goods(Who, _, 2))).

+!speak(Actions)
   <- .findall(option(Worth + math.random(0.1), tell(Who, Skill, Source)),
               .member(tell(Who, Skill, Source), Actions) & worth(Who, Skill, Source, Worth),
               Options);
      if (.max(Options, option(_, Best))) { !share(Best); } else { play(wait); }.

+!share(Telling) <- play(Telling).

+!vote
   <- .findall(option(Merit, Who), candidate(Who) & merit(Who, Merit), Options);
      .max(Options, option(_, Best));
      !back(Best).

+!back(Who) <- play(vote(Who)).
