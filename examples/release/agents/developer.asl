!start.
+!start
    <- tom.enable;
       for (notices(Fact, Certainty, Hours)) { !!report(Fact, Certainty, Hours) }.

+!report(Fact, Certainty, Hours) : .my_name(Me)
    <- .wait(Hours * 3600000);
       .print("I think ", Fact);
       tom.ascribe(believes(Me, Fact), Certainty).

+to_share(Attitude) : play(Lead, lead, _) <- .send(Lead, share_tom, Attitude).

+!fix_bugs <- !work_on(fix_bugs).
+!write_notes <- !work_on(write_notes).

+!work_on(Task)
    <- if (days_for(Task, Days)) { .wait(Days * 86400000) };
       .print(Task, " is done").

{ include("$jacamo/templates/common-moise.asl") }
{ include("$moise/asl/org-obedient.asl") }
