"""The sheet for everyone: in a browser, and on paper."""

from typing import Annotated

from scorekeeper.app.call import Call, Serving
from scorekeeper.app.commands import completions
from scorekeeper.app.commands.declaring import command
from scorekeeper.app.commands.parameters import FileToPrint, OptionPairs, PaperSize, as_one_argument
from scorekeeper.app.inputs import read_options, table_for
from scorekeeper.app.outputs import file_to_write
from scorekeeper.app.printing import printed
from scorekeeper.base.errors import UsageError
from scorekeeper.base.language import N_, _
from scorekeeper.contest.entrants import find_entrant
from scorekeeper.disk import contests, links
from scorekeeper.notation.command_syntax import LOOKING, Flag
from scorekeeper.present import paper
from scorekeeper.present.invitation import Freed
from scorekeeper.present.result import Result


@command(
    LOOKING,
    N_("Show the game on phones and a TV, and play from them."),
    french="diffuse diffuser",
    example=N_("--lan"),
)
def serve(
    call: Call,
    lan: Annotated[
        bool, Flag("--lan", N_("Let in the phones on this network."), french="--réseau")
    ] = False,
    port: Annotated[
        int | None, Flag("--port", N_("By default 8421; 0 takes a free one."), "N")
    ] = None,
    keep_links: Annotated[
        bool,
        Flag(
            "--keep-links",
            N_("Use the same links and seats as the last time that this was asked."),
            french="--mêmes-liens",
        ),
    ] = False,
    new_links: Annotated[
        bool, Flag("--new-links", N_("Replace the links that are kept."), french="--nouveaux-liens")
    ] = False,
    free: Annotated[
        str | None,
        Flag(
            "--free",
            N_("Only free this player's seat, as for a lost phone."),
            "NAME",
            completions=completions.seated_players,
            french="--libère",
        ),
    ] = None,
    contest: Annotated[
        str | None,
        Flag(
            "--contest",
            N_("Serve this contest: a link for each table, and the standings."),
            "NAME",
            french="--concours",
            completions=completions.contest_names,
        ),
    ] = None,
) -> Result:
    call.disk()
    served = None if contest is None else contests.find(contest).data()
    if free is not None:
        name = (
            find_entrant(free, served.entrants)
            if served
            else call.session().match.player(free).name
        )
        links.free_the_seat(name)
        return Freed(name)
    if port is not None and not 0 <= port <= 65535:
        raise UsageError(_("A port is a number from 0 to 65535."))
    serving = Serving(lan, port, keep_links or new_links, new_links, served.name if served else "")
    return call.front_end.serve(call, serving)


@command(
    LOOKING,
    N_("Write the sheet as a page to print or send."),
    name="print",
    french="imprime imprimer",
    example=N_("sheet.html"),
    tip=N_("write the sheet in an .html, .pdf or .txt file"),
    short_form=as_one_argument,
)
def print_sheet(
    call: Call,
    file: FileToPrint = None,
    blank: Annotated[
        str | None,
        Flag(
            "--blank",
            N_("The kit to play this game: its board, sheet and rules."),
            "GAME",
            completions=completions.game_names,
            french="--vierge",
        ),
    ] = None,
    size: PaperSize = None,
    options: OptionPairs = None,
) -> Result:
    if options and blank is None:
        raise UsageError(_("Options go with --blank: a game under way has its own."))
    if blank is None:
        sheet = paper.filled(call.session())
    else:
        table = table_for(call, blank, read_options(options))
        sheet = paper.blank(table)
        if file is None and not call.front_end.takes_output:
            file = f"{table.game.id}.html"
    return printed(call, sheet, file_to_write(call, file, ".html"), size)
