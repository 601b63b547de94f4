// Refuses every call.
+cfp(Id, Task, Size)[source(A)] <- -cfp(Id, Task, Size)[source(A)]; .send(A, tell, refuse(Id)).
