"""The public names, gathered from their layers."""

from .engine.opponents import Level as Level
from .engine.opponents import choose_move as choose_move
from .engine.rules import Position as Position
from .engine.rules import Side as Side
from .engine.strategies import find_loss as find_loss
from .play.game import Player as Player
from .play.game import TicTac as TicTac
from .words.coaching import hint as hint
