"""Runs a command while a strict Battlesnake answers on the loopback port named in PORT.

Like a typed client it refuses a request that lacks a field, and like one that keeps state it
refuses a move in a game that was not started. At the end it says how many games there were.
It answers the turn named in FAIL_AT_TURN with an error.
"""
import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

CELL = dict(x=int, y=int)
SNAKE = dict(id=str, name=str, health=int, body=[CELL], head=CELL, length=int, latency=str,
             shout=str, squad=str, customizations=dict(color=str, head=str, tail=str))
SETTINGS = dict(foodSpawnChance=int, minimumFood=int, hazardDamagePerTurn=int,
                royale=dict(shrinkEveryNTurns=int),
                squad=dict(allowBodyCollisions=bool, sharedElimination=bool, sharedHealth=bool,
                           sharedLength=bool))
REQUEST = dict(game=dict(id=str, ruleset=dict(name=str, version=str, settings=SETTINGS),
                         map=str, timeout=int, source=str),
               turn=int, you=SNAKE,
               board=dict(width=int, height=int, food=[CELL], hazards=[CELL], snakes=[SNAKE]))

started: list[str] = []


def fits(value, shape) -> bool:
    if isinstance(shape, dict):
        return all(key in value and fits(value[key], shape[key]) for key in shape)
    if isinstance(shape, list):
        return isinstance(value, list) and all(fits(item, shape[0]) for item in value)
    return type(value) is shape


def choose(request: dict) -> str:
    """Goes up to the top row and then left, into the wall."""
    return "left" if request["you"]["head"]["y"] == request["board"]["height"] - 1 else "up"


class Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.headers["Content-Type"] != "application/json" or not fits(request, REQUEST):
            self.send_error(422)
        elif self.path == "/start":
            started.append(request["game"]["id"])
            self.answer("ok")
        elif self.path == "/move" and str(request["turn"]) == os.environ.get("FAIL_AT_TURN"):
            self.send_error(500)
        elif self.path == "/move" and request["game"]["id"] in started:
            self.answer(json.dumps(dict(move=choose(request), shout="hiss"), indent=1))
        else:
            self.send_error(404)

    def answer(self, text: str) -> None:
        self.send_response(200)
        self.end_headers()
        self.wfile.write(text.encode())

    def log_request(self, *_) -> None:
        pass


server = HTTPServer(("127.0.0.1", 0), Handler)
threading.Thread(target=server.serve_forever, daemon=True).start()
status = subprocess.call(sys.argv[1:], env=dict(os.environ, PORT=str(server.server_port),
                                                no_proxy="*"))
print("games started:", len(started))
sys.exit(status)
