// What the public events show of each hand: bots/deduction.py and bots/expert/tells.py, for speed.
// Cards are numbered group by group, so group g of a game of Fish has the cards 6g to 6g + 5.
#pragma once
#include <algorithm>
#include <cstdint>

using Cards = uint64_t;
constexpr int SEATS = 8, POND = SEATS, GROUPS = 13, CARDS = 64;

inline int size(Cards cards) { return __builtin_popcountll(cards); }
inline Cards only(int card) { return Cards{1} << card; }
#define EACH(card, cards) \
  for (Cards left_ = (cards), card; left_ && (card = __builtin_ctzll(left_), true); left_ &= left_ - 1)

struct PublicHand {
  Cards face_up = 0, asked_for = 0, face_down[52];
  int hidden = 0;

  Cards could_hold() const {
    Cards cards = face_up;
    for (int i = 0; i < hidden; i++) cards |= face_down[i];
    return cards;
  }
  bool has_shown(Cards group) const {
    for (int i = 0; i < hidden; i++)
      if (!(face_down[i] & ~group)) return true;
    return face_up & group;
  }
  void deny(Cards cards) {
    for (int i = 0; i < hidden; i++) face_down[i] &= ~cards;
  }
  Cards single_out(Cards cards) {
    int least = -1;
    Cards any = 0;
    for (int i = 0; i < hidden; i++)
      if (face_down[i] & cards) {
        any |= face_down[i];
        if (least < 0 || size(face_down[i]) < size(face_down[least])) least = i;
      }
    Cards narrowest = face_down[least];
    std::copy(face_down + least + 1, face_down + hidden--, face_down + least);
    for (int i = 0; i < hidden; i++)
      if (face_down[i] & cards) face_down[i] |= narrowest;
    return any & cards;
  }
};

struct Tell {
  int asks = 0, returns = 0, opened = 0, elsewhere = 0, passed_open = 0, passed_sure = 0, lost = 0, draws = 0;
};

struct Deduction {
  int seats, groups, width;
  bool by_card, may_bluff;
  Cards unseen;
  PublicHand hands[SEATS];
  Tell tells[SEATS][GROUPS];
  int guesses[SEATS] = {}, oversights[SEATS] = {}, last_group[SEATS];

  Deduction() = default;
  Deduction(int seats, int groups, int width, bool may_bluff)
      : seats(seats), groups(groups), width(width), by_card(width == 6), may_bluff(may_bluff),
        unseen(only(groups * width) - 1) {
    std::fill(last_group, last_group + SEATS, -1);
  }

  Cards group(int number) const { return (only(width) - 1) << number * width; }
  bool is_exposed(int seat, Cards cards) const {
    return by_card ? hands[seat].face_up & cards : hands[seat].has_shown(cards);
  }

  void drew(int seat, int count, Cards is_not = 0) {
    while (count--) {
      hands[seat].face_down[hands[seat].hidden++] = unseen & ~is_not;
      for (int g = 0; g < groups; g++) tells[seat][g].draws++;
    }
  }
  void drew_lucky(int seat, Cards card) {
    drew(seat, 1, ~card);
    show(seat, card);
  }
  void asked(int seat, int target, int number, Cards wanted) {
    note_choice(seat, target, number, wanted);
    PublicHand& hand = hands[seat];
    if (may_bluff) hand.asked_for |= wanted;
    else if (by_card) hand.deny(wanted);
    if (!hand.has_shown(group(number))) {
      Cards could_be = hand.single_out(group(number));
      hand.face_down[hand.hidden++] = could_be;
    }
  }
  void gave(int seat, int target, int number, Cards cards) {
    part_with(seat, cards);
    hands[target].face_up |= cards;
    tells[seat][number].lost += size(cards);
    if (!by_card) hands[seat].deny(group(number));
  }
  void part_with(int seat, Cards cards) {
    show(seat, cards);
    hands[seat].face_up &= ~cards;
  }

 private:
  void show(int seat, Cards cards) {
    EACH(card, cards & ~hands[seat].face_up) {
      hands[seat].single_out(only(card));
      hands[seat].face_up |= only(card);
      unseen &= ~only(card);
      for (int anybody = 0; anybody < seats; anybody++) hands[anybody].deny(only(card));
    }
  }

  void note_choice(int seat, int target, int number, Cards wanted) {
    bool is_guess = !is_exposed(target, wanted), has_overlooked = false;
    guesses[seat] += is_guess;
    for (int g = 0; g < groups; g++) {
      Tell& tell = tells[seat][g];
      bool is_open = false, is_sure = false;
      for (int other = 0; other < seats; other++) {
        is_open |= tells[other][g].asks > 0;
        is_sure |= is_guess && other % 2 != seat % 2 && is_exposed(other, group(g));
      }
      if (g == number) {
        tell.asks++, tell.returns += last_group[seat] != g, tell.opened |= !is_open, tell.elsewhere = 0;
      } else if (is_guess) {
        tell.elsewhere++, tell.passed_open += is_open, tell.passed_sure += is_sure;
        if (is_sure) tell.draws = 0, has_overlooked |= hands[seat].has_shown(group(g));
      }
    }
    oversights[seat] += has_overlooked;
    last_group[seat] = number;
  }
};
