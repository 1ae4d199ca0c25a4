// What one seat can work out, and what it believes: bots/knowledge.py and bots/expert/belief.py, for speed.
#pragma once
#include <cmath>
#include <cstring>
#include <initializer_list>

#include "deduction.h"

struct Knowledge {
  struct Lot {
    int place, count;
    Cards could_be, matched;
  } lots[64];
  int lot_count = 0;
  Cards may[SEATS + 1] = {}, must[SEATS + 1], in_doubt = 0;
  alignas(64) float chances[SEATS + 1][CARDS];

  void work_out(const Deduction& open, int me, Cards hand, int pond) {
    Cards hidden = open.unseen & ~hand;
    lot_count = 0;
    for (int seat = 0; seat < open.seats; seat++) {
      may[seat] = seat == me ? hand : open.hands[seat].face_up;
      for (int i = 0, first = lot_count; seat != me && i < open.hands[seat].hidden; i++) {
        Cards could_be = open.hands[seat].face_down[i] & hidden;
        Lot* lot = lots + first;
        while (lot < lots + lot_count && lot->could_be != could_be) lot++;
        if (lot == lots + lot_count) lots[lot_count++] = {seat, 0, could_be, 0};
        lot->count++;
      }
    }
    std::fill(may + open.seats, may + SEATS + 1, 0);
    if (pond) lots[lot_count++] = {POND, pond, hidden, 0};
    for (int i = 0; i < lot_count; i++)
      for (int k = 0; k < lots[i].count; k++) {
        Cards tried = 0;
        extend(i, hidden, tried);
      }
    narrow();
    for (int i = 0; i < lot_count; i++) may[lots[i].place] |= lots[i].could_be;
    Cards somewhere = in_doubt = 0;
    for (Cards cards : may) in_doubt |= somewhere & cards, somewhere |= cards;
    for (int place = 0; place <= SEATS; place++) must[place] = may[place] & ~in_doubt;
  }

  void find_chances() {
    alignas(64) float fits[64][CARDS], weights[CARDS], totals[CARDS];
    float of_lot[64];
    std::memset(fits, 0, lot_count * sizeof fits[0]);
    for (int i = 0; i < lot_count; i++) EACH(card, lots[i].could_be) fits[i][card] = 1;
    std::fill(weights, weights + CARDS, 1);
    for (int round = 0; round < 8; round++) {
      std::fill(totals, totals + CARDS, 1e-20f);
      for (int i = 0; i < lot_count; i++) {
        float sum = 0;
        for (int card = 0; card < CARDS; card++) sum += fits[i][card] * weights[card];
        of_lot[i] = lots[i].count / sum;
        for (int card = 0; card < CARDS; card++) totals[card] += fits[i][card] * of_lot[i];
      }
      for (int card = 0; card < CARDS; card++) weights[card] = 1 / totals[card];
    }
    std::memset(chances, 0, sizeof chances);
    for (int i = 0; i < lot_count; i++)
      EACH(card, lots[i].could_be) chances[lots[i].place][card] += of_lot[i] * weights[card];
    for (int place = 0; place <= SEATS; place++) EACH(card, must[place]) chances[place][card] = 1;
  }

  bool must_hold_one(int seat, Cards cards) const {
    for (int i = 0; i < lot_count; i++)
      if (lots[i].place == seat && size(lots[i].could_be & ~cards) < lots[i].count) return true;
    return must[seat] & cards;
  }
  float chance_of_any(int seat, Cards cards) const {
    float none = !must_hold_one(seat, cards);
    EACH(card, cards & may[seat]) none *= 1 - chances[seat][card];
    return 1 - none;
  }
  float expected(int seat, Cards cards) const {
    float sum = 0;
    EACH(card, cards & may[seat]) sum += chances[seat][card];
    return sum;
  }

 private:
  bool extend(int i, Cards& free, Cards& tried) {
    if (Cards cards = lots[i].could_be & free) {
      free ^= cards & -cards, lots[i].matched |= cards & -cards;
      return true;
    }
    tried |= only(i);
    for (int other = 0; other < lot_count; other++) {
      Cards cards = lots[other].matched & lots[i].could_be;
      if (!(tried & only(other)) && cards && extend(other, free, tried)) {
        lots[other].matched ^= cards & -cards, lots[i].matched |= cards & -cards;
        return true;
      }
    }
    return false;
  }
  void narrow() {
    Cards reach[64];
    for (int i = 0; i < lot_count; i++) reach[i] = lots[i].could_be;
    for (int via = 0; via < lot_count; via++)
      for (int i = 0; i < lot_count; i++)
        if (reach[i] & lots[via].matched) reach[i] |= reach[via];
    for (int i = 0; i < lot_count; i++) {
      Cards returnable = 0;
      for (int other = 0; other < lot_count; other++)
        if (reach[other] & lots[i].matched) returnable |= lots[other].matched;
      lots[i].could_be &= returnable;
    }
  }
};

// Rows of numbers, written one after another.
struct Rows {
  float* next;
  void add(std::initializer_list<double> values) {
    for (double value : values) *next++ = value;
  }
  void add(const float* values, int count) { next = std::copy(values, values + count, next); }
};

constexpr int CLUES = 29, LESSON = 20;  // the widths of a belief's rows
constexpr float BLUFFS = 0.03;

// Its `chances` are the deduction's until `revise` has had the network's answers.
struct Belief : Knowledge {
  float holds_any[SEATS][GROUPS], plain[SEATS][CARDS];
  struct Question {
    int seat, group;
  } questions[SEATS * GROUPS];
  int question_count;

  // A lesson has, for up to six cards, the seat's share, the pond's and the truth; then the chance of any, and its truth.
  void ask(const Deduction& open, int me, const Cards* hands, Rows& clues, Rows& lessons) {
    std::memcpy(plain, chances, sizeof plain);
    question_count = 0;
    bool shown[SEATS][GROUPS];
    int shown_groups[SEATS] = {};
    for (int seat = 0; seat < open.seats; seat++)
      for (int g = 0; g < open.groups; g++) {
        shown_groups[seat] += shown[seat][g] = open.hands[seat].has_shown(open.group(g));
        holds_any[seat][g] = chance_of_any(seat, open.group(g));
      }
    for (int seat = 0; seat < open.seats; seat++) {
      const PublicHand& hand = open.hands[seat];
      for (int g = 0; g < open.groups; g++) {
        Cards cards = open.group(g), doubtful = may[seat] & in_doubt & cards;
        if (!doubtful) continue;
        questions[question_count++] = {seat, g};
        int up[2] = {}, showing[2] = {}, asks[2] = {};
        for (int other = 0; other < open.seats; other++) {
          int side = (other + seat) % 2, counts = other != seat;
          up[side] += counts * size(open.hands[other].face_up & cards);
          showing[side] += counts * shown[other][g], asks[side] += counts * open.tells[other][g].asks;
        }
        const Tell& tell = open.tells[seat][g];
        auto upto = [](int count, int most) { return std::min(count, most) * 2.0 / most; };
        clues.add({holds_any[seat][g], expected(seat, doubtful) / 2, size(doubtful) / 3.0,
                   size(cards & in_doubt) / 3.0, double(seat % 2 == me % 2), size(hands[seat]) / 9.0,
                   hand.hidden / 9.0, size(hand.face_up & cards) / 3.0, double(shown[seat][g]),
                   shown_groups[seat] / 4.0, size(hands[me] & cards) / 3.0, up[0] / 3.0, up[1] / 3.0,
                   showing[0] / 2.0, showing[1] / 2.0, upto(asks[0], 8), upto(asks[1], 8), upto(tell.asks, 6),
                   upto(tell.returns, 4), double(tell.opened), upto(tell.elsewhere, 8),
                   upto(tell.passed_open, 6), upto(tell.passed_sure, 2), upto(tell.lost, 4), upto(tell.draws, 12),
                   double(open.last_group[seat] == g), upto(open.guesses[seat], 12),
                   upto(open.oversights[seat], 4), double(open.may_bluff)});
        float lesson[LESSON] = {};
        EACH(card, doubtful) {
          int at = card % open.width;
          lesson[at] = plain[seat][card] * (hand.asked_for & only(card) ? BLUFFS : 1);
          lesson[6 + at] = chances[POND][card], lesson[12 + at] = hands[seat] >> card & 1;
        }
        lesson[18] = holds_any[seat][g], lesson[19] = (hands[seat] & cards) != 0;
        lessons.add(lesson, LESSON);
      }
    }
  }

  void revise(const Deduction& open, const float*& answers) {
    for (int i = 0; i < question_count; i++, answers += 2) {
      auto [seat, g] = questions[i];
      float weight = std::exp(answers[0]), &any = holds_any[seat][g];
      EACH(card, may[seat] & in_doubt & open.group(g))
        chances[seat][card] *= weight * (open.hands[seat].asked_for & only(card) ? BLUFFS : 1);
      float odds = any * std::exp(answers[1]);
      any = odds / (odds + 1 - any);
    }
    EACH(card, in_doubt) {
      float total = 0;
      for (auto& of_place : chances) total += of_place[card];
      for (auto& of_place : chances) of_place[card] /= total;
    }
  }
};
