// The staff directory. Some answers are facts, some come from rules and some from a test-goal plan.
employee(ada, sales, 5). phone(ada, 4100).
employee(ben, legal, 5). reports_to(ben, ada). phone(ben, 4107).
employee(cat, research, 5). reports_to(cat, ada). phone(cat, 4114).
employee(dan, support, 5). reports_to(dan, ada).
employee(eve, finance, 5). reports_to(eve, ben). phone(eve, 4128).
employee(fay, sales, 5). reports_to(fay, ben). phone(fay, 4135).
employee(gus, legal, 4). reports_to(gus, ben). phone(gus, 4142).
employee(hal, research, 4). reports_to(hal, cat).
employee(ida, support, 4). reports_to(ida, cat). phone(ida, 4156).
employee(jon, finance, 4). reports_to(jon, cat). phone(jon, 4163).
employee(kim, sales, 4). reports_to(kim, dan). phone(kim, 4170).
employee(lee, legal, 4). reports_to(lee, dan).
employee(max, research, 3). reports_to(max, dan). phone(max, 4184).
employee(ned, support, 3). reports_to(ned, eve). phone(ned, 4191).
employee(oli, finance, 3). reports_to(oli, eve). phone(oli, 4198).
employee(pam, sales, 3). reports_to(pam, eve).
employee(quin, legal, 3). reports_to(quin, fay). phone(quin, 4212).
employee(ray, research, 3). reports_to(ray, fay). phone(ray, 4219).
employee(sue, support, 2). reports_to(sue, fay). phone(sue, 4226).
employee(tom, finance, 2). reports_to(tom, gus).
employee(uma, sales, 2). reports_to(uma, gus). phone(uma, 4240).
employee(vic, legal, 2). reports_to(vic, gus). phone(vic, 4247).
employee(wes, research, 2). reports_to(wes, hal). phone(wes, 4254).
employee(xia, support, 2). reports_to(xia, hal).
employee(yan, finance, 1). reports_to(yan, hal). phone(yan, 4268).
employee(zoe, sales, 1). reports_to(zoe, ida). phone(zoe, 4275).
employee(abe, legal, 1). reports_to(abe, ida). phone(abe, 4282).
employee(bea, research, 1). reports_to(bea, ida).
employee(cal, support, 1). reports_to(cal, jon). phone(cal, 4296).
employee(dot, finance, 1). reports_to(dot, jon). phone(dot, 4303).

works_in(Who, D) :- employee(Who, D, _).
above(B, Who) :- reports_to(Who, B).
above(B, Who) :- reports_to(Who, M) & above(B, M).

+?salary(Who, S) : employee(Who, _, Grade) <- .count(reports_to(_, Who), Team); S = 2000 + 450 * Grade + 100 * Team.
