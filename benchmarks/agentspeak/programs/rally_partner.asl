+ping(N)[source(A)] <- -ping(N)[source(A)]; .send(A, tell, pong(N)).
