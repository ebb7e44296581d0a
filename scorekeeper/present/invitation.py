"""The links that `serve` gives."""

from collections.abc import Mapping, Sequence

from scorekeeper.base.language import N_, _
from scorekeeper.notation.command_names import command
from scorekeeper.present.document import Document, Grid, Paragraph, strong
from scorekeeper.present.result import Json, Result
from scorekeeper.present.viewer import Viewer


class Invitation(Result):
    links: Mapping[str, str]
    """`watch` and `play`; for a contest, only the first."""
    qr_codes: Sequence[Sequence[str]]
    """For each link, its lines; or none, if no phone could reach the computer."""
    lan: bool
    until_ctrl_c: bool
    bare_addresses: Sequence[str]
    """Where a TV can go, to type the `code`. The first is that of the links."""
    code: str

    def document(self, viewer: Viewer) -> Document:
        labels = {"watch": _("To watch"), "play": _("To play")}
        page: Document = []
        if self.qr_codes:
            headings = [labels[name] for name in self.links]
            page.append(Grid(list(zip(*self.qr_codes, strict=True)), "<", headings))
        page.append(Grid([(strong(labels[name]), link) for name, link in self.links.items()]))
        page += [*self.for_the_tables(), Paragraph(self.for_a_tv())]
        if others := self.bare_addresses[1:]:
            said = N_("If a phone cannot open a link, try it with this start instead: {others:or}")
            page.append(Paragraph(_(said, others=list(others))))
        if not self.lan:
            page.append(_("For phones and a TV, add --lan."))
        if self.until_ctrl_c:
            page.append(_("Ctrl-C stops it."))
        return page

    def for_the_tables(self) -> Document:
        return []

    def for_a_tv(self) -> str:
        said = N_("On a TV, go to {address} and type the code {code}.")
        return _(said, address=self.bare_addresses[0], code=self.code)

    def data(self) -> Json:
        return dict(self.links)


class ContestInvitation(Invitation):
    contest: str
    tables: Sequence[str]
    """Each one's link."""
    are_kept: bool

    def for_the_tables(self) -> Document:
        rows = [(strong(_("Table {n}", n=n)), link) for n, link in enumerate(self.tables, 1)]
        printing = command("contest print", f"{self.contest}.html", "--contest", self.contest)
        if self.are_kept:
            said = _("Leave this running. For the tables' QR codes, type in another window:")
        else:
            said = _("For a QR code on each table, start again with --keep-links, and then type:")
        return [Grid(rows), Paragraph(said), f"  {printing}"]

    def data(self) -> Json:
        return {**self.links, "tables": {str(n): link for n, link in enumerate(self.tables, 1)}}


class Freed(Result):
    player: str

    def document(self, viewer: Viewer) -> Document:
        said = N_("{player} has no phone now: the old link has ended, and the seat can be taken.")
        return [Paragraph(_(said, player=self.player))]

    def data(self) -> Json:
        return {"freed": self.player}
