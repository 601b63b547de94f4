// An organisation: a scheme is made, staffed, carried out and removed.
{ include("rounds.asl") }
{ include("journalist.asl") }
issue(0).

+!work(Pages) : issue(N) <-
    .wait(formationStatus(ok));
    -+issue(N + 1); .concat("issue", N, Text); .term2string(Issue, Text);
    createScheme(Issue, issue, Board); focus(Board);
    addScheme(Issue);
    .wait(goalState(Issue, published, _, _, satisfied));
    .count(page(Issue, _), Pages); .abolish(page(Issue, _));
    destroyScheme(Issue).
+!plan.
+!proofread[scheme(Issue)] <- .wait(.count(page(Issue, _), 3)).
+!print.
