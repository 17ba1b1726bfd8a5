"""Measure Ultimate's analysis and Review against an exact solver. It needs a C++ compiler."""

import argparse
import math
import random
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from statistics import mean

import exact
from players import UltimatePosition, play

from tictac_gui.engine.games import analyse, choose_move, review

ENDGAME = 30  # open squares
SOLVED_FOR_BLAME = 36


def seeded_game(seed, levels):
    rng = random.Random(seed)
    return play(str(rng.choice(levels)), str(rng.choice(levels)), seed, random_moves=2)


def check_a_game(seed):
    """Counts for one game between weak levels, and its review's time in Hard's moves."""
    moves = seeded_game(seed, levels=[2, 3, 4, 5]).moves
    start = time.process_time()
    judgements = review(UltimatePosition(), moves)
    review_seconds = time.process_time() - start

    counts = Counter()
    for judgement in reversed(judgements):
        position = judgement.move.before
        if position.open_squares > ENDGAME:
            break
        truth = exact.result(position)
        is_mistake = exact.result_of_move(position, judgement.move.square) < truth
        analysis = analyse(position)
        facts = {
            "positions": True,
            "certain": analysis.is_certain,
            "draws": truth == 0.5,
            "certain draws": analysis.is_certain and truth == 0.5,
            "wrong": analysis.is_certain
            and not analysis.chance == truth == exact.result_of_move(position, analysis.move),
            "mistakes": is_mistake,
            "named": judgement.is_mistake,
            "found": is_mistake and judgement.is_mistake,
        }
        counts.update(name for name, is_true in facts.items() if is_true)

    start = time.process_time()
    openings = [judgement.move.before for judgement in judgements[4:24:5]]
    for position in openings:
        choose_move(position, 9, random.Random(seed))
    hards_move = (time.process_time() - start) / len(openings)
    return counts, review_seconds / hards_move


def check_the_blame(seed):
    """Counts of the mistakes that Review names in one game, and of those that are unjust."""
    judgements = review(UltimatePosition(), seeded_game(seed, levels=[3, 4, 5, 6, 7]).moves)
    counts = Counter()
    for judgement in judgements:
        counts["too hard to see"] += judgement.was_too_hard_to_see
        if not judgement.is_mistake:
            continue
        position = judgement.move.before
        cured = position.play(judgement.better)
        counts["mistakes"] += 1
        counts["Hint's own move"] += analyse(position).move == judgement.move.square
        counts["the what-if loses too"] += not cured.outcome and analyse(cured).proves(1)
        if position.open_squares <= SOLVED_FOR_BLAME:
            counts["solved exactly"] += 1
            counts["solved, and the better move loses"] += (
                exact.result_of_move(position, judgement.better) == 0
            )
    return counts


def forecasts(seed):
    """Some uncertain chances in a game between equals, each with what the mover scored."""
    level = str(6 + seed % 3)  # on both sides, or being ahead would also mean being the stronger
    game = play(level, level, seed, random_moves=4)
    found = []
    position = UltimatePosition()
    for number, move in enumerate(game.moves):
        if number % 9 == seed % 9 and not (analysis := analyse(position)).is_certain:
            score = {position.turn: 1, None: 0.5, position.turn.other: 0}[game.winner]
            found.append((analysis.chance, score))
        position = position.play(move)
    return found


def report_endgames(seeds, pool):
    results = list(pool.map(check_a_game, seeds))
    total = sum((counts for counts, _ in results), Counter())
    for part, whole in (
        ("certain", "positions"),
        ("certain draws", "draws"),
        ("wrong", "certain"),
        ("found", "mistakes"),
        ("found", "named"),
    ):
        share = total[part] / total[whole]
        margin = 1.96 * math.sqrt(share * (1 - share) / total[whole])
        print(f"{part} of {whole}: {total[part]} of {total[whole]} ({share:.1%} ± {margin:.1%})")
    times = [ratio for _, ratio in results]
    print(f"A review takes {mean(times):.0f} of Hard's moves, and at worst {max(times):.0f}")


def report_chances(seeds, pool):
    pairs = [pair for game in pool.map(forecasts, seeds) for pair in game]
    for tenths in (1, 3, 5, 7, 9):
        near = [
            (chance, score) for chance, score in pairs if tenths - 1 <= 10 * chance < tenths + 1
        ]
        if near:
            chance, score = map(mean, zip(*near, strict=True))
            print(f"Given {chance:.2f}, the mover scored {score:.2f} ({len(near)} times)")

    def error(factor):
        odds = [((chance / (1 - chance)) ** (1 / factor), score) for chance, score in pairs]
        return mean((ratio / (1 + ratio) - score) ** 2 for ratio, score in odds)

    best = min((step / 20 for step in range(5, 60)), key=error)
    print(f"These fit best with VALUE_PER_LOGIT multiplied by {best:.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40, help="to review")
    parser.add_argument("--blame", type=int, default=100, help="games to check the mistakes of")
    parser.add_argument("--forecasts", type=int, default=300, help="games to check chances on")
    parser.add_argument("--first-seed", type=int, default=0)
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        if options.games:
            report_endgames(range(options.first_seed, options.first_seed + options.games), pool)
        if options.blame:
            seeds = range(options.first_seed, options.first_seed + options.blame)
            for name, count in sum(pool.map(check_the_blame, seeds), Counter()).items():
                print(f"{name}: {count}")
        if options.forecasts:
            report_chances(range(options.first_seed, options.first_seed + options.forecasts), pool)


if __name__ == "__main__":
    main()
