// The chair needs no ToM: it weighs what it has read and heard.

+witnessed(report(Who, Skill, Source, good), _) : not good(Who, Skill, Source)
   <- +good(Who, Skill, Source).

skills(Who, .count(good(Who, Skill, interview) & good(Who, Skill, referee))).

// I missed one report on each candidate. If I have heard it, and it added no skill, none will.
merit(Who, 2 * Skills - Reports) :- skills(Who, Skills) & Reports = .count(good(Who, _, _)).

// A tie goes to cal, of whom the advisers without ToM say least.
+turn(_)
   <- .findall(option(Merit, Who), candidate(Who) & merit(Who, Merit), Options);
      .max(Options, option(_, Best));
      !choose(Best).

+!choose(Who) <- play(hire(Who)).
