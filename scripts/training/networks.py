"""The three networks. A player gets the first two, and the critic serves only to teach."""

from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from p2pfish.bots.expert.network import GREED, WEIGHT_ONE
from scripts.training.room import Moment, Room


def _layers(*widths: int) -> nn.Sequential:
    layers = [part for pair in pairwise(widths) for part in (nn.Linear(*pair), nn.ReLU(inplace=True))]
    nn.init.zeros_(layers[-2].weight)
    return nn.Sequential(*layers[:-1])


class Networks(nn.Module):
    def __init__(self, room: Room) -> None:
        super().__init__()
        self.belief = _layers(room.clue_width, 32, 16, 2)
        self.policy = _layers(room.trait_width, 64, 32, 2)
        self.group = nn.Sequential(nn.Linear(room.sign_width, 64), nn.ReLU(inplace=True))
        self.table = _layers(64, 64, 64)
        self.value = _layers(64, 32, 1)

    def merits(self, moment: Moment) -> Tensor:
        """By table and choice. A choice's first trait is its chance of a catch."""
        base, of_catch = self.policy(moment.traits).unbind(1)
        tables, choices = moment.places.unbind(1)
        merits = torch.full((len(moment.sides), int(choices.max()) + 1), -1e9)
        return merits.index_put((tables, choices), base + (GREED + of_catch) * moment.traits[:, 0])

    def values(self, moment: Moment) -> Tensor:
        """By table and group: what the even seats can expect of it."""
        tables, groups = moment.worths.nonzero().unbind(1)
        each = self.group(moment.signs)
        whole = self.table(torch.zeros(len(moment.sides), each.shape[1]).index_add(0, tables, each) / 4)
        values = self.value((each + whole.index_select(0, tables)).relu())[:, 0]
        return torch.zeros_like(moment.worths).index_put((tables, groups), values) * moment.sides[:, None]

    def surprise(self, moment: Moment) -> Tensor:
        """At where the cards really were, for each table, beyond that of the deduction's odds."""
        weight, of_any = self.belief(moment.clues).unbind(1)
        odds, in_pond, truth, (chance_of_any, has_any) = (
            *moment.lessons[:, :18].split(6, 1),
            moment.lessons[:, 18:].T,
        )
        nothing = torch.zeros(moment.worths.numel(), 6)
        before = nothing.index_add(0, moment.groups, odds + in_pond)
        after = nothing.index_add(0, moment.groups, odds * weight.exp()[:, None] + in_pond)
        of_cards = ((after + 1e-12) / (before + 1e-12)).log().sum() - (weight * truth.sum(1)).sum()
        prior = chance_of_any.logit(1e-6)
        revised, plain = (
            binary_cross_entropy_with_logits(x, has_any, reduction="sum") for x in (prior + of_any, prior)
        )
        return (of_cards + revised - plain) / len(moment.sides)

    def shipped(self) -> dict[str, list[list[list[int]]]]:
        """For each layer, a row for each output: its bias and then its weights."""

        def rows(layer: nn.Linear) -> list[list[int]]:
            return (torch.cat([layer.bias[:, None], layer.weight], 1) * WEIGHT_ONE).round().int().tolist()

        return {name: [rows(layer) for layer in getattr(self, name)[::2]] for name in ("belief", "policy")}
