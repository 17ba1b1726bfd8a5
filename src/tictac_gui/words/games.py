"""Each game's sentences."""

from ..engine.classic.classic_game import CLASSIC
from ..engine.game import Game
from ..engine.ultimate.ultimate_game import ULTIMATE
from . import classic, ultimate_coach, ultimate_lessons, ultimate_play
from .game_words import GameWords
from .languages import paragraph


def _ultimate_rules() -> str:
    return paragraph(ultimate_play.RULES(), ultimate_play.DRAW_RULES())


WORDS: dict[Game, GameWords] = {
    CLASSIC: classic.WORDS,
    ULTIMATE: GameWords(
        name=ultimate_play.NAME,
        rules=_ultimate_rules,
        rules_in_brief=_ultimate_rules,
        introduction=_ultimate_rules,
        explain=ultimate_coach.explain,
        point_at=ultimate_coach.point_at,
        label=ultimate_coach.label,
        in_words=ultimate_play.in_words,
        guidance=ultimate_play.guidance,
        where_to_play=ultimate_play.where_to_play,
        where_it_sends=ultimate_play.where_it_sends,
        faults=ultimate_play.FAULTS,
        under_the_board=ultimate_play.under_the_board,
        topics=ultimate_lessons.TOPICS,
        task=ultimate_lessons.task,
    ),
}
