"""Play two Ultimate players against each other, sides alternating, and print the first one's score.

A player is a level, "child", or a number of simulations for OpenSpiel's C++ MCTS, which needs
`pip install open_spiel`. A draw is half a point.
"""

import argparse
import random
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import mean, stdev

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "src"))

from tictac_gui.engine.classic.rules import SQUARES, threats
from tictac_gui.engine.games import choose_move
from tictac_gui.engine.rules import Level, Side
from tictac_gui.engine.ultimate.rules import UltimatePosition, joined, split


def child(position, rng):
    """Wins a board, or blocks one; and otherwise tries not to hand one over."""

    def gaps(position, side):
        boards = position.open_boards
        return [joined(it, gap) for it in boards for gap in threats(position.board(it), side)]

    me, moves = position.turn, position.legal_moves
    safe = [move for move in moves if not gaps(position.play(move), me.other)]
    return rng.choice(gaps(position, me) or gaps(position, me.other) or safe or moves)


class OpenSpiel:
    """There, a free choice is two actions: a board, and then a square."""

    def __init__(self, simulations, seed):
        import pyspiel

        game = pyspiel.load_game("ultimate_tic_tac_toe")
        evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
        self.state = game.new_initial_state()
        self.bot = pyspiel.MCTSBot(game, evaluator, 1.41, simulations, 1000, True, seed, False)

    def choose(self, position):
        state, board = self.state.clone(), position.sent_to
        if not board:
            state.apply_action(action := self.bot.step(state))
            board = SQUARES[action]
        return joined(board, SQUARES[self.bot.step(state)])

    def follow(self, position, square):
        for part in split(square)[bool(position.sent_to) :]:
            self.state.apply_action(SQUARES.index(part))


def play(names, seed):
    """The first player's points, and each one's CPU seconds for every move."""
    rng, position, seconds = random.Random(seed), UltimatePosition(), ([], [])
    peer = next((OpenSpiel(int(name), seed) for name in names if name.isdigit()), None)
    first = Side(seed % 2)
    while not position.outcome:
        seat, start = position.turn is not first, time.process_time()
        if names[seat].isdigit():
            square = peer.choose(position)
        elif names[seat] == "child":
            square = child(position, rng)
        else:
            square = choose_move(position, Level(names[seat]), rng)
        seconds[seat].append(time.process_time() - start)
        if peer:
            peer.follow(position, square)
        position = position.play(square)
    points = {first: 1, None: 0.5}.get(position.winner, 0)
    if peer and peer.state.returns()[first.value] != 2 * points - 1:
        raise RuntimeError(f"OpenSpiel ends game {seed} otherwise.")
    return points, seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs=2)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--processes", type=int)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.games)
    with ProcessPoolExecutor(options.processes) as pool:
        points, seconds = zip(*pool.map(partial(play, options.players), seeds), strict=True)
    margin = 1.96 * stdev(points) / len(points) ** 0.5
    record = "-".join(str(points.count(it)) for it in (1, 0.5, 0))
    print(f"{' against '.join(options.players)}: {mean(points):.1%} ± {margin:.1%} ({record})")
    for seat, name in enumerate(options.players):
        print(f"  {name}: {mean(it for game in seconds for it in game[seat]):.3f} s a move")


if __name__ == "__main__":
    main()
