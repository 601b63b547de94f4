{ include("$jacamo/templates/common-cartago.asl") }
{ include("$jacamo/templates/common-moise.asl") }

+obligation(Me, _, committed(Me, Mission, Issue), _) : .my_name(Me) <-
    commitMission(Mission)[artifact_name(Issue), wsp(paper)].
+obligation(Me, _, Aim, _)[artifact_id(Board)]
    : .my_name(Me) & (Aim = done(Issue, Goal, Me) | Aim = satisfied(Issue, Goal)) <-
    !Goal[scheme(Issue)]; goalAchieved(Goal)[artifact_id(Board)].

+!research.
+!write[scheme(Issue)] : .my_name(Me) <- .send(editor, tell, page(Issue, Me)).
+!photograph.
