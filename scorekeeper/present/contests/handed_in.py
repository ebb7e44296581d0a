"""The answer to `contest result`: what was understood, and what a correction has changed."""

from collections.abc import Iterator
from pathlib import Path

from scorekeeper.base.language import N_, _
from scorekeeper.contest.contest import Contest
from scorekeeper.contest.data import Slot
from scorekeeper.engine.options import resolve_options
from scorekeeper.games.files import laid_out
from scorekeeper.present import document as doc
from scorekeeper.present.contests import words
from scorekeeper.present.contests.answers import ContestAnswer
from scorekeeper.present.result import Json
from scorekeeper.present.standings import Standings, changes
from scorekeeper.present.viewer import Viewer


class HandedIn(ContestAnswer):
    before: Contest
    slot: Slot
    copy: Path | None
    """Where what the game held now lies in the trash."""

    @property
    def session(self) -> str:
        return self.contest.data.game_at(self.slot).session

    def data(self) -> Json:
        return super().data() | ({"trash": str(self.copy)} if self.copy else {})

    def body(self, viewer: Viewer) -> doc.Document:
        page: doc.Document = [doc.sentence(said) for said in self._the_result()]
        if self.before.is_finished(self.session):
            page += changes(_standings(self.before), _standings(self.contest))
            page += [doc.sentence(said) for said in self._who_goes_on_now()]
        else:
            page += [doc.sentence(said) for said in self._who_goes_on()]
        return page

    def _the_result(self) -> Iterator[str]:
        data, summary = self.contest.data, self.contest.played[self.session]
        yield f"{words.game_name(data, self.slot)}{_(': ')}{words.scores_on_a_line(summary)}."
        if data.format.rank == "losses" and summary.players[0].score is not None:
            losers = [player.name for player in summary.players if player.loser]
            yield _("A loss for {names}.", names=losers) if losers else _("Nobody loses.")
        game = laid_out(data.rules(), resolve_options(data.rules(), data.options))
        for player in summary.players:
            if player.score is not None and not game.could_score(player.score):
                said = N_("{player} has {score}, which {game} cannot give. Is that a slip?")
                yield _(said, player=player.name, score=player.score, game=game.spoken_title())
        replaced = self.before.played.get(self.session)
        if replaced and replaced.entries:
            yield _("It replaces: {scores}.", scores=words.scores_on_a_line(replaced))
        if self.copy:
            yield _("What that game held is in the trash, as {name}.", name=self.copy.stem)

    def _who_goes_on(self) -> Iterator[str]:
        """Once a table of the knockout has finished."""
        contest, slot = self.contest, self.slot
        is_finished = contest.are_finished([contest.data.table_at(slot)])
        if contest.data.stage(slot.round) == "knockout" and is_finished:
            cut = contest.cuts_after(slot.round)[slot.table - 1]
            if cut.through:
                yield _("Going on: {names}.", names=list(cut.through))

    def _who_goes_on_now(self) -> Iterator[str]:
        """What a correction means for the cut that follows its round."""
        contest, data = self.contest, self.contest.data
        after = max(self.slot.round, data.format.rounds)
        if not data.format.has_knockout or after > len(data.rounds) or data.stage(after) == "final":
            return
        (was_in, was_tied), (is_in, is_tied) = _cut(self.before, after), _cut(contest, after)
        moved = {
            N_("By these results, {names} would go on."): is_in - was_in,
            N_("By these results, {names} would be tied for a place."): is_tied - was_tied,
            N_("By these results, {names} would not go on."): (was_in | was_tied) - is_in - is_tied,
        }
        yield from (_(said, names=sorted(names)) for said, names in moved.items() if names)
        if any(moved.values()) and len(data.rounds) > after:
            yield _("Round {n} is drawn already, and that draw stands.", n=after + 1)
            later = [name for slot, name in data.slots() if slot.round > after]
            if not any(map(contest.has_begun, later)):
                undraw = self.to_type("contest undraw")
                yield _("It has not begun. To draw it again, first type: {command}", command=undraw)


def _standings(contest: Contest) -> Standings:
    return {line.name: (line.total.total, line.rank) for line in contest.standings}


def _cut(contest: Contest, after: int) -> tuple[set[str], set[str]]:
    """Those who go on after so many rounds, and those who are tied."""
    cuts = contest.cuts_after(after)
    return {n for cut in cuts for n in cut.through}, {n for cut in cuts for n in cut.tied}
