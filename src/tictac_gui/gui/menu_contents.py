"""What is in each menu."""

from collections.abc import Callable
from functools import partial

from ..engine.opponents import Opponent
from ..engine.rules import Side
from ..play.people import Pair, Who
from ..play.results import MATCH_LENGTHS
from ..system.keyboard import LAYOUTS
from ..words import common, languages, people
from ..words import window as words
from ..words.games import WORDS
from ..words.languages import Language, Wording
from .command import SEPARATOR, Command, Entries, Menu, choices, switch
from .commands import Commands
from .dialogs.messages import Message, ask
from .timers import nothing

MOST_PEOPLE = 8  # in a card's list. New name offers all the others.
MOST_WAITING = 6


def menus_of(commands: Commands) -> list[Menu]:
    """The menus of the menu bar, for the game in view."""
    moves = [commands.undo, commands.redo, SEPARATOR, commands.hint, commands.review]
    opponents = [commands.two_players, *levels_of(commands, people.computer_name)]
    return [
        Menu(words.GAME, _game_entries(commands)),
        Menu(words.MOVE, moves),
        Menu(words.OPPONENT, opponents),
        Menu(words.VIEW, _view_entries(commands)),
        Menu(common.HELP, _help_entries(commands)),
    ]


def commands_with_shortcuts(commands: Commands) -> list[Command]:
    everything = [command for menu in menus_of(commands) for command in menu.commands()]
    return [command for command in everything if command.shortcuts]


def levels_of(commands: Commands, name: Callable[[Opponent], str]) -> list[Command]:
    """The computer's levels. Those that the seated person has beaten say so."""
    sitting = commands.sitting

    def beaten(opponent: Opponent) -> str:
        levels = sitting.ledger.levels_beaten(sitting.table.seating.people[0], sitting.table.game)
        return words.BEATEN() if opponent in levels else ""

    labels = {opponent: partial(name, opponent) for opponent in sitting.table.game.opponents}
    entries = choices(labels, lambda: sitting.table.seating.computer, commands.face)
    return [
        entry._replace(remark=partial(beaten, opponent))
        for entry, opponent in zip(entries, labels, strict=True)
    ]


def people_and_games(commands: Commands, side: Side) -> Entries:
    """The list that drops from a card's name: who can have that seat, and the games that wait."""
    sitting = commands.sitting
    waiting = [
        each for each in sitting.seats.shelf.games_waiting() if each.key != sitting.table.key
    ]
    everyone = [*sitting.seats.lately_seated, *sitting.ledger.people()]
    everyone += [who for each in waiting[:MOST_WAITING] for who in each.players]
    by_key: dict[str, Who] = {}
    for who in everyone:
        if who.is_named:
            by_key.setdefault(who.key, who)

    labels = {who: partial(str, who) for who in list(by_key.values())[:MOST_PEOPLE]}
    entries: list[Command | None] = [
        *choices(
            labels,
            partial(sitting.table.seating.who, side),
            partial(sitting.seats.seat_person, side),
        ),
        Command(words.ANOTHER_NAME, partial(commands.open.new_name, side), asks_more=True),
    ]
    if waiting:
        entries += [SEPARATOR, Command(words.GAMES_WAITING, nothing, is_enabled=nothing)]
    seated = {who.key for who in sitting.table.seating.people}
    waiting.sort(key=lambda each: seated.isdisjoint(who.key for who in each.players))
    for each in waiting[:MOST_WAITING]:
        label = partial(_pair_in_words, each.players)
        entries.append(
            Command(label, partial(sitting.seats.resume, each), remark=WORDS[each.game].name)
        )
    return entries


def _pair_in_words(players: Pair) -> str:
    x, o = players
    if x.opponent or o.opponent:
        return words.AGAINST_COMPUTER(name=o if x.opponent else x)
    return words.PAIR(first=x, second=o)


def _is_mac(commands: Commands) -> bool:
    """Whether this is macOS, where the application menu has Quit and About."""
    return commands.slot.theme.system == "aqua"


def _game_entries(commands: Commands) -> Entries:
    sitting = commands.sitting
    lengths: dict[int, Wording] = {0: words.SINGLE_GAMES}
    lengths |= {length: partial(words.BEST_OF, length=length) for length in MATCH_LENGTHS}
    matches = choices(lengths, lambda: sitting.seats.own_table.match_length, commands.start_match)
    matches = [
        match._replace(is_enabled=commands.players.is_enabled, is_aimed_at_board=True)
        for match in matches
    ]
    close = commands.quit._replace(label=words.CLOSE, shortcuts=("Ctrl+W",))
    return [
        commands.new_game,
        SEPARATOR,
        *commands.games,
        SEPARATOR,
        Menu(words.MATCH, matches),
        switch(words.TAKE_TURNS, lambda: sitting.seats.takes_turns, sitting.take_turns),
        SEPARATOR,
        commands.players,
        commands.choose_symbol,
        SEPARATOR,
        commands.copy_game,
        commands.paste_game,
        SEPARATOR,
        commands.programs,
        commands.scores,
        commands.reset_score,
        Menu(words.SAVED_GAMES, _saved_games_entries(commands)),
        SEPARATOR,
        close if _is_mac(commands) else commands.quit,
    ]


def _saved_games_entries(commands: Commands) -> Entries:
    def ask_to_clear() -> None:
        question = Message(words.CLEAR_HISTORY(), words.ASK_CLEAR(), words.CLEAR_DETAIL())
        ask(commands.slot, question, commands.saved.clear_games)

    return [
        Command(words.BACK_UP, commands.open.back_up, asks_more=True),
        Command(words.MERGE, commands.open.merge, asks_more=True),
        Command(words.EXPORT, commands.open.export, asks_more=True),
        SEPARATOR,
        Command(words.CLEAR_HISTORY, ask_to_clear, asks_more=True),
    ]


def _view_entries(commands: Commands) -> Entries:
    sitting = commands.sitting
    settings = commands.saved.settings
    preferences = commands.preferences
    frame = commands.slot.frame
    values = switch(words.SHOW_VALUES, lambda: sitting.shows_values, sitting.show_values)
    full_screen = switch(words.FULL_SCREEN, frame.is_full_screen, frame.set_full_screen)
    entries: list[Command | Menu | None] = [
        values._replace(shortcuts=("Ctrl+E",), is_enabled=lambda: sitting.table.game.prospects),
        switch(words.KEY_LETTERS, preferences.shows_letters, preferences.show_letters),
        switch(words.ANIMATIONS, lambda: settings.animates, partial(setattr, settings, "animates")),
        SEPARATOR,
        *choices(words.LOOKS, lambda: settings.look, partial(setattr, settings, "look")),
        SEPARATOR,
        Menu(words.LANGUAGE, _language_entries(commands)),
    ]
    if _is_mac(commands):  # which will not tell its layout
        names = {layout: partial(str, layout) for layout in LAYOUTS}
        layouts = choices(names, lambda: settings.keyboard, partial(setattr, settings, "keyboard"))
        entries.append(Menu(words.KEYBOARD, layouts))
    return [*entries, full_screen._replace(shortcuts=("F11",))]


def _language_entries(commands: Commands) -> Entries:
    """One that no font here can draw is named by its code, and cannot be chosen."""
    can_speak = commands.slot.theme.fonts.can_speak

    def name(language: Language) -> str:
        return language.name if can_speak(language) else language.code

    labels: dict[Language | None, Wording] = {None: words.SYSTEM}
    labels |= {language: partial(name, language) for language in languages.LANGUAGES}
    preferences = commands.preferences
    system, *entries = choices(labels, preferences.chosen_language, preferences.choose_language)
    return [
        system,
        *(
            entry._replace(is_enabled=partial(can_speak, language))
            for entry, language in zip(entries, languages.LANGUAGES, strict=True)
        ),
    ]


def _help_entries(commands: Commands) -> Entries:
    def show_rules() -> None:
        listed = commands_with_shortcuts(commands)
        commands.open.rules({command.label(): command.shortcuts for command in listed})

    entries = [commands.learn, Command(words.RULES_AND_KEYS, show_rules, ("F1",))]
    return entries if _is_mac(commands) else [*entries, commands.about]
