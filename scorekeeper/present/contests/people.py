"""The answers when someone comes, goes or changes seats."""

from scorekeeper.base.language import N_, _
from scorekeeper.engine.verbs import LEAVE
from scorekeeper.notation.command_names import command_on
from scorekeeper.present import document as doc
from scorekeeper.present.contests.answers import ContestAnswer, Step
from scorekeeper.present.viewer import Viewer


class Joined(ContestAnswer):
    player: str
    is_back: bool
    near: str
    """Another entrant whose name is nearly the same, if there is one."""

    def body(self, viewer: Viewer) -> doc.Document:
        data = self.contest.data
        news = N_("{player} is back, from round {n}.")
        news = news if self.is_back else N_("{player} joins, from round {n}.")
        said = [_(news, player=self.player, n=len(data.rounds) + 1)]
        if self.near:
            said.append(_("That is a new entrant, and not {near}.", near=self.near))
        if data.rounds and not self.is_back and self.contest.ranking.lowest_is_best:
            said.append(_("With fewer games, they will rank after all who play every round."))
        return [doc.sentence(sentence) for sentence in said]

    def more_steps(self) -> list[Step]:
        if not self.contest.can_undraw:
            return []
        return [(self.to_type("contest undraw"), _("or draw this round again, with them"))]


class Left(ContestAnswer):
    player: str

    def _games_under_way(self) -> list[str]:
        contest = self.contest
        return [
            session
            for slot, session in contest.unfinished.items()
            if self.player in contest.data.players_at(slot)
        ]

    def body(self, viewer: Viewer) -> doc.Document:
        said = [_("{player} has left, and will not be drawn again.", player=self.player)]
        if self._games_under_way():
            said.append(_("Their table has begun, so they are still in that game."))
        page: doc.Document = [doc.sentence(sentence) for sentence in said]
        games = [
            game
            for drawn in self.contest.data.rounds[-1:]
            for t in drawn.tables
            for game in t.games
        ]
        has_changed_a_table = any(self.player in game.without for game in games)
        return page + self.the_tables() if has_changed_a_table else page

    def more_steps(self) -> list[Step]:
        return [
            (
                command_on(session, LEAVE.spoken, self.player),
                _("between two turns, to play on without them"),
            )
            for session in self._games_under_way()
            if LEAVE in self.contest.game.verbs
        ]


class Swapped(ContestAnswer):
    players: list[str]

    def body(self, viewer: Viewer) -> doc.Document:
        return [
            doc.sentence(_("{names} have changed seats.", names=self.players)),
            *self.the_tables(),
        ]


class EntrantRenamed(ContestAnswer):
    old: str
    new: str
    sessions: int

    def body(self, viewer: Viewer) -> doc.Document:
        said = N_("{old} is now {new}, here and in {n:sessions}.")
        return [doc.sentence(_(said, old=self.old, new=self.new, n=self.sessions))]
