"""Correcting, renaming, repairing and deleting sessions."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

from scorekeeper import games
from scorekeeper.app import editing, history, phones, playing
from scorekeeper.app.call import Call
from scorekeeper.app.commands import completions
from scorekeeper.app.commands.declaring import command
from scorekeeper.app.commands.parameters import (
    SESSION,
    Speaker,
    as_one_argument,
    split_at_the_first_flag,
)
from scorekeeper.app.dates import start_of_tonight
from scorekeeper.app.lines import match_in_hand
from scorekeeper.base.errors import FileError, UsageError
from scorekeeper.base.language import N_, Phrase, _
from scorekeeper.base.text import fold, quoted
from scorekeeper.disk import folder, repairing, trash
from scorekeeper.disk.renaming import rename_everywhere
from scorekeeper.disk.session_file import SessionFile
from scorekeeper.engine.match import not_your_seat
from scorekeeper.notation import command_names
from scorekeeper.notation.command_syntax import EVENING, MENDING, SESSIONS, Argument, Flag
from scorekeeper.present.answer import Answer
from scorekeeper.present.mending import Deleted, DryRun, Fixed, Renamed, Repair
from scorekeeper.present.phones import closed_to
from scorekeeper.present.result import Result
from scorekeeper.present.standings import standings
from scorekeeper.present.viewer import Access
from scorekeeper.session.fixing import fixed
from scorekeeper.session.renaming import renamed


@command(
    EVENING,
    N_("Mend a turn, and replay the rest."),
    french="corrige corriger",
    example="Anne 44423 brelan",
    tip=N_("mend a turn: fix 3 or fix NAME, then what was really played"),
    takes_a_line=True,
    access=Access.TABLE,
)
def fix(
    call: Call,
    span: Annotated[
        str,
        Argument(
            "N[-M]|NAME",
            N_("The entries, as dice log numbers them; or a player."),
            completions.seated_players,
        ),
    ],
    line: Annotated[
        list[str] | None,
        Argument("[LINE]", N_("What was really played: nothing, or lines parted by ;")),
    ] = None,
    reseat: Annotated[
        bool,
        Flag(
            "--reseat",
            N_("Hand the later entries to whoever then has the turn."),
            french="--décale",
        ),
    ] = False,
    dry_run: Annotated[
        bool, Flag("--dry-run", N_("Show the result, and save nothing."), french="--essai")
    ] = False,
    player: Speaker = None,
) -> Answer:
    store, text = call.workspace.store(), playing.line_of(player, line or ())
    may_be_damaged = call.viewer.is_at_the_computer
    if dry_run:
        session = store.read(bad_entry_too=may_be_damaged)
        phones.check_rewriting(call.viewer, session.match)
        result = fixed(session, span, text, reseat).session
        return DryRun(result, before=standings(session.match), after=standings(result.match))
    with store.changing(bad_entry_too=may_be_damaged) as session:
        phones.check_rewriting(call.viewer, session.match)
        result, reverse, replaced = fixed(session, span, text, reseat)
        before, after = standings(session.match), standings(result.match)
        session.become(result)
        events = session.let_bots_play()  # the turn may now be the computer's
        copy = call.workspace.keep_a_copy()
    return Fixed(
        session, events, before=before, after=after, copy=copy, reverse=reverse, replaced=replaced
    )


@command(MENDING, N_("Open the session in your editor."), french="modifie modifier")
def edit(call: Call) -> Answer:
    return editing.edit(call.disk().store().path, call.front_end.edit)


@command(
    MENDING,
    N_("Recover what holds of a damaged session."),
    french="répare réparer",
    example="-s yam-1",
)
def repair(call: Call) -> Repair:
    done = repairing.repair(call.disk().store().path)
    return Repair(done.session, done=done if done.original else None)


def two_names(call: Call, words: list[str]) -> list[str]:
    """A short form: `rename Jean Marc to Jean Bruno`, with no quotes."""
    names, flags = split_at_the_first_flag(words)
    if len(names) <= 2:
        return words
    match = match_in_hand(call.workspace)
    seated = match.table.by_name if match else {}
    lengths = (n for n in range(len(names) - 1, 0, -1) if fold(" ".join(names[:n])) in seated)
    length = next(lengths, 1)
    old, new = names[:length], names[length:]
    if len(new) > 1 and fold(new[0]) in ("en", "to", "as"):
        del new[0]
    return [" ".join(old), " ".join(new), *flags]


@command(
    MENDING,
    N_("Change a player's name."),
    french="renomme renommer",
    example="P1 Anne",
    tip=N_("change a name: the old one, then the new"),
    short_form=two_names,
    access=Access.PLAYER,
)
def rename(
    call: Call,
    old: Annotated[str, Argument("OLD", N_("The name as it is."), completions.seated_players)],
    new: Annotated[str, Argument("NEW", N_("The name as it should be."))],
    everywhere: Annotated[bool, Flag("--all", N_("In every session."), french="--tout")] = False,
) -> Result:
    if everywhere:
        call.only_at_the_computer()
        return _rename_everywhere(call, old, new)
    if not call.workspace.has_session() and call.viewer.is_at_the_computer:
        from scorekeeper.app.contests.people import how_to_rename  # slow to import

        if advice := how_to_rename(old, new):
            raise UsageError(advice.strip())
    with call.changing() as session:
        old = session.match.player(old).name
        if old in closed_to(call.viewer, session.match):
            raise not_your_seat(old)
        session.become(renamed(session, old, new))
    tonight = call.workspace.started_since(start_of_tonight())
    if call.viewer.is_at_the_computer and any(p.name == old for s in tonight for p in s.players):
        said = N_("{old} is in other games of tonight. To rename them there too: {command}")
        line = command_names.command("rename", "--all", "--", old, new)
        call.front_end.remark(Phrase(said, old=old, command=line))
    return Renamed(session, old=old, new=new)


def _rename_everywhere(call: Call, old: str, new: str) -> Result:
    """In the contests last, so that the same command can finish what a fault has stopped."""
    from scorekeeper.app.contests import people  # these are slow to import
    from scorekeeper.disk.contests import last_made
    from scorekeeper.present.contests.people import EntrantRenamed

    workspace = call.disk()
    in_hand = workspace.store().path if workspace.has_session() else None
    contests, unread = people.contests_to_rename_in(old, new)
    done, faults = rename_everywhere([Path(path) for path in folder.paths(in_hand)], old, new)
    if not done and not contests:
        said = _("No session has a player named {name}.", name=quoted(old))
        raise UsageError(said + people.how_to_rename(old, new))
    for contest in contests:
        people.rename(contest, old, new)
    history.report_skipped(call, [*faults, *unread])
    if contests and in_hand not in done:
        last = last_made()
        shown = next((contest for contest in contests if contest.name == last), contests[-1])
        return EntrantRenamed(shown.read(), shown.name == last, old, new, len(done))
    try:
        session = SessionFile(in_hand or done[-1]).read()
    except FileError:
        session = SessionFile(done[-1]).read()
    return Renamed(session, old=old, new=new, sessions=len(done))


@command(
    SESSIONS,
    N_("Move a session to the trash folder."),
    french="supprime supprimer",
    example="yam-1",
    short_form=as_one_argument,
)
def delete(
    call: Call,
    session: Annotated[str | None, SESSION] = None,
    tag: Annotated[
        str | None, Flag("--import", N_("Every session that one import brought."), "TAG")
    ] = None,
) -> Result:
    call.disk()
    if tag is not None and session is None:
        from scorekeeper.app.importing import take_back

        return take_back(tag)
    if tag is not None or session is None:
        raise UsageError(_("Name one session, as in: dice delete yam-1"))
    if session in games.own_paths() and session not in call.workspace.names():
        said = N_(
            "{name} is a game of your own, not a session. To drop it, delete its file: {path}"
        )
        raise UsageError(_(said, name=session, path=games.own_paths()[session]))
    path, scores = folder.find(session), {}
    with suppress(FileError):  # a damaged session can be deleted too
        scores = standings(SessionFile(path).read().match)
    return Deleted(path.stem, scores, trash.delete(path))
