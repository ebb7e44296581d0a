"""The panel in which a contest's table hands in its result, or corrects it."""

import re
from itertools import chain, repeat

import htpy as h
from starlette.datastructures import QueryParams

from scorekeeper.app.call import Call
from scorekeeper.app.contests.table_workspace import TableWorkspace
from scorekeeper.base.errors import UsageError
from scorekeeper.base.language import N_, _
from scorekeeper.contest.contest import Contest
from scorekeeper.contest.data import ContestData, Slot
from scorekeeper.present import document as doc
from scorekeeper.present.contests import words
from scorekeeper.render.html import Html, text
from scorekeeper.session.recorded import Outcome
from scorekeeper.web import widgets
from scorekeeper.web.http import HttpError
from scorekeeper.web.position import stale
from scorekeeper.web.widgets import as_one_word

CORRECT = N_("Correct game {n}")


def result(call: Call, asked: QueryParams) -> str:
    """The scores and then a check of them; or, where that is enough, who lost or won."""
    workspace = call.workspace
    if not isinstance(workspace, TableWorkspace):
        raise HttpError(404, _("There is no such page."))
    contest = workspace.contest.read()
    data = contest.data
    games = workspace.games(data)
    by_name = {session: slot for slot, session in games.items()}
    slot = by_name.get(asked["game"]) if "game" in asked else workspace.game_in_hand(data)
    if slot is None:
        raise stale()
    session = games[slot]
    replaces = contest.has_begun(session) and h.p(".bad")[_("This replaces what the game holds.")]
    if "score" in asked:
        way = _check(contest, slot, asked.getlist("score"))
    elif words.what_to_hand_in(data, slot.round) != "scores" and "scores" not in asked:
        way = _one_name(data, slot)
    else:
        way = _form(contest, slot, asked.getlist("was"))
    others = [
        widgets.opens(
            _(CORRECT if contest.is_finished(name) else N_("Game {n}"), n=other.game),
            "result",
            game=name,
        )
        for other, name in games.items()
        if other != slot and "score" not in asked
    ]
    return widgets.panel(words.game_name(data, slot), replaces, way, widgets.keys(*others))


def _line(data: ContestData, slot: Slot, *typed: str) -> str:
    """It names the session, which no later round can mistake for its own."""
    return " ".join(["contest result", *map(as_one_word, (data.game_at(slot).session, *typed))])


def _form(contest: Contest, slot: Slot, typed_before: list[str]) -> h.Node:
    data, game = contest.data, contest.game
    asked = (
        _("The tokens that each has at the end:") if game.counts == "tokens" and game.dice else ""
    )
    fields = [
        h.label[
            h.span[text(name)], h.input(type="number", name="score", value=score, required=True)
        ]
        for name, score in zip(data.players_at(slot), chain(typed_before, repeat("")), strict=False)
    ]
    opens = widgets.address("result", game=data.game_at(slot).session)
    return h.form(".options", data_opens=opens)[
        asked and h.p[asked], fields, h.button(".main")[_("OK")]
    ]


def _check(contest: Contest, slot: Slot, scores: list[str]) -> h.Node:
    data = contest.data
    players = data.players_at(slot)
    if len(scores) != len(players) or not all(re.fullmatch("-?[0-9]{1,7}", n) for n in scores):
        raise UsageError(_("Give each player a whole number."))
    sheet = list(zip(players, scores, strict=True))
    line = _line(data, slot, "--", *(f"{name}={score}" for name, score in sheet))
    ranks = Outcome({name: int(score) for name, score in sheet}).ranked(contest.game.low)

    def meaning(score: str, rank: int) -> doc.Text:
        if not contest.game.could_score(int(score)):
            return doc.bad(_("impossible?"))
        if rank == 1:
            return _("won")
        return _("lost") if rank == max(ranks) else ""

    rows = [
        (name, doc.strong(score), meaning(score, rank))
        for (name, score), rank in zip(sheet, ranks, strict=True)
    ]
    return (
        h.p[_("Is that right?")],
        Html().document([doc.Grid(rows, "<><")]),
        widgets.keys(
            widgets.opens(_("No"), "result", game=data.game_at(slot).session, scores=1, was=scores),
            widgets.plays(_("Hand in the result"), line, look="main"),
        ),
    )


def _one_name(data: ContestData, slot: Slot) -> h.Node:
    by_losses = words.what_to_hand_in(data, slot.round) == "loser"
    keys = []
    for name in data.players_at(slot):
        question = (
            _("{player} lost?", player=name) if by_losses else _("{player} won?", player=name)
        )
        line = _line(data, slot, f"--{'loser' if by_losses else 'winner'}={name}")
        keys.append(widgets.plays(text(name), line, question))
    scores = widgets.opens(
        _("Give the scores"), "result", game=data.game_at(slot).session, scores=1
    )
    asked = h.p[_("Who lost?") if by_losses else _("Who won?")]
    return asked, widgets.keys(*keys, look="list"), widgets.keys(scores)
