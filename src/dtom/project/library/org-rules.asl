// Stands in for Moise's file of this name: questions about the specification of an organisation
// whose OrgBoard the agent observes.

role(Role, Ancestors) :- listed_role(role(Role, _, Ancestors, _, _, _, _)).

role_cardinality(Role, Min, Max) :- listed_role(role(Role, _, _, Min, Max, _, _)).

mission_goal(Mission, Goal) :-
    listed_mission(_, mission(Mission, _, _, Goals, _)) & .member(Goal, Goals).

// A norm names its mission as scheme.mission.
role_mission(Role, Scheme, Mission) :-
    role(Role, Ancestors) & .member(Bearer, [Role | Ancestors]) &
    specification(os(_, _, _, Norms)) & .member(norm(_, Bearer, _, Named), Norms) &
    listed_mission(Scheme, mission(Mission, _, _, _, _)) &
    .concat(Scheme, ".", Mission, Text) & .term2string(Named, Text).

listed_role(Entry) :- specification(os(_, Root, _, _)) & role_within(Root, Entry).

role_within(group_specification(_, Roles, Subgroups, _), Entry) :-
    .member(Entry, Roles) | (.member(subgroup(_, _, Inner), Subgroups) & role_within(Inner, Entry)).

listed_mission(Scheme, Entry) :-
    specification(os(_, _, Schemes, _)) &
    .member(scheme_specification(Scheme, _, Missions, _), Schemes) & .member(Entry, Missions).
