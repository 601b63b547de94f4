// A tuple space: a foreman puts out jobs, and four labourers take them.
{ include("rounds.asl") }
{ include("$jacamo/templates/common-cartago.asl") }
+!work(Sum) <-
    for (.range(N, 1, 20)) { out(job, N) };
    !collect(20, 0, Sum).
+!collect(0, Sum, Sum).
+!collect(N, Before, Sum) <- in(result, N, Square); !collect(N - 1, Before + Square, Sum).
