"""Proximal policy optimisation: play a little, and make likelier the asks that did better than expected."""

from collections.abc import Iterator
from dataclasses import dataclass

import torch
from torch import Tensor

from scripts.training.networks import Networks
from scripts.training.room import Moment, Room

_MOVES = 24  # at each table, between two lessons
_CLIP = 0.2


@dataclass(frozen=True)
class Plan:
    rounds: int
    tables: int
    foresight: float  # λ: how far the real outcome counts, against the critic's word
    curiosity: float  # the reward for keeping several asks likely, which fades to nothing
    rate: float = 2e-3
    seed: int = 1
    ambition: float = 1  # how many times more the win counts, beside the books or half-suits


@dataclass
class _Played:
    moment: Moment
    choices: Tensor
    log_chances: Tensor
    values: Tensor
    rewards: Tensor
    goes_on: Tensor


def learn(networks: Networks, room: Room, plan: Plan) -> Iterator[tuple[float, float, float]]:
    """After each round: the belief's surprise, the critic's error, and the entropy of the asks."""
    optimiser = torch.optim.Adam(networks.parameters(), plan.rate, (0.9, 0.99), fused=True)
    with torch.no_grad():
        moment = room.look(networks.belief, plan.ambition)
    for number in range(plan.rounds):
        left = 1 - number / plan.rounds
        optimiser.param_groups[0]["lr"] = plan.rate * left
        with torch.no_grad():
            played, moment = _play(networks, room, moment, plan.ambition)
            gains = _gains(played, networks.values(moment), plan.foresight)
        for step, index in enumerate(torch.randperm(_MOVES).tolist()):
            loss, error, entropy = _losses(networks, played[index], gains[index])
            if step % 4 == 0:  # it has the truth to learn from, and so needs few lessons
                loss = loss + (surprise := networks.surprise(played[index].moment))
            optimiser.zero_grad()
            (loss + error - plan.curiosity * left * entropy).backward()
            optimiser.step()
        yield surprise.item(), error.item(), entropy.item()


def _play(networks: Networks, room: Room, moment: Moment, ambition: float) -> tuple[list[_Played], Moment]:
    played = []
    for _ in range(_MOVES):
        log_chances = networks.merits(moment).log_softmax(1)
        choices = (log_chances.exp().cumsum(1) < torch.rand(len(log_chances), 1) * 0.99999).sum(
            1, keepdim=True
        )
        chosen = log_chances.gather(1, choices)[:, 0]
        played.append(_Played(moment, choices, chosen, networks.values(moment), *room.move(choices)))
        moment = room.look(networks.belief, ambition)
    return played, moment


def _gains(played: list[_Played], next_values: Tensor, foresight: float) -> list[Tensor]:
    """For each move, by table and group: how much better it went for the even seats than the critic said."""
    gains = [torch.zeros_like(next_values)]
    for step in reversed(played):
        gains.append(step.rewards - step.values + step.goes_on * (next_values + foresight * gains[-1]))
        next_values = step.values
    return gains[:0:-1]


def _losses(networks: Networks, played: _Played, gains: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    moment = played.moment
    advantage = (gains * moment.worths).sum(1) * moment.sides
    advantage = advantage - advantage.mean()
    log_chances = networks.merits(moment).log_softmax(1)
    ratio = (log_chances.gather(1, played.choices)[:, 0] - played.log_chances).exp()
    loss = -torch.minimum(ratio * advantage, ratio.clamp(1 - _CLIP, 1 + _CLIP) * advantage).mean()
    error = ((networks.values(moment) - played.values - gains) ** 2 * moment.worths).sum(1).mean()
    return loss, error, -(log_chances.exp() * log_chances).sum(1).mean()


@torch.no_grad()
def try_out(networks: Networks, room: Room, games: int) -> tuple[float, float]:
    """The shares of wins and of right declarations, when it always makes its best ask."""
    while (tally := room.tally())[0] < games:
        room.move(networks.merits(room.look(networks.belief)).argmax(1))
    return tally[1] / tally[0], tally[3] / max(tally[2], 1)
