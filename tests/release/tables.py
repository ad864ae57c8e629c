"""A database of the multiplayer table, and what its players find when they come back."""

import lzma
import sqlite3
from contextlib import closing

from tests.release import stored
from tests.support.table_server import Server, play

DATABASE = stored.DATA / "table.db.xz"

_HOUSE_RULES = 'extends makao\ntitle: "Наш стол"\non 9: reverse\n'


def make_database(folder):
    """Play at a real server, and keep its database. Returns each table's id and tokens."""
    with Server(folder) as server:
        tables = {
            "playing": server.match(base="classic", addons=["stacking", "shuffle"]),
            "house rules": server.match(text=_HOUSE_RULES),
            "over": server.match(text="extends classic\nrounds: 2"),
            "one has left": _with_a_leaver(server),
            "gathering": _gathering(server),
        }
        play(tables["playing"][1], 60)
        play(tables["house rules"][1], 8)
        play(tables["over"][1], 300)
    with closing(sqlite3.connect(server.database)) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    DATABASE.write_bytes(lzma.compress(server.database.read_bytes()))
    return {
        name: {"id": table, "tokens": [player.token for player in players]}
        for name, (table, players) in tables.items()
    }


def _with_a_leaver(server):
    table = server.create(base="five-card")
    leaver, *players = [server.sit(table, name) for name in ("Запад", "North", "South")]
    leaver.ask(type="start")
    play([leaver, *players], 5)
    leaver.ask(type="leave")
    play(players, 10, revision=6)
    return table, players


def _gathering(server):
    table = server.create(base="bridge")
    host = server.sit(table, "North")
    host.ask(type="add_bot", bot="greedy")
    return table, [host]


def reopened(folder):
    """A server on a copy of the stored database."""
    server = Server(folder)
    server.database.write_bytes(lzma.decompress(DATABASE.read_bytes()))
    return server


def revisit(server, table):
    """What each player sees on coming back, and again after some more moves."""
    players = [server.join(table["id"], token) for token in table["tokens"]]
    seen = {"found": [_facts(player.picture()) for player in players]}
    if frame := players[0].picture()["frame"]:
        revision = play(players, 40, frame["revision"])
        for player in players:
            player.frame(revision)
        seen["later"] = [_facts(player.picture()) for player in players]
    return seen


def _facts(picture):
    facts = {name: picture[name] for name in ("title", "seat")}
    facts["seats"] = [[seat["name"], seat["bot"]] for seat in picture["seats"]]
    if frame := picture["frame"]:
        facts |= {name: frame[name] for name in ("revision", "round", "phase", "myTurn", "stock")}
        facts["hand"] = [card["code"] for card in frame["hand"]]
        facts["pile"] = [card["code"] for card in frame["pile"]["cards"]]
        facts["standing"] = [[seat["cards"], seat["score"]] for seat in frame["seats"]]
    return facts
