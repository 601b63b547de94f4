// Stands in for JaCaMo's file of this name: a member of a group observes the group's schemes,
// and the boards that hold the duties to commit to their missions.

@observe_my_schemes[atomic]
+schemes(_)[artifact_id(Group)] <-
    unseenSchemeBoards(Boards)[artifact_id(Group)];
    for (.member(Board, Boards)) { focus(Board) }.
