// School arithmetic in while, for and if: primes, greatest common divisors, a loan and an integral.
{ include("rounds.asl") }
+!work([Primes, Gcds, Months, Area]) <-
    !primes(300, Primes); !gcds(20, Gcds); !loan(20000, 0.004, 190, Months); !integrate(400, Area).

+!primes(Max, Count) <-
    -+found(0);
    for (.range(N, 2, Max)) {
        -+divisor(2);
        while (divisor(D) & D * D <= N & N mod D \== 0) { -+divisor(D + 1); }
        ?divisor(Last);
        if (Last * Last > N) { ?found(F); -+found(F + 1); }
    }
    ?found(Count).

+!gcds(Max, Sum) <-
    -+sum(0);
    for (.range(I, 1, Max)) {
        for (.range(J, 1, I)) {
            -+pair(I * 6, J * 4);
            while (pair(A, B) & B > 0) { -+pair(B, A mod B); }
            ?pair(G, _); ?sum(S); -+sum(S + G);
        }
    }
    ?sum(Sum).

+!loan(Amount, Rate, Payment, Months) <-
    -+debt(Amount, 0);
    while (debt(D, M) & D > 0) {
        Interest = math.round(D * Rate * 100) / 100;
        if (M mod 12 == 11) { Pay = 2 * Payment; } elif (M < 3) { Pay = Payment / 2; } else { Pay = Payment; }
        -+debt(D + Interest - Pay, M + 1);
    }
    ?debt(_, Months).

+!integrate(Steps, Area) <-
    -+area(0); H = 1 / Steps;
    for (.range(K, 0, Steps - 1)) {
        X = (K + 0.5) * H; ?area(A); -+area(A + H * math.sqrt(1 - X ** 2));
    }
    ?area(Quarter); Area = math.floor(Quarter * 4 * 10000).
