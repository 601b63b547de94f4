// With ToM an adviser tells what the chair lacks.

+turn(_) : not no_tom & chair(Chair) & tom.lacks(Chair, report(Who, Skill, Source, good))
   <- !share(Who, Skill, Source).

// Without, it keeps no record of who knows what, and follows the best convention that a search
// found. Among equals, lee and mia take the last skill in the alphabet, and ned takes the first.

+turn(_) : no_tom & not .my_name(ned) &
           .findall(option(Worth, Skill, Who, Source), worth(Who, Skill, Source, Worth), Options) &
           .max(Options, option(_, Skill, Who, Source))
   <- !share(Who, Skill, Source).
+turn(_) : no_tom &
           .findall(option(-Worth, Skill, Who, Source), worth(Who, Skill, Source, Worth), Options) &
           .min(Options, option(_, Skill, Who, Source))
   <- !share(Who, Skill, Source).

+turn(_) <- play(wait).

+!share(Who, Skill, Source) <- play(tell(Who, Skill, Source)).

+witnessed(report(Who, Skill, Source, good), [_, _]) : no_tom <- +rare(Who, Skill, Source).
+witnessed(told(Who, Skill, Source, _), _) : no_tom <- +told(Who, Skill, Source).

// Of the untold reports that just two read: first one that completes a skill just mentioned; then,
// for ned, one on a candidate of whom it heard something new; then one on my own candidate.
worth(Who, Skill, Source, 10 * Completes + 2 * Heard + Mine) :-
   rare(Who, Skill, Source) & not told(Who, Skill, Source) & .my_name(Me) &
   Completes = .count(told(Who, Skill, _)) & Mine = .count(covers(Me, Who)) &
   Heard = .count(Me == ned & told(Who, Other, From) & not rare(Who, Other, From)).

covers(lee, ada). covers(mia, ben). covers(ned, cal).
