"""What a trained policy depends on: actions, layout, observations and rewards."""

import hashlib

from hundred_one.rl import env
from tests.release.transcripts import Dice


def episode_of(table):
    """One seeded episode at a table named ``rules/players``."""
    rules, players = table.split("/")
    game = env(rules, players=int(players), move_limit=400)
    game.reset(seed=int(players))
    space = game.observation_space("player_0")["observation"]
    dice, observations, masks, endings = Dice(1), hashlib.sha256(), hashlib.sha256(), []
    for agent in game.agent_iter():
        seen, reward, terminated, truncated, _ = game.last()
        observations.update(_bytes(seen["observation"]))
        masks.update(_bytes(seen["action_mask"]))
        if dice.chance(0.1):
            observations.update(_bytes(game.observe(dice.pick(game.agents))["observation"]))
        if terminated or truncated:
            endings.append(f"{agent} {reward:+.0f} {'terminated' if terminated else 'truncated'}")
            game.step(None)
        else:
            legal = [game.moves[action] for action in seen["action_mask"].nonzero()[0]]
            game.step(game.moves.index(dice.move(legal)))
    return {
        "actions": ",".join(map(str, game.moves)),
        "cards": " ".join(map(str, game.cards)),
        "layout": " ".join(f"{part}={at.start}:{at.stop}" for part, at in game.layout.items()),
        "types": [seen["observation"].dtype.name, seen["action_mask"].dtype.name],
        "bounds": hashlib.sha256(_bytes(space.low) + _bytes(space.high)).hexdigest()[:10],
        "observations": observations.hexdigest()[:10],
        "masks": masks.hexdigest()[:10],
        "endings": endings,
    }


def _bytes(array):
    return array.astype("<f4").tobytes()
