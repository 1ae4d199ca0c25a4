// What the networks are shown of Fish. `see` is bots/expert/fish.py, for speed.
#pragma once
#include "fish.h"

inline int Fish::see(Rows& traits) {
  int best_group = surest();
  guessed = must_guess() || placed(best_group) >= settings.sure_enough ? best_group : -1;
  if (guessed >= 0) {
    float nothing[TRAITS] = {};
    return traits.add(nothing, TRAITS), 1;
  }
  const auto& chances = belief.chances;
  int me = turn, seats = open.seats, our = me % 2, their = 1 - our;
  Cards could[SEATS], news = unsaid(), asked = wanted(), exposed = face_up(our);
  float ours[CARDS] = {}, catchable[CARDS] = {}, of_mate[CARDS] = {}, suspects[2][CARDS] = {};
  float counts[2] = {}, holding[2] = {};
  for (int seat = 0; seat < seats; seat++) {
    bool is_theirs = seat % 2 == their;
    could[seat] = open.hands[seat].could_hold() & ~(open.hands[seat].asked_for & ~open.hands[seat].face_up);
    if (seat != me) counts[is_theirs] += size(hands[seat]), holding[is_theirs] += hands[seat] != 0;
    EACH(card, in_play) {
      float chance = chances[seat][card];
      suspects[is_theirs][card] += could[seat] >> card & 1;
      if (is_theirs) catchable[card] = std::max(catchable[card], chance);
      else ours[card] += chance, of_mate[card] = std::max(of_mate[card], chance);
    }
  }
  float best = 0, sure = 0;
  EACH(card, asked) best = std::max(best, catchable[card]), sure += catchable[card] && !(belief.in_doubt >> card & 1);
  float of_table[12], of_target[SEATS][10] = {}, least_threat = 1e9;
  Rows{of_table}.add({size(in_play) / 54.0, size(hands[me]) / 9.0, counts[0] / 18, counts[1] / 27, holding[0] / 2,
                      holding[1] / 3, std::min(sure, 6.f) / 3, best, (seats - 6) / 2.0, double(open.may_bluff),
                      double(has_reward), double(on_turn_only)});

  for (int g = 0; g < open.groups; g++) {
    if (!(in_play & open.group(g))) continue;
    float held = 0, findable = 0, sweep = 1, seen = size(exposed & open.group(g));
    EACH(card, open.group(g)) {
      float found = ours[card] / std::max(suspects[0][card], 1.f);
      held += ours[card], findable += found, sweep *= 1 - ours[card] + found;
    }
    for (int target = their; target < seats; target += 2) {
      float any = belief.holds_any[target][g], *row = of_target[target];
      row[0] += any * seen / 3, row[1] += any * findable / 6, row[2] += any * seen * (6 - held) / 9;
      row[3] += any * seen * held / 9, row[4] += any * sweep, row[5] = std::max(row[5], any * sweep);
      row[6] += any / 5, row[7] += open.hands[target].has_shown(open.group(g)) / 3.0;
    }
  }
  for (int target = their; target < seats; target += 2)
    if (hands[target]) least_threat = std::min(least_threat, of_target[target][0]);
  for (int target = their; target < seats; target += 2)
    of_target[target][8] = size(hands[target]) / 9.0, of_target[target][9] = of_target[target][0] - least_threat;

  Cards useful[SEATS] = {}, any_useful = 0;
  for (int target = their; target < seats; target += 2)
    any_useful |= useful[target] = hands[target] ? asked & (news | belief.may[target]) : 0;
  for (int target = their; !any_useful && target < seats; target += 2) useful[target] = hands[target] ? asked : 0;

  int count = 0;
  for (int g = 0; g < open.groups; g++) {
    Cards cards = open.group(g), left = asked & cards;
    if (!left) continue;
    float expected[SEATS], sums[2][6] = {}, longest[2] = {}, of_group[22];
    for (int seat = 0; seat < seats; seat++) {
      if (seat == me) continue;
      int side = seat % 2 == their;
      expected[seat] = belief.expected(seat, cards), longest[side] = std::max(longest[side], expected[seat]);
      float* sum = sums[side];
      sum[0] += expected[seat] / 3, sum[1] += size(open.hands[seat].face_up & cards) / 3.0;
      sum[2] += open.hands[seat].has_shown(cards) / 2.0, sum[3] += belief.holds_any[seat][g] / 2;
      sum[4] += size(belief.must[seat] & cards) / 3.0, sum[5] += std::min(open.tells[seat][g].asks, 4) / 4.0;
    }
    auto product = [&](int but, float share) {
      float all = 1;
      EACH(card, cards) all *= int(card) == but ? 1 : ours[card] + share * catchable[card];
      return all;
    };
    Rows rows{of_group};
    rows.add(sums[0], 6), rows.add(sums[1], 6);
    rows.add({longest[0] / 3, longest[1] / 3, size(hands[me] & cards) / 3.0, size(open.hands[me].face_up & cards) / 3.0,
              double(open.hands[me].has_shown(cards)), size(cards & ~news) / 3.0, size(cards & belief.in_doubt) / 3.0,
              product(-1, 0), placed(g), worth(g) - 1.0});
    while (left) {
      int card = __builtin_ctzll(left);
      Cards alike = left;
      for (int seat = 0; seat < seats; seat++)
        for (Cards set : {could[seat], belief.may[seat]}) alike &= set >> card & 1 ? set : ~set;
      left &= ~alike;
      float rest_ours = product(card, 0), rest_swept = product(card, 1);
      for (int target = their; target < seats; target += 2) {
        if (!(useful[target] >> card & 1)) continue;
        float hit = chances[target][card];
        const PublicHand& hand = open.hands[target];
        traits.add({hit, double(belief.must[target] >> card & 1), double(!(belief.may[target] >> card & 1)),
                    belief.plain[target][card], double(could[target] >> card & 1), hit * rest_ours, hit * rest_swept,
                    ours[card], double(news >> card & 1), rest_ours, rest_swept, catchable[card], of_mate[card],
                    suspects[0][card] / 3, suspects[1][card] / 3, belief.holds_any[target][g], expected[target] / 3,
                    size(hand.face_up & cards) / 3.0, double(hand.has_shown(cards)),
                    std::min(open.tells[target][g].asks, 4) / 2.0, size(cards & ~could[target]) / 3.0});
        traits.add(of_group, 22), traits.add(of_target[target], 10), traits.add(of_table, 12);
        choices[count++] = {target, alike};
      }
    }
  }
  return count;
}

// The critic sees every hand. It only says how the game stands, and never plays.
inline void Fish::describe(Rows& signs, float* worths) {
  Cards could[SEATS];
  for (int seat = 0; seat < open.seats; seat++) could[seat] = open.hands[seat].could_hold();
  for (int g = 0; g < open.groups; g++) {
    Cards cards = open.group(g);
    if (!(in_play & cards)) continue;
    worths[g] = worth(g);
    std::vector<int> sides[2];
    for (int seat = 0; seat < open.seats; seat++)
      if (seat != turn && hands[seat] & cards) sides[(seat + turn) % 2].push_back(seat);
    auto add_seat = [&](int seat) {
      if (seat < 0) return signs.add({0, 0, 0, 0, 0});
      signs.add({size(hands[seat] & cards) / 3.0, size(open.hands[seat].face_up & cards) / 3.0,
                 double(open.hands[seat].has_shown(cards)), size(cards & ~could[seat]) / 3.0, size(hands[seat]) / 9.0});
    };
    add_seat(turn);
    for (int side : {0, 1}) {
      std::stable_sort(sides[side].begin(), sides[side].end(),
                       [&](int a, int b) { return size(hands[a] & cards) > size(hands[b] & cards); });
      sides[side].resize(2 + side, -1);
      for (int seat : sides[side]) add_seat(seat);
    }
    float findable[2] = {}, sweep[2] = {1, 1}, believed = 0, run = hands[turn] & cards ? 1 : 0;
    for (int seat = 0; seat < open.seats; seat++) EACH(card, hands[seat] & cards) {
        int side = (seat + turn) % 2, suspects = 0;
        for (int mate = seat % 2; mate < open.seats; mate += 2) suspects += could[mate] >> card & 1;
        findable[side] += 1.0 / suspects, sweep[side] /= suspects;
        if (side) believed += belief.chances[seat][card], run *= belief.chances[seat][card];
      }
    int ours = size(team_cards(turn) & cards);
    signs.add({ours / 3.0 - 1, double(ours == 6), double(ours == 0), findable[0] / 3, findable[1] / 3, sweep[0], sweep[1],
               believed / 3 * ((hands[turn] & cards) != 0), run, placed(g), double(g == guessed), skill_of(turn % 2),
               skill_of(1 - turn % 2), double(open.may_bluff), double(has_reward), size(in_play) / 54.0});
  }
}
