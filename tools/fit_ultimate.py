"""Fit the weights in engine/ultimate/search.py to the results of self-play, and print them.

It needs NumPy and SciPy. Paste its lines into that file and run it again, until they settle.
"""

import argparse
import pickle
import random
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
from scipy.optimize import least_squares

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "src"))

from tictac_gui.engine.classic.rules import LINES, SQUARES
from tictac_gui.engine.rules import finish
from tictac_gui.engine.ultimate import search
from tictac_gui.engine.ultimate.rules import UltimatePosition, split
from tictac_gui.engine.ultimate.search import Search

FIRST_SEED = 1_000_000  # the benchmark counts from 0, and must meet none of these games
FEATURES = len(search.OWN_WEIGHTS)
TRIPLES = np.array([[SQUARES.index(square) for square in line] for line in LINES])
BOARD_KINDS = np.array([square.count(1) for square in SQUARES])
RESTRAINT = 0.5  # pulls a weight that the games say little about towards zero


def self_play(effort, seed):
    """For each quiet position: the mover's view of the boards, their freedom, and their result."""
    rng, position, seen = random.Random(seed), UltimatePosition(), []
    for _ in range(rng.randrange(2, 14)):
        position = position.play(rng.choice(position.legal_moves))
    while not position.outcome:
        square = finish(Search(position, effort, 0.01, rng).best_move())
        before, position = position, position.play(square)
        if not position.outcome_of(split(square)[0]):  # the search sees through the others
            seen.append(before)
    return [
        (
            [(bits(grid, it.turn), bits(grid, it.turn.other)) for grid in it.grids],
            it.sent_to is None,
            {it.turn: 1, None: 0.5}.get(position.winner, 0),
        )
        for it in seen
    ]


def bits(grid, side):
    return sum(1 << index for index, owner in enumerate(grid) if owner is side)


def fit(samples):
    """Least squares between each result and the logistic function of the position's value."""
    boards = sorted({board for sample in samples for board in sample[0]})
    places = {board: index for index, board in enumerate(boards)}
    index = np.array([[places[board] for board in sample[0]] for sample in samples])
    is_free, results = (np.array([sample[at] for sample in samples], float) for at in (1, 2))
    views = boards, [board[::-1] for board in boards]
    counts = np.array([[search.features(*it) or [0] * FEATURES for it in view] for view in views])
    won = np.array([[search.has_line(mine) for mine, _ in view] for view in views])

    is_full = np.array([mine | theirs == search.FULL for mine, theirs in boards])
    closed = (won.any(axis=0) | is_full)[index].sum(axis=1)

    def errors(weights):
        own, rival, (*worth, turn, free, per_closed, steepness) = np.split(
            weights, [FEATURES, 2 * FEATURES]
        )
        odds = np.exp(counts @ own + counts[::-1] @ rival) * counts[:, :, 0]
        chance = np.where(won.any(axis=0), won, odds / (1 + odds.sum(axis=0)))[:, index]
        totals = chance[:, :, TRIPLES].prod(axis=3).sum(axis=2)
        totals += chance @ np.array(worth)[BOARD_KINDS]
        value = totals[0] - totals[1] + turn + (free + per_closed * closed) * is_free
        return np.r_[
            1 / (1 + np.exp(-steepness * value)) - results, RESTRAINT * own, RESTRAINT * rival
        ]

    turns = search.TURN, search.FREE_CHOICE, search.FREE_CHOICE_PER_CLOSED_BOARD
    start = np.r_[search.OWN_WEIGHTS, search.RIVAL_WEIGHTS, search.BOARD_WEIGHTS, turns, 3]
    found = least_squares(errors, start, max_nfev=40).x
    before, after = (np.mean(errors(weights) ** 2) for weights in (start, found))
    print(f"# The mean squared error went from {before:.4f} to {after:.4f}.")
    return tuple(round(float(weight), 3) for weight in found)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3000)
    parser.add_argument("--effort", type=int, default=1500, help="positions searched for a move")
    parser.add_argument("--keep", type=Path, help="a file that gathers the games of several runs")
    options = parser.parse_args()
    games = (
        pickle.loads(options.keep.read_bytes()) if options.keep and options.keep.exists() else []
    )
    seeds = range(FIRST_SEED + len(games), FIRST_SEED + len(games) + options.games)
    with ProcessPoolExecutor() as pool:
        games += pool.map(partial(self_play, options.effort), seeds, chunksize=20)
    if options.keep:
        options.keep.write_bytes(pickle.dumps(games))
    weights = fit([sample for game in games for sample in game])
    print("OWN_WEIGHTS =", weights[:FEATURES])
    print("RIVAL_WEIGHTS =", weights[FEATURES : 2 * FEATURES])
    print("BOARD_WEIGHTS =", weights[-7:-4])
    print("TURN, FREE_CHOICE, FREE_CHOICE_PER_CLOSED_BOARD =", str(weights[-4:-1])[1:-1])


if __name__ == "__main__":
    main()
