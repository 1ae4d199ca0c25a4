// A practice table of standard Go Fish for two. `see` is bots/expert/go_fish.py, for speed.
#pragma once
#include "table.h"

struct GoFish : Table {
  static constexpr int TRAITS = 50, SIGNS = 40, OF_TABLE = 26;
  std::vector<int> pond;  // its top is last
  int choices[GROUPS];

  void deal() {
    open = Deduction(2, 13, 4, false);
    seat_company(0.4, 0.08);
    pond = shuffled_deck();
    std::reverse(pond.begin(), pond.end());
    turn = random() % 2;
    story.insert(story.end(), {2, 0, 0, 0, 0, turn});
    draw(turn, 7), draw(1 - turn, 7);
    settle(turn);
  }

  void play_on() {
    while (true) {
      if (!in_play) end_game(), deal();
      belief.work_out(open, turn, hands[turn], pond.size()), belief.find_chances();
      if (styles[turn].is_expert) return;
      ask_as_pool();
    }
  }

  int see(Rows& traits) {
    int me = turn, other = 1 - me, count = 0, left = pond.size();
    float sure = 0, shown = 0, misses = 0, theirs = 0, lengths[4] = {}, luckiest = 0;
    float asks = 1, ranks_asked = 0, returns = 0;
    for (int g = 0; g < 13; g++) {
      int held = size(hands[me] & open.group(g));
      float hit = belief.holds_any[other][g];
      theirs += open.hands[other].has_shown(open.group(g));
      const Tell& tell = open.tells[other][g];
      asks += tell.asks, ranks_asked += tell.asks > 0, returns += tell.returns;
      if (!held) continue;
      sure += belief.must_hold_one(other, open.group(g)), shown += open.hands[me].has_shown(open.group(g));
      misses += 1 - hit, lengths[held]++, luckiest = std::max(luckiest, (1 - hit) * luck(held));
    }
    double parity = left % 2 ? 1 : -1;
    Rows{of_table}.add({left / 19.0, parity, parity / (1 + left / 4.0), double(left == 1), double(left == 2),
                        double(left == 3), double(left == 4), (scores[me] - scores[other]) / 3.0, size(in_play) / 26.0,
                        (scores[me] - 7) / 3.0, (scores[other] - 7) / 3.0, size(hands[me]) / 10.0,
                        size(hands[other]) / 10.0, open.hands[other].hidden / 10.0, sure / 2, shown / 4, misses / 4,
                        theirs / 4, lengths[1] / 4, lengths[2] / 4, lengths[3] / 4, luckiest, asks / 10,
                        2 * ranks_asked / asks, 2 * returns / asks, std::min(open.oversights[other], 2) / 1.0});
    for (int g = 0; g < 13; g++) {
      Cards cards = open.group(g), missing = cards & ~hands[me];
      int held = 4 - size(missing);
      if (!held) continue;
      float hit = belief.holds_any[other][g], completes = 1, lucky = (1 - hit) * luck(held);
      EACH(card, missing) completes *= belief.chances[other][card];
      traits.add({hit, double(belief.must_hold_one(other, cards)), double(!(belief.may[other] & cards)),
                  double(held == 1), double(held == 2), double(held == 3), belief.expected(other, cards) / 2,
                  belief.expected(POND, cards) / 2, completes, lucky, lucky * parity, (1 - hit) * parity,
                  double(open.hands[me].has_shown(cards)), size(open.hands[me].face_up & cards) / 2.0,
                  size(open.hands[other].face_up & cards) / 2.0, double(open.hands[other].has_shown(cards)),
                  double(held == size(hands[me])), hit * (size(hands[other]) <= 4 - held)});
      const Tell& tell = open.tells[other][g];
      traits.add({std::min(tell.asks, 6) / 3.0, double(open.last_group[other] == g), std::min(tell.elsewhere, 8) / 4.0,
                  std::min(tell.draws, 12) / 6.0, std::min(open.tells[me][g].asks, 6) / 3.0,
                  double(open.last_group[me] == g)});
      traits.add(of_table, OF_TABLE);
      choices[count++] = g;
    }
    return count;
  }

  // The critic sees both hands. It only says how the game stands, and never plays.
  void describe(Rows& signs, float* worths) {
    float split = 0;
    for (int g = 0; g < 13; g++) split += hands[0] & open.group(g) && hands[1] & open.group(g);
    for (int g = 0; g <= 13; g++) {
      Cards cards = g < 13 ? open.group(g) : 0;
      if (g < 13 && !(in_play & cards)) continue;
      worths[g] = g < 13 ? 0.2 : 0.4;
      for (int seat : {turn, 1 - turn})
        signs.add({size(hands[seat] & cards) / 2.0, double((hands[seat] & cards) != 0),
                   double(cards && open.hands[seat].has_shown(cards)), size(open.hands[seat].face_up & cards) / 2.0});
      signs.add({cards ? belief.holds_any[1 - turn][g] : 0, double(cards && !(cards & ~hands[0] & ~hands[1])),
                 double(g == 13), split / 4, double(styles[1 - turn].is_expert), styles[1 - turn].skill()});
      signs.add(of_table, OF_TABLE);
    }
  }

  void move(int choice) { ask(choices[choice]); }

 private:
  float of_table[OF_TABLE];

  float luck(int held) const { return std::min((4.f - held) / std::max<int>(pond.size(), 1), 1.f); }

  void draw(int seat, int count, Cards is_not = 0) {
    open.drew(seat, count, is_not);
    while (count--) hands[seat] |= only(pond.back()), pond.pop_back();
  }

  void settle(int first) {
    for (bool has_drawn = true; has_drawn;) {
      has_drawn = false;
      for (int seat : {first, 1 - first})
        for (int g = 12; g >= 0; g--)
          if (!(open.group(g) & ~hands[seat])) {
            open.part_with(seat, open.group(g));
            hands[seat] ^= open.group(g), in_play ^= open.group(g), scores[seat]++, rewards[g] = seat ? -1 : 1;
          }
      for (int seat : {first, 1 - first})
        if (!has_drawn && !hands[seat] && !pond.empty()) draw(seat, std::min<int>(7, pond.size())), has_drawn = true;
    }
  }

  void ask(int g) {
    int me = turn, other = 1 - me;
    Cards cards = open.group(g), caught = hands[other] & cards;
    story.insert(story.end(), {0, me, other, 4 * g});
    open.asked(me, other, g, cards);
    if (caught) {
      hands[other] ^= caught, hands[me] |= caught;
      open.gave(other, me, g, caught);
    } else {
      open.hands[other].deny(cards);
      if (Cards top = only(pond.back()); top & cards) open.drew_lucky(me, top), hands[me] |= top, pond.pop_back();
      else draw(me, 1, cards), turn = other;
    }
    settle(me);
  }

  // bots/go_fish.py at a table of two, with each weight shaken.
  void ask_as_pool() {
    const Style& style = styles[turn];
    bool is_whim = chance() < style.whim;
    int other = 1 - turn, left = pond.size(), best_group = 0;
    float best = -1e9;
    for (int g = 0; g < 13; g++) {
      Cards cards = open.group(g), missing = cards & ~hands[turn];
      int held = 4 - size(missing), sure = belief.must_hold_one(other, cards), secret = !open.hands[turn].has_shown(cards);
      if (!held) continue;
      float hit = belief.chance_of_any(other, cards), miss = 1 - hit, completes = 1, merit = 1e-4 * chance();
      EACH(card, missing) completes *= belief.chances[other][card];
      bool nearly = held + belief.expected(other, missing) > 2.9 && completes < 0.5;
      const float terms[] = {13 * hit, 17.f * sure, 35 * completes, 25 * hit * nearly, hit * (held - 1),
                             -4 * hit * !secret, -9 * hit * belief.expected(POND, missing),
                             -16 * hit * ((left == 1) - (left == 2)), 5 * miss * secret, 3 * miss * (held - 1),
                             3 * miss * (held - 1) * left / 38};
      if (is_whim) merit = chance();
      else if (style.is_shrewd) merit += std::inner_product(terms, terms + 11, style.shake, 0.f);
      else merit += 100 * sure + 10 * style.shake[0] * (hit > 0) + 2 * style.shake[1] * held;
      if (merit > best) best = merit, best_group = g;
    }
    ask(best_group);
  }
};
