// What the two games' practice tables share. Results are as the even seats see them.
#pragma once
#include <random>
#include <vector>

#include "knowledge.h"

constexpr int MOST_CHOICES = 180, VALUES = GROUPS + 1;  // a value for each group, and one for the whole game

// Who sits at a table. PRACTICE draws from the pool; the rest have experts in the even seats, and fixed rivals.
enum Company { PRACTICE, AGAINST_HARD, AGAINST_NORMAL, NORMAL_PARTNERS, RANDOM_PARTNERS };

// A player of the pool is `normal` or `hard` with its weights shaken, and makes some asks on a whim.
struct Style {
  bool is_expert, is_shrewd;
  float whim, shake[12];
  float skill() const { return is_expert ? 1 : (is_shrewd ? 0.4 : 0) - 2 * whim; }
};

struct Settings {
  int company;
  float sure_enough;  // to declare what is not proved
  int reads_asks;     // 0 leaves the deduction's odds as they are
};

struct Table {
  std::mt19937_64 random;
  Settings settings;
  Deduction open;
  Belief belief;
  Style styles[SEATS];
  Cards hands[SEATS], in_play;
  int turn, scores[2];
  float rewards[VALUES];
  bool has_ended;
  double games = 0, wins = 0, declared = 0, right = 0;
  std::vector<int> story;  // the deck, and then each move, for the check against the real engine

  float chance() { return std::uniform_real_distribution<float>()(random); }
  int any_of(Cards cards) {
    for (int skip = random() % size(cards); skip--;) cards &= cards - 1;
    return __builtin_ctzll(cards);
  }

  Style plain_style(bool is_shrewd, float whim = 0) {
    Style style{false, is_shrewd, whim};
    std::fill(style.shake, style.shake + 12, 1);
    return style;
  }
  Style pool_style(float shrewd_share) {
    float luck = chance();
    Style style = plain_style(chance() < shrewd_share, luck < 0.05 ? 1 : luck < 0.25 ? 0.4 * chance() : 0);
    for (float& factor : style.shake) factor = std::exp(std::normal_distribution<float>(0, 0.4)(random));
    return style;
  }

  void seat_company(float shrewd_share, float mirror_share) {
    const Style expert{true};
    int company = settings.company, first = 2 * (random() % (open.seats / 2));
    bool is_mixed = chance() < 0.4, is_mirror = chance() < mirror_share;
    Style rival = pool_style(shrewd_share);
    for (int seat = 0; seat < open.seats; seat++) {
      Style& style = styles[seat];
      if (company == PRACTICE) {
        if (seat % 2) style = is_mirror ? expert : is_mixed ? pool_style(shrewd_share) : rival;
        else style = seat != first && is_mixed && chance() < 0.7 ? pool_style(0.5) : expert;
      } else if (seat == first || (seat % 2 == 0 && company < NORMAL_PARTNERS)) style = expert;
      else if (company < NORMAL_PARTNERS) style = plain_style(company == AGAINST_HARD);
      else style = plain_style(seat == first + 1, company == RANDOM_PARTNERS);
    }
  }

  std::vector<int> shuffled_deck() {
    std::vector<int> deck(open.groups * open.width);
    std::iota(deck.begin(), deck.end(), 0);
    std::shuffle(deck.begin(), deck.end(), random);
    in_play = open.unseen, scores[0] = scores[1] = 0;
    std::fill(hands, hands + SEATS, 0);
    story = deck;
    return deck;
  }

  void end_game() {
    int lead = (scores[0] > scores[1]) - (scores[0] < scores[1]);
    rewards[GROUPS] = lead, has_ended = true;
    games++, wins += (lead + 1) / 2.0;
  }
  float side() const { return turn % 2 ? -1 : 1; }
  float skill_of(int team) const {
    float sum = 0;
    for (int seat = team; seat < open.seats; seat += 2) sum += styles[seat].skill();
    return sum * 2 / open.seats;
  }
};
