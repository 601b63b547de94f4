rate(exempt, 0). rate(general, 8). rate(electronics, 14). rate(excise, 35).
treaty(norway). treaty(chile).

duty(Category, _, Value, 0) :- Value < 45 & Category \== excise.
duty(Category, Origin, Value, D) :- treaty(Origin) & rate(Category, R) & D = (Value * R) div 200.
duty(Category, _, Value, D) :- rate(Category, R) & D = 5 + (Value * R) div 100.

+!assess(Id, Category, Origin, Value, Desk) : duty(Category, Origin, Value, D) <- .send(Desk, tell, cleared(Id, D)).
