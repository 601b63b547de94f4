{ include("$jacamo/templates/common-cartago.asl") }
!labour.
+!labour <- in(job, N); out(result, N, N * N); !!labour.
