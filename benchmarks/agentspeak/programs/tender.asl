// A contract net as in the Jason book: one initiator, 20 participants, several calls at once.
{ include("rounds.asl") }
participants(20).
job(fix(computer), 3).  job(paint(fence), 5).  job(clean(office), 2).

all_proposals_received(Id) :-
    participants(NP) & .count(propose(Id, _)[source(_)], NO) & .count(refuse(Id)[source(_)], NR) & NP = NO + NR.
all_answered(Id, N) :- .count(closed(Id)[source(_)], N).

+!work(contracts(Calls, Total)) <-
    .abolish(contract(_, _, _)); .abolish(cnp_state(_, _));
    .findall(job(Task, Size), job(Task, Size), Jobs); .length(Jobs, Calls);
    for (.range(Id, 1, Calls)) { .nth(Id - 1, Jobs, job(T, S)); !!cnp(Id, T, S); }
    .wait(.count(cnp_state(_, finished), Calls));
    .findall(Price, contract(_, _, Price), Prices);
    Total = math.sum(Prices).

+!cnp(Id, Task, Size) <-
    +cnp_state(Id, propose);
    .broadcast(tell, cfp(Id, Task, Size));
    .wait(all_proposals_received(Id));
    -cnp_state(Id, propose); +cnp_state(Id, contract);
    !contract(Id);
    .abolish(propose(Id, _)); .abolish(refuse(Id)); .abolish(closed(Id));
    -cnp_state(Id, contract); +cnp_state(Id, finished).

+!contract(Id) : .findall(offer(O, A), propose(Id, O)[source(A)], Offers) & Offers \== [] <-
    .min(Offers, offer(Best, Winner));
    !announce_result(Id, Offers, Winner);
    .length(Offers, N);
    .wait(all_answered(Id, N));
    +contract(Id, Winner, Best).

+!announce_result(_, [], _).
+!announce_result(Id, [offer(_, Winner)|T], Winner) <-
    .send(Winner, tell, accept_proposal(Id)); !announce_result(Id, T, Winner).
+!announce_result(Id, [offer(_, Loser)|T], Winner) <-
    .send(Loser, tell, reject_proposal(Id)); !announce_result(Id, T, Winner).
