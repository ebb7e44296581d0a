"""The answer to `contest result`: what was understood, and what a correction has changed."""

from collections.abc import Iterator
from pathlib import Path

from scorekeeper.base.language import N_, _
from scorekeeper.contest.contest import Contest
from scorekeeper.contest.data import Slot
from scorekeeper.notation.command_names import command
from scorekeeper.present import document as doc
from scorekeeper.present.contests import words
from scorekeeper.present.contests.answers import ContestAnswer, Step
from scorekeeper.present.result import Json
from scorekeeper.present.standings import Standings, changes
from scorekeeper.present.viewer import Viewer

MOST_CHANGES, TOP_RANKS = 10, 3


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
            page += self._changes()
            page += [doc.sentence(said) for said in self._moves_across_the_cut()]
        else:
            page += [doc.sentence(said) for said in self._who_goes_on()]
        return page

    def _changes(self) -> doc.Document:
        """One score can move dozens of players by a place. Those are only counted."""
        before, after = _standings(self.before), _standings(self.contest)
        moved = [name for name in after if before.get(name) != after[name]]
        own = self.contest.data.players_at(self.slot)
        shown = [name for name in moved if name in own or after[name][1] <= TOP_RANKS]
        if len(moved) <= MOST_CHANGES or not shown:
            shown = moved
        page = changes({n: before[n] for n in shown if n in before}, {n: after[n] for n in shown})
        if others := len(moved) - len(shown):
            page.append(_("It also changes the line of {n:players}.", n=others))
        return page

    def _the_result(self) -> Iterator[str]:
        data, summary = self.contest.data, self.contest.played[self.session]
        yield f"{words.game_name(data, self.slot)}{_(': ')}{words.scores_on_a_line(summary)}."
        if data.format.rank == "losses" and data.stage(self.slot.round) != "final":
            losers = [player.name for player in summary.players if player.loser]
            winners = [player.name for player in summary.players if player.winner]
            yield _("A loss for {names}.", names=losers) if losers else _("Nobody loses.")
            if winners and data.stage(self.slot.round) == "rounds":
                yield _("A win, which counts only to break a tie, for {names}.", names=winners)
        if self._repeats_the_game_before():
            said = N_("Those are the scores of the game before. If it is the same card: {command}")
            yield _(said, command=command("delete", self.session))
        game = self.contest.game
        for player in summary.players:
            if player.score is not None and not game.could_score(player.score):
                said = N_("{player} has {score}, which {game} cannot give. Is that a slip?")
                yield _(said, player=player.name, score=player.score, game=game.spoken_title())
        replaced = self.before.played.get(self.session)
        if replaced and replaced.entries:
            yield _("It replaces: {scores}.", scores=words.scores_on_a_line(replaced))
        if self.copy and not (replaced and replaced.recorded):
            yield _("What that game held is in the trash, as {name}.", name=self.copy.stem)

    def _repeats_the_game_before(self) -> bool:
        slot, played = self.slot, self.contest.played
        before = played.get(self.contest.data.game_at(slot._replace(game=slot.game - 1)).session)
        scores = [(player.name, player.score) for player in played[self.session].players]
        if slot.game == 1 or not before or scores[0][1] is None:
            return False
        return scores == [(player.name, player.score) for player in before.players]

    def _who_goes_on(self) -> Iterator[str]:
        """Once a table of the knockout has finished."""
        contest, slot = self.contest, self.slot
        is_finished = contest.are_finished([contest.data.table_at(slot)])
        if contest.data.stage(slot.round) == "knockout" and is_finished:
            cut = contest.cuts_after(slot.round)[slot.table - 1]
            if cut.through:
                yield _("Going on: {names}.", names=list(cut.through))

    @property
    def _cut_after(self) -> int:
        """The round after which comes the cut that this result bears on."""
        return max(self.slot.round, self.contest.data.format.rounds)

    def _moves_across_the_cut(self) -> list[str]:
        """What a correction means for who goes on."""
        data, after = self.contest.data, self._cut_after
        has_a_cut = data.format.has_knockout and after <= len(data.rounds)
        if not has_a_cut or data.stage(after) == "final":
            return []
        if after > self.slot.round and not self.contest.are_finished(data.rounds[after - 1].tables):
            return []
        (was_in, was_tied), (is_in, is_tied) = _cut(self.before, after), _cut(self.contest, after)
        moved = {
            N_("By these results, {names} would go on."): is_in - was_in,
            N_("By these results, {names} would be tied for a place."): is_tied - was_tied,
            N_("By these results, {names} would not go on."): (was_in | was_tied) - is_in - is_tied,
        }
        said = [_(sentence, names=sorted(names)) for sentence, names in moved.items() if names]
        if said and len(data.rounds) > after:
            said.append(_("Round {n} is drawn already, and that draw stands.", n=after + 1))
        return said

    def more_steps(self) -> list[Step]:
        contest = self.contest
        is_just_drawn = len(contest.data.rounds) == self._cut_after + 1 and contest.can_undraw
        if is_just_drawn and self._moves_across_the_cut():
            return [(self.to_type("contest undraw"), _("or take that draw back, to make it again"))]
        return []


def _standings(contest: Contest) -> Standings:
    return {line.name: (line.total.total, line.rank) for line in contest.standings}


def _cut(contest: Contest, after: int) -> tuple[set[str], set[str]]:
    """Those who go on after so many rounds, and those who are tied."""
    cuts = contest.cuts_after(after)
    return {n for cut in cuts for n in cut.through}, {n for cut in cuts for n in cut.tied}
