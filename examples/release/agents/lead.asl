!start.
+!start <- tom.enable([fusion(robust)]).

// The scheme's owner may commit others, and release them.
+!assign(Who, Mission) <- admCommand(commitMission(Who, Mission))[artifact_name(v2)].

not_begun(Mission) :- mission_goal(Mission, Goal) & goalState(_, Goal, _, _, waiting).
free(Who) :- play(Who, developer, _) & not commitment(Who, _, _).

// The theory of mind fuses what the colleagues believe into one conclusion.
+overloaded(Who)[certainty(C), source(dtom)]
    : C > 0.5 & commitment(Who, Mission, _) & not_begun(Mission) & free(Other)
    <- .print("I believe that ", Who, " is overloaded, so ", Other, " takes over the ", Mission);
       admCommand(leaveMission(Who, Mission))[artifact_name(v2)];
       !assign(Other, Mission).

+overloaded(Who)[source(dtom)] <- .print(Who, " may be overloaded; I will wait and see").

+!publish <- .print("published").

{ include("$jacamo/templates/common-moise.asl") }
{ include("$moise/asl/org-obedient.asl") }
{ include("$moise/asl/org-rules.asl") }
