// Asking for a check-in. Whether to ask rests on the person's schedule and on whether they answer,
// and never on the estimate: whoever carries a reminder must learn nothing from it.

reported_within(Seconds) :- me(Me) & mine(_, Fact, Denial) & .member(Side, [Fact, Denial])
    & tom.latest(believes(Me, Side), Age) & Age <= Seconds.

// How many asks in a row have had no answer.
ignored(0) :- unanswered(_, At) & reported_within((system.time - At) / 1000).
ignored(N) :- unanswered(N, _).
ignored(0).

// Backing off: so many turns are let pass before the next ask.
patience(Ignored, 0) :- Ignored < 2.
patience(Ignored, 1) :- Ignored < 4.
patience(Ignored, 3) :- Ignored < 6.
patience(_, 7).

@due[atomic]
+check_in_due(Today, Last)
    <- ?ignored(Ignored); ?patience(Ignored, Turns);
       if (passed(Passed)) { true } else { Passed = 0 };
       if (reported_within(Today)) { !start_afresh }
       elif (Passed < Turns) { -+passed(Passed + 1)[stored] }
       elif (Last == undelivered) { !ask_for_check_in(Ignored) }
       else { !ask_for_check_in(Ignored + 1) }.

+!ask_for_check_in(Unanswered)
    <- !start_afresh; +unanswered(Unanswered, system.time)[stored];
       ?rating_question(Words); notify_quietly(asked_today, Words); remind.

+!start_afresh <- .abolish(unanswered(_, _)); .abolish(passed(_)); withdraw_notices(asked_today).

+rescheduled <- !start_afresh.

/* The person's wishes */

+!on(routine([])) <- routine_words([], Words); say(Words).
+!on(routine(Changes)) : turn(T)
    <- reschedule(Changes); -+rescheduled_in(T); routine_words([], Words); say("Done."); say(Words).
+!on(guess(routine(Changes), _)) <- +>to_ask(reschedule(Changes)).
+!on(routine_unclear)
    <- say("I can remind you to check in on days of the week, at one time. Try \"remind me on Mondays at 9\", \"pause for two weeks\" or \"stop reminders\".").

just_rescheduled :- turn(T) & rescheduled_in(T - 1) & not replying_to(_).
+!on(undo) : just_rescheduled <- undo_reschedule; routine_words([], Words); say("Done."); say(Words).
+!on(guess(undo, _)) : just_rescheduled <- !on(undo).

+!put(reschedule(Changes)) <- routine_words(Changes, Words); ask_yes_no(text("Shall I change it to this? {0}", Words)).
+!agreed(reschedule(Changes)) <- !on(routine(Changes)).
+!declined(reschedule(_)) <- say("All right, it stands.").
