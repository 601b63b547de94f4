// Splits a text into words, counts them in beliefs, and finds the most frequent.
{ include("rounds.asl") }
text("the cat sat on the mat and the dog sat on the log while a bird sang to the cat ").

+!work([Top, Distinct]) : text(Text) <-
    .abolish(seen(_, _));
    for (.range(_, 1, 40)) { !split(Text, Words); for (.member(Word, Words)) { !tally(Word) } };
    .findall(count(N, Word), seen(Word, N), Counts); .length(Counts, Distinct);
    .sort(Counts, Sorted); .reverse(Sorted, [count(Top, _)|_]).

+!split(Text, [Word|Words]) : .substring(" ", Text, At) <-
    .length(Text, Length);
    .delete(At, Length, Text, Word); .delete(0, At + 1, Text, Rest);
    !split(Rest, Words).
+!split(_, []).

+!tally(Word) : seen(Word, N) <- -seen(Word, N); +seen(Word, N + 1).
+!tally(Word) <- +seen(Word, 1).
