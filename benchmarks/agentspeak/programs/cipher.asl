// Parses, checks and enciphers message lines with list and string actions. Bad lines go to failure plans.
{ include("rounds.asl") }
alphabet("abcdefghijklmnopqrstuvwxyz").
lines(["alice:3:Meet me at the old bridge", "bob:7:Bring the map and a lamp", "no separator here",
       "carol:many:The key is not a number", "dave:11:Room 101 is taken", "erin:19:Never odd or even",
       "mallory:5:Trust me", "frank:13:The quick brown fox jumps over the lazy dog", "grace:2:",
       "heidi:25:Pack my box with five dozen liquor jugs", "ivan:9:All quiet on the western front",
       "judy:4:Are you there?", "alice:21:Burn this letter after reading it"]).
banned(["mallory", "trudy"]).

+!work(post(Sent, Rejected, Distinct, Size)) <-
    .abolish(sent(_, _)); .abolish(rejected(_, _));
    ?lines(Lines);
    for (.member(Line, Lines)) { !handle(Line); }
    .count(sent(_, _), Sent); .count(rejected(_, _), Rejected);
    .findall(W, sent(_, Ws) & .member(W, Ws), Words);
    .union(Words, [], Set); .length(Set, Distinct);
    .sort(Set, Sorted); .reverse(Sorted, Reversed); !join(Reversed, Text); .length(Text, Size).

+!handle(Line) <-
    !split(Line, ":", Fields); Fields = [Who, KeyText, Body];
    ?banned(Banned); if (.member(Who, Banned)) { .fail; }
    .term2string(Key, KeyText); .number(Key);
    .lower_case(Body, Lower); !split(Lower, " ", Words);
    !encipher(Words, Key, Secret);
    !encipher(Secret, 26 - Key, Back); Back == Words;
    .upper_case(Who, Sender); +sent(Sender, Secret).
-!handle(Line)[error(E)] <- +rejected(Line, E).

+!split(S, Sep, [Head|Tail]) : .substring(Sep, S, At) <-
    .length(S, Len); !slice(S, 0, At, "", Head); !slice(S, At + 1, Len, "", Rest); !split(Rest, Sep, Tail).
+!split(S, _, [S]) : S \== "".

+!slice(_, From, To, Part, Part) : From >= To.
+!slice(S, From, To, Done, Part) <- .nth(From, S, C); .concat(Done, C, More); !slice(S, From + 1, To, More, Part).

+!encipher([], _, []).
+!encipher([W|Ws], Key, [C|Cs]) <- !word(W, 0, Key, "", C); !encipher(Ws, Key, Cs).

+!word(W, I, _, Done, Done) : .length(W, I).
+!word(W, I, Key, Done, Out) <-
    .nth(I, W, Char); !shift(Char, Key, New); .concat(Done, New, More); !word(W, I + 1, Key, More, Out).

+!shift(Char, Key, New) <- ?alphabet(A); .substring(Char, A, At); .nth((At + Key) mod 26, A, New).
-!shift(Char, _, Char) : .member(Char, ["?", "!", ",", "."]).
-!shift(_, _, _) <- .fail.

+!join([], "").
+!join([W|Ws], Text) <- !join(Ws, Rest); .concat(W, " ", Rest, Text).
