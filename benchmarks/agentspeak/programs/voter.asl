+poll(Poll, Candidates)[source(Chair)] : taste(T) <-
    .findall(rank((T * (I + 3) + Poll * I * I) mod 11, C), .nth(I, Candidates, C), Ranks);
    .sort(Ranks, Sorted);
    .findall(C, .member(rank(_, C), Sorted), Order);
    .send(Chair, tell, ballot(Poll, Order)).
