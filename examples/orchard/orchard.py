"""The environment of orchard.mas2j."""

from collections import deque
from random import Random

from dtom import Environment, GridWorldModel, Literal, Location

BARROW_AT = Location(0, 0)
SECONDS_A_STEP = 0.5


class Ground(GridWorldModel):
    APPLE = 8
    BARROW = 16

    def __init__(self, pickers: int, apples: int, random: Random) -> None:
        super().__init__(9, 7, pickers, random)
        self.add_wall(3, 0, 3, 4)
        self.add(self.BARROW, BARROW_AT)
        for picker in range(pickers):
            self.set_ag_pos(picker, BARROW_AT)
        for _ in range(apples):
            if cell := self.get_free_pos(self.OBSTACLE | self.BARROW | self.APPLE):
                self.add(self.APPLE, cell)

    def apples(self) -> list[Location]:
        cells = (Location(x, y) for x in range(self.width) for y in range(self.height))
        return [cell for cell in cells if self.has_object(self.APPLE, cell)]

    def next_cell(self, start: Location, goal: Location) -> Location | None:
        """On a shortest way round the obstacles, found by searching back from the goal."""
        frontier, seen = deque([goal]), {goal}
        while frontier:
            cell = frontier.popleft()
            if cell.distance(start) == 1:
                return cell
            for across, down in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                neighbour = Location(cell.x + across, cell.y + down)
                if neighbour not in seen and self.is_free_of_obstacle(neighbour):
                    seen.add(neighbour)
                    frontier.append(neighbour)
        return None


class Orchard(Environment):
    def init(self, args: list[str]) -> None:
        self.pickers = self.get_agents_names()
        self.ground = Ground(len(self.pickers), int(args[0]), self.random)
        self.carriers: set[str] = set()
        self.gathered = 0
        self.update_percepts()

    async def execute_action(self, agent: str, action: Literal) -> bool:
        await self.sleep(SECONDS_A_STEP)
        ground, picker = self.ground, self.pickers.index(agent)
        here = ground.ag_pos[picker]
        match action.functor, action.args:
            case "step_towards", (int(x), int(y)) if cell := ground.next_cell(here, Location(x, y)):
                ground.set_ag_pos(picker, cell)
            case "pick", () if ground.has_object(ground.APPLE, here) and agent not in self.carriers:
                ground.remove(ground.APPLE, here)
                self.carriers.add(agent)
            case "unload", () if here == BARROW_AT and agent in self.carriers:
                self.carriers.remove(agent)
                self.gathered += 1
            case _:
                return False
        self.update_percepts()
        return True

    def update_percepts(self) -> None:
        self.clear_all_percepts()
        self.add_percept(f"barrow({BARROW_AT})")
        for cell in self.ground.apples():
            self.add_percept(f"apple({cell})")
        for picker, place in zip(self.pickers, self.ground.ag_pos, strict=True):
            self.add_percept(picker, f"at({place})")
            if picker in self.carriers:
                self.add_percept(picker, "carrying")

    def stop(self) -> None:
        self.log(f"{self.gathered} apples in {self.now:g} seconds")
