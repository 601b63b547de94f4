// Checks sign-up forms and makes user names; bad forms are handled by failure plans.
{ include("rounds.asl") }
first_names(["Ana", "Bruno", "Chen", "Dora", "Emil", "Fatima", "Al", "Greta", "Hugo", "Ines", "Jomi", "Kofi"]).
last_names(["Silva", "Okafor", "Li", "Novak", "Smith", "Haddad", "Root", "Berg", "Moreau", "Tanaka"]).
domains(["@uni.edu", "@mail.org", ".nowhere", "@spam.biz", "@work.com"]).
passwords(["correct7horse", "abc1", "onlyletters", "Tr0ub4dor", "blue42sky", "pa55word9", "hunter2000"]).
banned("spam.biz").
reserved(["root", "admin"]).

pick(I, List, X) :- .nth(I mod .length(List), List, X).
has_digit(S) :- .member(D, ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"]) & .substring(D, S).

+!work([Accepted, First, Last, Reasons]) <-
    .abolish(account(_, _)); .abolish(rejected(_, _));
    ?first_names(Fs); ?last_names(Ls); ?domains(Ds); ?passwords(Ps);
    for (.range(I, 0, 99)) {
        ?pick(I, Fs, F); ?pick(I div 3, Ls, L); ?pick(I, Ds, D); ?pick(I, Ps, P);
        .concat(F, ".", L, D, Mail);
        !register(I, form(F, L, Mail, P))
    };
    .findall(U, account(U, _), Users); .length(Users, Accepted);
    .sort(Users, Sorted); .nth(0, Sorted, First); .reverse(Sorted, [Last|_]);
    .setof(R, rejected(_, R), Rs);
    .findall(n(R, N), .member(R, Rs) & .count(rejected(_, R), N), Reasons).

+!register(_, form(F, L, Mail, Password)) <-
    !check_mail(Mail); !check_password(Password);
    .lower_case(L, Surname); ?reserved(Reserved);
    if (.member(Surname, Reserved)) { .fail(reason(reserved_name)) };
    .nth(0, F, Letter); .lower_case(Letter, Initial); .concat(Initial, Surname, Base);
    !free_name(Base, 0, User);
    .lower_case(Mail, Address); +account(User, Address).
-!register(I, _)[reason(R)] <- +rejected(I, R).
-!register(I, _) <- +rejected(I, other).

+!check_mail(Mail) : .substring("@", Mail, At) <-
    .delete(0, At + 1, Mail, Domain);
    if (banned(Domain)) { .fail(reason(banned_domain)) }.
+!check_mail(_) <- .fail(reason(no_at_sign)).

+!check_password(P) : .length(P) < 8 <- .fail(reason(short_password)).
+!check_password(P) <- ?has_digit(P).

+!free_name(Base, 0, Base) : not account(Base, _).
+!free_name(Base, N, User) : N > 0 & .concat(Base, N, User) & not account(User, _).
+!free_name(Base, N, User) <- !free_name(Base, N + 1, User).
