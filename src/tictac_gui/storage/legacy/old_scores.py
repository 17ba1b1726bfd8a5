"""What each pair's cards showed in formats 1 to 4, as marks on games and as carried scores."""

from collections import defaultdict
from typing import Any

from ...engine.games import game_named
from ...engine.rules import Outcome
from ...play.ledger import Rivalry
from ...play.names import name_key
from ...play.people import COMPUTER_KEY
from ...play.results import Score
from ..rows import CarriedRow, GameRow, is_count, is_storable
from ..salvage import Record

CLASSIC = "classic"  # the only game before format 3
_LEVEL_KEYS = "EASY", "MEDIUM", "HARD", "PERFECT"  # before format 4


def rivalry_of(game: str, x_key: str, o_key: str) -> Rivalry:
    """The pair that has those keys in any old format. Raises ValueError."""
    return Rivalry(game_named(game), _key(x_key), _key(o_key))


class OldCards:
    """Takes in each old record of a score. `games` and `carried` then show the same."""

    def __init__(self, games: list[GameRow]) -> None:
        self._games = games
        self._off_the_cards = {game.token for game in games if game.is_reset}
        self._by_seats: dict[Rivalry, list[GameRow]] = defaultdict(list)
        self._shown: dict[Rivalry, Score] = {}  # where the games alone do not give it
        self._were_reset: set[Rivalry] = set()
        for game in games:
            self._by_seats[Rivalry(game_named(game.game), game.x_key, game.o_key)].append(game)

    def take_reset(self, old: Record) -> None:
        """Format 4 showed a pair's games after a time, and a score beside them."""
        pair = rivalry_of(old["game"], old["first_key"], old["second_key"])
        covered = [game for game in self._games_of(pair) if game.finished_at <= old["at"]]
        self._off_the_cards |= {game.token for game in covered}
        score = _score(old["first_wins"], old["second_wins"], old["draws"])
        self._show(pair, score.added_to(self._played(pair)))
        if old["at"]:
            self._were_reset.add(_in_order(pair))

    def take_tally(self, old: Record) -> None:
        """Add a tally of format 3. It may repeat the games before it, so the greater counts."""
        pair = rivalry_of(old["game"], old["x_key"], old["o_key"])
        if old["is_reset"]:
            self._were_reset.add(_in_order(pair))
        else:
            tally = _score(old["x_wins"], old["o_wins"], old["draws"])
            by_tally = tally.added_to(self._played(pair, after=old["at"]))
            self._show(pair, Score(*map(max, by_tally, self._shown_for(pair))))

    def take_carried_score(self, old: Record) -> None:
        """Format 2 added this to a pair's games."""
        pair = rivalry_of(CLASSIC, old["x_key"], old["o_key"])
        score = _score(old["x_wins"], old["o_wins"], old["draws"])
        self._show(pair, score.added_to(self._shown_for(pair)))

    def take_window_counts(self, state: Record, x_key: str, o_key: str) -> None:
        """Format 1 kept one count for each person and one for the computer, whoever they played."""
        x_wins, o_wins, draws = _score(state.get("x_wins"), state.get("o_wins"), state.get("draws"))
        computers_wins = _count(state.get("computer_wins"))
        computer = f"{COMPUTER_KEY}{state.get('computer_level')}"
        self._take_as_shown(x_key, o_key, Score(x_wins, o_wins, draws))
        if state.get("computer_side") == "X":
            self._take_as_shown(computer, o_key, Score(computers_wins, o_wins, draws))
        elif state.get("computer_side") == "O":
            self._take_as_shown(x_key, computer, Score(x_wins, computers_wins, draws))
        else:
            self._take_as_shown(x_key, computer, Score(0, computers_wins, 0))

    def games(self) -> list[GameRow]:
        off = self._off_the_cards
        return [game._replace(is_reset=1) if game.token in off else game for game in self._games]

    def carried(self) -> list[CarriedRow]:
        """A pair that was reset gets a marked row, so that a still older score stays off."""
        found = []
        for pair in [*self._shown, *(self._were_reset - self._shown.keys())]:
            both = zip(self._shown_for(pair), self._played(pair), strict=True)
            rest = Score(*(max(0, shown - played) for shown, played in both))
            if any(rest):
                found.append(CarriedRow.of(pair, rest))
            elif pair in self._were_reset:
                found.append(CarriedRow.of(pair, rest, is_reset=1))
        return [row for row in found if is_storable(row.token)]

    def _take_as_shown(self, x_key: str, o_key: str, score: Score) -> None:
        """Take this as the pair's score. If their games come to more, the earlier were reset."""
        pair = Rivalry(game_named(CLASSIC), x_key, o_key)
        self._show(pair, score)
        since = Score()
        for game in sorted(self._games_of(pair), key=lambda game: -game.finished_at):
            since = _plus(since, game, pair)
            if any(played > shown for played, shown in zip(since, score, strict=True)):
                self._off_the_cards.add(game.token)

    def _show(self, pair: Rivalry, score: Score) -> None:
        self._shown[_in_order(pair)] = score if pair == _in_order(pair) else score.swapped()

    def _shown_for(self, pair: Rivalry) -> Score:
        if _in_order(pair) not in self._shown:
            return self._played(pair)
        score = self._shown[_in_order(pair)]
        return score if pair == _in_order(pair) else score.swapped()

    def _games_of(self, pair: Rivalry) -> list[GameRow]:
        """The games of the pair, in either seat."""
        return [game for seats in {pair, pair.swapped()} for game in self._by_seats[seats]]

    def _played(self, pair: Rivalry, after: float = -1) -> Score:
        """What the pair's games on the cards come to."""
        score = Score()
        for game in self._games_of(pair):
            if game.token not in self._off_the_cards and game.finished_at > after:
                score = _plus(score, game, pair)
        return score


def _key(old: str) -> str:
    if old.startswith(COMPUTER_KEY):
        return old
    return COMPUTER_KEY + old.lower() if old in _LEVEL_KEYS else name_key(old)


def _in_order(pair: Rivalry) -> Rivalry:
    return pair if pair.x_key <= pair.o_key else pair.swapped()


def _plus(score: Score, game: GameRow, pair: Rivalry) -> Score:
    if game.x_key == pair.x_key:
        return score.plus(Outcome(game.outcome))
    return score.swapped().plus(Outcome(game.outcome)).swapped()


def _score(*counts: Any) -> Score:
    return Score(*map(_count, counts))


def _count(stored: Any) -> int:
    return int(stored) if is_count(stored) else 0
