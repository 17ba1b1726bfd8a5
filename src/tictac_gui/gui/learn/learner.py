"""Who is learning: the ways into the Learn window, and out of it to change the learner."""

from functools import partial

from ...engine.game import Game
from ...play.learn.pages import Stage
from ...play.learn.tutor import Tutor
from ...play.people import Who
from ...storage.saved_window import SavedWindow
from ...words import lessons, window
from ..dialogs.messages import Message, ask
from ..dialogs.names import NameForm, ask_to_rename, known_names
from ..dialogs.questions import ask_to_drop_games
from ..dialogs.slot import DialogSlot
from .window import LearnWindow


def open_learn(slot: DialogSlot, saved: SavedWindow, game: Game) -> None:
    """Open it for whoever was last learning. One with no name is asked for it first."""
    learner = saved.sitting.seats.learner
    if learner.is_nameless:
        _ask_who(slot, saved, game, learner, has_begun=False)
    else:
        _open_for(slot, saved, game, learner)


def _tutor_for(saved: SavedWindow, learner: Who, game: Game) -> Tutor:
    """One that is at the topic which that learner last had open."""
    sitting = saved.sitting
    tutor = Tutor(saved.ledger, learner, game, open_puzzles=sitting.open_puzzles)
    if topic := sitting.last_topics.get((learner.key, game)):
        tutor.open(topic)
    return tutor


def _open_for(slot: DialogSlot, saved: SavedWindow, game: Game, learner: Who) -> None:
    def change_learner(tutor: Tutor) -> None:
        _ask_who(slot, saved, tutor.game, learner, has_begun=True)

    def keep_the_topic(tutor: Tutor) -> None:
        is_finished = tutor.page.stage in (Stage.LESSON_DONE, Stage.PASSED)
        saved.sitting.last_topics[learner.key, tutor.game] = None if is_finished else tutor.topic

    saved.sitting.seats.learner = learner
    tutor_for = partial(_tutor_for, saved, learner)
    LearnWindow(slot, tutor_for(game), tutor_for, change_learner, keep_the_topic).show()
    slot.refresh()  # which saves who is learning


def _ask_who(
    slot: DialogSlot, saved: SavedWindow, game: Game, learner: Who, *, has_begun: bool
) -> None:
    """A name takes a nameless learner's seat. It takes their past only if they say that it is."""
    sitting = saved.sitting
    says_it_is_theirs = False

    def go_on_as(who: Who) -> None:
        slot.when_free(LearnWindow, partial(_open_for, slot, saved, game, who))

    def take_the_seat(new: Who) -> None:
        nonlocal says_it_is_theirs
        seated = sitting.table.seating.keys
        says_it_is_theirs = bool(is_ticked and is_ticked())
        if says_it_is_theirs:
            if not sitting.seats.shelf.lost_by({learner.key: new}):
                sitting.seats.rename(learner, new)
        elif learner.is_nameless and learner.key in seated and new.key not in seated:
            sitting.seats.change_players(sitting.table.seating.renamed({learner.key: new}))

    def on_name(new: Who) -> None:
        renames = {learner.key: new}
        if says_it_is_theirs and sitting.seats.shelf.lost_by(renames):
            ask_to_drop_games(slot, sitting, renames, partial(sitting.seats.rename, learner, new))
        go_on_as(new)

    def start_over() -> None:
        saved.ledger.start_over(learner)
        sitting.last_topics.clear()

    def ask_to_start_over() -> None:
        detail = lessons.START_OVER_DETAIL(name=learner)
        question = Message(lessons.START_OVER(), lessons.ASK_START_OVER(), detail)
        ask(slot, question, start_over)

    heading = lessons.WHO_LEARNS() if has_begun else lessons.ASK_LEARNER()
    form = NameForm(slot, window.LEARN(), heading, known_names(sitting))
    is_ticked = None
    if learner.is_nameless and saved.ledger.has_a_past(learner):
        is_ticked = form.add_tick_box(window.THESE_ARE_MINE())
    if has_begun:
        form.add_other(window.RENAME(), partial(ask_to_rename, slot, sitting, learner, go_on_as))
        form.add_other(lessons.START_OVER(), ask_to_start_over)
    form.ask(str(learner) if has_begun else "", on_name=on_name, check=take_the_seat)
    go_on_as(learner)  # afterwards, unless another has taken their place
