"""A room with things in closed containers, and a window. The examples beside it share it."""

from dtom import Literal, OperationFailed, Scene, operation


class Room(Scene):
    single_valued = (("at", 2),)  # a thing is in one place at a time

    def __init__(self, *inside: str) -> None:
        self.inside = set(inside)
        self.at_window: set[str] = set()

    @operation
    def enter(self) -> None:
        self.leave()
        self.inside.add(str(self.caller))

    @operation
    def leave(self) -> None:
        self.inside.discard(str(self.caller))
        self.at_window.discard(str(self.caller))

    @operation
    def peek(self) -> None:
        """Go out, and watch through the window."""
        self.leave()
        self.at_window.add(str(self.caller))

    @operation
    def put(self, thing: Literal, place: Literal) -> None:
        if self.caller not in self.inside:
            raise OperationFailed(f"{self.caller} is not in the room")
        self.witness(Literal("at", (thing, place)), self.inside, hidden=self.at_window)
