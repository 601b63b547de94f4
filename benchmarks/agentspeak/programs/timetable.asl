// A timetable: lessons are placed by constraints on beliefs, and moved when a room closes.
{ include("rounds.asl") }
room(hall, 60). room(lab, 25). room(studio, 15).
teacher(0, ada). teacher(1, bo). teacher(2, cy). teacher(3, di).
slot(Day, Hour) :- .member(Day, [mon, tue, wed, thu, fri]) & .range(Hour, 9, 12).
is_free(Teacher, Room, Day, Hour) :-
    not closed(Room) & not lesson(_, _, Room, Day, Hour) & not lesson(_, Teacher, _, Day, Hour).

+!work([Placed, Left]) <-
    .abolish(lesson(_, _, _, _, _)); .abolish(size(_, _)); .abolish(unplaced(_)); -closed(_);
    for (.range(Course, 1, 45)) {
        ?teacher(Course mod 4, Teacher); +size(Course, 8 + (Course * 13) mod 30);
        !place(Course, Teacher);
    };
    +closed(lab);
    .count(lesson(_, _, _, _, _), Placed); .count(unplaced(_), Left).

+!place(Course, Teacher)
    : size(Course, Size) & slot(Day, Hour) & room(Room, Seats) & Seats >= Size
        & is_free(Teacher, Room, Day, Hour)
    <- +lesson(Course, Teacher, Room, Day, Hour).
+!place(Course, _) <- +unplaced(Course).

+closed(Room) <-
    .setof(taught(Course, Teacher), lesson(Course, Teacher, Room, _, _), Moved);
    for (.member(taught(Course, Teacher), Moved)) {
        -lesson(Course, _, _, _, _); !place(Course, Teacher);
    }.
