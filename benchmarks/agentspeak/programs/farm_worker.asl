+!run(Id, Task)[source(Master)] <- !compute(Task, Value); .send(Master, tell, result(Id, Value)).

+!compute(collatz(1), 0).
+!compute(collatz(N), S) : N mod 2 == 0 <- !compute(collatz(N div 2), R); S = R + 1.
+!compute(collatz(N), S) <- !compute(collatz(3 * N + 1), R); S = R + 1.
+!compute(divisors(N), C) <- .count(.range(D, 1, N) & N mod D == 0, C).
+!compute(digit_sum(N), N) : N < 10.
+!compute(digit_sum(N), S) <- !compute(digit_sum(N div 10), R); S = R + N mod 10.
