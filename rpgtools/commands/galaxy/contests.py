"""Social contests, and sabacc."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass

from ...campaign import Action
from ...campaign.contents import Contents
from ...campaign.refs import Ref
from ...core.errors import BadInput
from ...core.numbers import counted, show
from ...core.table import QUIET, Table
from ...games.galaxy.belongings import pay, purse_of, receive
from ...games.galaxy.character import Character
from ...games.galaxy.combat.wording import sentences
from ...games.galaxy.lists import Lists
from ...games.galaxy.sabacc import play_sabacc, strangers, with_stakes
from ...games.galaxy.social import opposing_skill, social_contest, typed_opponent
from ..command import Command
from .sheets import check_skills, load_each

_HEADLINES = {"win": "Success", "tie": "Tie: the GM's call", "loss": "Failure"}


@dataclass(frozen=True)
class RollContest(Command):
    """Roll a social contest, 1d10 × skill on each side. Rage and Serenity move karma.

    Attributes:
        opponent: A saved character, an NPC's skill as a number, or None for an NPC with no sheet.
        opposing: The opponent's skill. By default, the usual opposite.
    """

    actor: Ref[Character]
    skill: str
    opponent: Ref[Character] | int | None = None
    _: KW_ONLY
    opposing: str = ""

    def run(self, action: Action) -> None:
        actor, lists = action.load(self.actor), action.campaign.one(Lists)
        check_skills(actor, [self.skill], lists)
        opposing = opposing_skill(self.skill, self.opposing, has_sheet=self.opponent is not None)
        opponent = None
        if isinstance(self.opponent, int):
            opponent = typed_opponent(opposing, self.opponent)
        elif self.opponent:
            actor, opponent = load_each(action, [self.actor, self.opponent])
            check_skills(opponent, [opposing], lists)
        contest = social_contest(actor, self.skill, opponent, opposing=opposing, table=action.table)
        for before, after in ((actor, contest.actor), (opponent, contest.opponent)):
            if after and after.id and after != before:
                action.save(after)
        other = opponent.name if opponent else "the NPC"
        action.report(
            f"{actor.name}'s {self.skill} {show(contest.score)} against "
            f"{other}'s {opposing} {show(contest.opposing_score)}",
            _HEADLINES[contest.outcome],
        )

    def describe(self, campaign: Contents) -> str:
        other = self.opponent.name if isinstance(self.opponent, Ref) else "an NPC"
        return f"{self.actor.name}'s {self.skill} against {other}"


@dataclass(frozen=True)
class PlaySabacc(Command):
    """Deal a game of sabacc. Everyone pays their bid or stake, and the winner takes the prize.

    Attributes:
        npcs: How many NPCs with no sheet sit in, each with `npc_luck`. They can always pay.
        bids: Each player's bid, for a game among players. Without them the prize is rolled.
        stake: What each seat pays into a game with a rolled prize. The winner takes that too.
        allow_debt: Lets someone put in more credits than they have, which is otherwise refused.
    """

    players: tuple[Ref[Character], ...]
    _: KW_ONLY
    npcs: int = 0
    npc_luck: int = 0
    bids: tuple[int, ...] | None = None
    stake: int = 0
    allow_debt: bool = False

    def paid_in(self, seated: Sequence[Character], table: Table = QUIET) -> list[Character]:
        """The players with sheets, once each has put in their bid or the stake."""
        seats = len(seated) + self.npcs
        if self.bids is not None and len(self.bids) != seats:
            raise BadInput("Give one bid for each player.")
        if self.stake < 0 or (self.stake and self.bids is not None):
            raise BadInput("A stake is 0 or more, and only for a game without bids.")
        amounts = self.bids or [self.stake] * len(seated)
        return [
            pay(player, amount, allow_debt=self.allow_debt, table=table)
            for player, amount in zip(seated, amounts, strict=False)
        ]

    def run(self, action: Action) -> None:
        seated = load_each(action, self.players) if self.players else []
        npcs = strangers(self.npcs, self.npc_luck)
        paid = self.paid_in(seated, action.table)
        players = paid + npcs
        game = play_sabacc(players, bids=self.bids, table=action.table)
        won = with_stakes(game.prize, self.stake, len(players), table=action.table)
        summary = f"Sabacc for {len(players)}: {game.winner.name} wins with {show(game.total)}"
        if game.rounds > 1:
            summary += f", after {counted(game.rounds - 1, 'tie')}"
        purses = []
        for before, after in zip(seated, paid, strict=True):
            has_won = after is game.winner
            if has_won:
                after = receive(after, won, table=action.table)
            if after != before:
                action.save(after)
                if has_won or after.credits < 0:
                    purses.append(f"{after.name} now {purse_of(after)}")
        action.report(sentences(summary, *purses), f"{game.winner.name} wins {show(won)}")

    def describe(self, campaign: Contents) -> str:
        names = [player.name for player in self.players]
        if self.npcs:
            names.append(counted(self.npcs, "NPC"))
        return f"Sabacc: {', '.join(names)}"
