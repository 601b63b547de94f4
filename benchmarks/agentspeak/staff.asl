{ include("$jacamo/templates/common-moise.asl") }
{ include("$moise/asl/org-obedient.asl") }
+!plan. +!research. +!photograph. +!write. +!proofread.
+!print <- .print(done).
