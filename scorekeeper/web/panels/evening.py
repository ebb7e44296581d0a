"""Panels for all that an evening needs besides moves: the menu, the players, earlier games."""

from contextlib import suppress

import htpy as h
from starlette.datastructures import QueryParams

from scorekeeper import games
from scorekeeper.app.call import Call
from scorekeeper.app.setting_up import SettingUp
from scorekeeper.base.errors import DiceError
from scorekeeper.base.language import _
from scorekeeper.base.text import fold
from scorekeeper.engine import Player
from scorekeeper.engine.verbs import ADJUST, JOIN, LEAVE, ROLL, SKIP
from scorekeeper.present.phones import own_hand
from scorekeeper.present.sessions import day, name_and_score, spoken_title
from scorekeeper.records.summary import Summary
from scorekeeper.render.html import text
from scorekeeper.session.session import Session, Setup
from scorekeeper.web import pad, widgets
from scorekeeper.web.widgets import as_one_word, keys, opens, plays

EARLIER_GAMES = 12


def menu(call: Call, asked: QueryParams) -> str:
    if call.viewer.table:
        return _menu_in_a_contest(call)
    session = call.session()
    match, game, turn = session.match, session.match.game, session.match.turn
    peek = (
        " --peek"
        if turn and own_hand(call.viewer, match) and fold(turn.name) == call.viewer.seat
        else ""
    )
    looking = [
        plays(_("Rules"), "rules"),
        (game.recorded or games.has_example(type(game))) and plays(_("Example"), "rules --example"),
        turn and game.dice > 0 and plays(_("Hint"), f"hint{peek}"),
        pad.standings_key(),
        plays(_("Race"), "chart"),
    ]
    mending = [
        opens(_("Mend a turn"), "turns"),
        bool(session.data.undone) and plays(_("Redo"), "redo"),
        bool(game.options) and opens(_("Change a rule"), "change"),
        opens(_("Type a line"), "typing"),
    ]
    table = [
        _seat_key(call),
        turn and opens(_("Someone joins"), "join"),
        turn and SKIP in game.verbs and _skip_key(turn),
        turn and plays(_("End the game"), "end", _("End the game now, as it stands?")),
    ]
    other_games = [
        plays(_("Rematch"), "again", before_leaving(session) or _("Start a rematch?")),
        opens(_("New game"), "setup"),
        opens(_("Earlier games"), "games"),
    ]
    groups = [keys(*group, look="menu") for group in (looking, mending, table, other_games)]
    return widgets.panel(_("Menu"), groups, is_bound=False)


def _menu_in_a_contest(call: Call) -> str:
    """It has no coach, and nothing that changes the game's rules or its players."""
    session = call.session()
    has_no_end = not session.match.over and not session.match.game.cut_short
    contest = [pad.contest_key(), opens(_("Hand in the result"), "result")]
    game = [
        plays(_("Rules"), "rules"),
        opens(_("Mend a turn"), "turns"),
        bool(session.data.undone) and plays(_("Redo"), "redo"),
        opens(_("Type a line"), "typing"),
        _seat_key(call),
        has_no_end and plays(_("End the game"), "end", _("End the game now, as it stands?")),
    ]
    groups = [keys(*group, look="menu") for group in (contest, game)]
    return widgets.panel(_("Menu"), groups, is_bound=False)


def _skip_key(player: Player) -> h.Node:
    question = _("Does {player} miss this turn?", player=player)
    return plays(_("Skip the turn"), f"{player}: skip", question)


def _seat_key(call: Call) -> h.Node:
    if not call.viewer.seat:
        return opens(_("Whose phone is this?"), "seats")
    question = _("Give up your seat? You will need the link to play to take it again.")
    return h.button(data_leaves=True, data_confirm=question)[_("Give up my seat")]


def before_leaving(session: Session) -> str:
    """The question to ask before another game is taken up, if this one is under way."""
    if session.match.over or not session.match.log:
        return ""
    return _("Leave this game unfinished, on every screen? The menu can bring it back.")


def _may_sit(call: Call, session: Session, player: Player) -> bool:
    is_free = fold(player.name) not in call.viewer.taken and player.name not in session.data.bots
    return is_free and not call.viewer.seat and not player.has_left


def seats(call: Call, asked: QueryParams) -> str:
    session = call.session()
    buttons = [
        h.button(data_sits=player.name, disabled=not _may_sit(call, session, player))[
            text(player.name)
        ]
        for player in session.match.table.players
        if player.name not in session.data.bots
    ]
    said = _(
        "With a seat, this phone shows when it is your turn, your bets, and your hidden dice."
        " A phone that keeps score for everyone needs none."
    )
    lost = _("For a lost phone, type this on the computer: dice serve --free NAME")
    return widgets.panel(
        _("Whose phone is this?"),
        h.p[said],
        keys(*buttons),
        bool(call.viewer.taken) and h.p(".muted")[lost],
        is_bound=False,
    )


def player(call: Call, asked: QueryParams) -> str:
    session = call.session()
    match, verbs = session.match, session.match.game.verbs
    who = match.player(asked.get("player", ""))
    if "adjust" in asked:
        sends = [widgets.completes(_("OK"), f"{who}: adjust {{}}")]
        asks = _("What to add, or with - to take away")
        return widgets.panel(who.name, widgets.number_pad("panel", asks, sends), is_bound=False)
    question = _("Does {player} leave the game? Whoever leaves ranks last.", player=who)
    buttons = [
        _may_sit(call, session, who) and h.button(".main", data_sits=who.name)[_("This is me")],
        opens(_("Mend a turn"), "turns", player=who.name),
    ]
    if who is not match.turn and match.may_catch_up(who, ROLL):
        buttons.append(opens(_("Catch up a turn"), "box", player=who.name))
    if not match.over and ADJUST in verbs:
        buttons.append(opens(_("Adjust the score"), "player", player=who.name, adjust=1))
    if not match.over and who.has_left:
        buttons.append(plays(_("Comes back"), f"join {who}"))
    elif not match.over and LEAVE in verbs:
        buttons.append(plays(_("Leaves the table"), f"leave {who}", question))
    renaming = widgets.typing(_("Another name"), f'rename -- {as_one_word(who.name)} "{{}}"')
    return widgets.panel(
        who.name, keys(*buttons, look="menu"), not call.viewer.table and renaming, is_bound=False
    )


def join(call: Call, asked: QueryParams) -> str:
    match = call.session().match
    if JOIN not in match.game.verbs:
        said = _("Nobody can join this game once it has begun. Seat them in the next one.")
        new_game = keys(opens(_("New game"), "setup"))
        return widgets.panel(_("Someone joins"), h.p[said], new_game, is_bound=False)
    met = SettingUp(call.workspace, Setup(type(match.game), ()), ()).players_met()
    seated = [fold(name) for name in match.table.seated_names]
    buttons = [plays(text(name), f"join {name}") for name in met if fold(name) not in seated]
    field = widgets.typing(_("Their name"), "join {}")
    return widgets.panel(_("Someone joins"), keys(*buttons), field, is_bound=False)


def earlier_games(call: Call, asked: QueryParams) -> str:
    name, question = "", ""
    with suppress(DiceError):
        name, question = call.session().name, before_leaving(call.session())
    buttons = [
        plays(_described(summary), f"resume -- {as_one_word(summary.session)}", question)
        for summary in call.workspace.latest(EARLIER_GAMES)
        if summary.session != name
    ]
    listed = keys(*buttons, look="list") if buttons else h.p[_("There is no other game yet.")]
    return widgets.panel(_("Earlier games"), listed, is_bound=False)


def _described(summary: Summary) -> h.Node:
    scores = ", ".join(name_and_score(player.name, player.score) for player in summary.players)
    when = f"{day(summary.started.astimezone())} {summary.started.astimezone():%H:%M}"
    state = _("under way") if summary.status == "playing" else _("over")
    title = h.b[text(spoken_title(summary))]
    return title, f" {when}, {state}", h.br, text(scores)
