// The cannon game: finds the angle for each target by bisection, simulating flight with drag.
{ include("rounds.asl") }
gravity(9.81). drag(0.002). muzzle_speed(70). step(0.25).
targets([90, 140, 185, 230, 260]).

radians(Degrees, R) :- R = Degrees * math.pi / 180.

+!work([Angles, Mean, Shots]) <-
    .abolish(aim(_, _)); -+shots(0); ?targets(Targets);
    for (.member(T, Targets)) { !aim(T, 0, 42, A); +aim(T, math.round(A * 10)) };
    .findall(A, aim(_, A), Found); .sort(Found, Angles);
    Mean = math.floor(math.average(Angles)); ?shots(Shots).

+!aim(_, Low, High, (Low + High) / 2) : High - Low < 0.05.
+!aim(Target, Low, High, Angle) <-
    Mid = (Low + High) / 2;
    !fire(Mid, Range);
    if (math.abs(Range - Target) < 0.1) { Angle = Mid }
    elif (Range < Target) { !aim(Target, Mid, High, Angle) }
    else { !aim(Target, Low, Mid, Angle) }.

+!fire(Angle, Range) : muzzle_speed(V) & radians(Angle, R) & shots(N) <-
    -+shots(N + 1);
    !fly(0, 0, V * math.cos(R), V * math.sin(R), Range).

+!fly(X, Y, VX, VY, Range) : Y < 0 <- Range = X - Y * VX / VY.
+!fly(X, Y, VX, VY, Range) : gravity(G) & drag(K) & step(DT) <-
    Speed = math.sqrt(VX ** 2 + VY ** 2);
    NVX = VX - K * Speed * VX * DT;
    NVY = VY - (G + K * Speed * VY) * DT;
    !fly(X + NVX * DT, Y + NVY * DT, NVX, NVY, Range).
