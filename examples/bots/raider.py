"""An Arena Hero bot that sends every fighter at the nearest hostile Core.

    hitsplat versus "A raid" "python3 raider.py" defend
"""

import json
import sys
from collections import deque

Cell = tuple[int, int]

STEPS = {"UP": (0, -1), "RIGHT": (1, 0), "DOWN": (0, 1), "LEFT": (-1, 0)}
VANGUARD_PRICE = 10


def cell_of(thing: dict) -> Cell:
    return tuple(thing["position"])


def neighbours(cell: Cell) -> list[tuple[str, Cell]]:
    return [(direction, (cell[0] + x, cell[1] + y)) for direction, (x, y) in STEPS.items()]


def attack(unit: dict, hostiles: list[dict], obstacles: set[Cell]) -> dict | None:
    """A Vanguard sweeps a neighbouring cell. A Ranger shoots up to three cells along a clear line."""
    x, y = cell_of(unit)
    for hostile in hostiles:
        dx, dy = hostile["position"][0] - x, hostile["position"][1] - y
        reach = max(abs(dx), abs(dy))
        if unit["unit_type"] == "VANGUARD":
            for direction, step in STEPS.items():
                if step == (dx, dy):
                    return {"type": "SWEEP", "direction": direction}
        elif reach <= 3 and (dx * dy == 0 or abs(dx) == abs(dy)):
            line = {(x + dx // reach * n, y + dy // reach * n) for n in range(1, reach)}
            if not line & obstacles:
                return {"type": "SHOOT", "expected_cell": hostile["position"]}
    return None


def walk(start: Cell, goals: set[Cell], blocked: set[Cell], known: list[Cell]) -> dict:
    """The first step of a shortest way. The state has no bounds, so it keeps among known cells."""
    xs, ys = zip(*known)
    columns, rows = range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)
    queue, seen = deque(neighbours(start)), {start} | blocked - goals
    while queue:
        direction, cell = queue.popleft()
        if cell in goals:
            return {"type": "MOVE", "direction": direction}
        if cell not in seen and cell[0] in columns and cell[1] in rows:
            seen.add(cell)
            queue.extend((direction, onward) for _, onward in neighbours(cell))
    return {"type": "WAIT"}


def plan(state: dict) -> dict:
    terrain = {it["kind"]: set(map(tuple, it["positions"])) for it in state["objects"] if "positions" in it}
    obstacles = terrain.get("OBSTACLE", set())
    things = [it for it in state["objects"] if "id" in it]
    hostiles = sorted((it for it in things if not it["controlled"]), key=lambda it: (it["kind"], it["hp"]))
    cores = {cell_of(it) for it in hostiles if it["kind"] == "CORE"}
    taken = set(map(cell_of, things))
    known = [*taken, *obstacles, *terrain.get("RESOURCE", ())]

    actions = {}
    for unit in things:
        if unit["controlled"] and unit.get("unit_type") in ("VANGUARD", "RANGER"):
            blow = attack(unit, hostiles, obstacles)
            actions[unit["id"]] = blow or walk(cell_of(unit), cores, obstacles | taken, known)
    if state["resources"] < VANGUARD_PRICE:
        return {"unit_actions": actions}
    return {"unit_actions": actions, "core_action": {"type": "SPAWN", "unit_type": "VANGUARD"}}


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "state":
        print(json.dumps(plan(message["data"])), flush=True)
