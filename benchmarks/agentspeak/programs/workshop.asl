// Thirty intentions at once, with atomic plans, waits, and goals that are dropped.
{ include("rounds.asl") }
+!work(Made) <-
    -+made(0); .abolish(finished(_));
    for (.range(Job, 1, 30)) { !!watch(Job); !!job(Job, 20 + Job) };
    .wait(.count(finished(_), 30));
    ?made(Made).

+!job(Job, 0) <- .drop_desire(watch(Job)); +finished(Job).
+!job(Job, Left) <- !cut(Job, Left, Size); !record(Size); !job(Job, Left - 1).
+!cut(Job, Left, Size) : Left mod 2 == 0 <- Size = Job + Left.
+!cut(Job, _, Size) <- Half = Job div 2; Size = Half + 1.
@record[atomic]
+!record(Size) : made(Before) <- -+made(Before + Size).
+!watch(Job) <- .wait({+broken(Job)}); .print("job ", Job, " broke").
