// Stands in for Moise's file of this name: the agent does what it is obliged to do, and ignores
// what it is merely permitted to do. A plan that is written above the include takes precedence.

+obligation(Me, _, committed(Me, Mission, Scheme), _)[workspace(_, Place)] : .my_name(Me) <-
    .print("I am obliged to commit to ", Mission, " on ", Scheme, "... doing so");
    commitMission(Mission)[artifact_name(Scheme), wid(Place)].

+obligation(Me, _, Aim, _)[artifact_id(Board), norm(_, Values)]
    : .my_name(Me) & (Aim = done(Scheme, Goal, Me) | Aim = satisfied(Scheme, Goal)) <-
    .member(["M", Mission], Values);
    !fulfill_obligation(Scheme, Goal, Board, Mission).

+obligation(Me, _, Aim, _) : .my_name(Me) <-
    .print("I am obliged to ", Aim, ", but I don't know what to do!").

+!fulfill_obligation(Scheme, Goal, Board, _) <-
    !Goal[scheme(Scheme)];
    goalAchieved(Goal)[artifact_id(Board)].

-obligation(Me, _, Aim, _)
    : .my_name(Me) & (Aim = done(Scheme, Goal, Me) | Aim = satisfied(Scheme, Goal))
    & moise.may_pursue(Aim, Goal) & .intend(Goal) <-
    .print("I am not obliged to achieve ", Goal, " for scheme ", Scheme,
           " anymore, dropping the intention.");
    .drop_intention(Goal[scheme(Scheme)]).
