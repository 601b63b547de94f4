// Three clients question a staff directory with askOne and askAll.
{ include("rounds.asl") }
+!work(Totals) <-
    .abolish(report(_, _));
    .send(directory_client1, achieve, survey([sales, legal]));
    .send(directory_client2, achieve, survey([research, support]));
    .send(directory_client3, achieve, survey([finance, marketing]));
    .wait(.count(report(_, _), 3));
    .findall(Pay + Calls, report(Pay, Calls), Sums); .sort(Sums, Totals).
