// A practice table of Fish. Every half-suit is played, and an expert decides only between `see` and `move`.
#pragma once
#include "table.h"

struct Fish : Table {
  static constexpr int TRAITS = 65, SIGNS = 46;  // of a choice, for the player; of a group, for the critic
  struct Choice {
    int target;
    Cards cards;  // of which the same is known
  } choices[MOST_CHOICES];
  bool on_turn_only, has_reward, is_double;
  int misses, guessed;  // the half-suit that the expert is about to declare, or -1

  void deal() {
    bool is_plain = settings.company != PRACTICE || chance() < 0.7;
    auto house_rule = [&](float share) { return !is_plain && chance() < share; };
    bool is_short = house_rule(0.6);
    int seats = is_short ? 4 + 2 * (random() % 3) : 6;
    open = Deduction(seats, is_short ? 8 : 9, 6, house_rule(0.25));
    on_turn_only = house_rule(0.3), has_reward = house_rule(0.3), is_double = house_rule(0.25);
    seat_company(0.8, 0.3);
    std::vector<int> deck = shuffled_deck();
    for (size_t i = 0; i < deck.size(); i++) hands[i * seats / deck.size()] |= only(deck[i]);
    for (int seat = 0; seat < seats; seat++) open.drew(seat, size(hands[seat]));
    turn = random() % seats, misses = 0;
    story.insert(story.end(), {seats, open.may_bluff, on_turn_only, has_reward, is_double, turn});
  }

  // Until an expert is on turn with cards.
  void play_on() {
    while (true) {
      if (!in_play) end_game(), deal();
      if (!team_cards(turn))
        while (!hands[turn]) turn = (turn + 1) % open.seats;
      if (declare_proved()) continue;
      belief.work_out(open, turn, hands[turn], 0), belief.find_chances();
      if (!hands[turn]) pass();
      else if (styles[turn].is_expert) return;
      else if (must_guess()) guess(surest());
      else ask_as_pool();
    }
  }

  int see(Rows& traits);
  void describe(Rows& signs, float* worths);

  void move(int choice) {
    if (guessed >= 0) guess(guessed);
    else ask(choices[choice].target, any_of(choices[choice].cards));
  }

 private:
  Cards team_cards(int seat) const {
    Cards cards = 0;
    for (int mate = seat % 2; mate < open.seats; mate += 2) cards |= hands[mate];
    return cards;
  }
  Cards wanted() const {
    Cards cards = 0;
    for (int g = 0; g < open.groups; g++) cards |= hands[turn] & open.group(g) ? open.group(g) : 0;
    return cards & ~hands[turn];
  }
  Cards unsaid() const { return open.hands[turn].could_hold() & ~open.hands[turn].asked_for; }
  Cards face_up(int team) const {
    Cards cards = 0;
    for (int seat = team % 2; seat < open.seats; seat += 2) cards |= open.hands[seat].face_up;
    return cards;
  }
  bool must_guess() const { return !team_cards(turn + 1) || !wanted() || misses >= 50; }
  int worth(int g) const { return 1 + (is_double && g % 2); }

  void ask(int target, int card) {
    story.insert(story.end(), {0, turn, target, card});
    open.asked(turn, target, card / 6, only(card));
    if (hands[target] & only(card)) {
      hands[target] ^= only(card), hands[turn] |= only(card), misses = 0;
      open.gave(target, turn, card / 6, only(card));
    } else {
      open.hands[target].deny(only(card));
      turn = target, misses++;
    }
  }

  float within_reach(int seat, Cards cards) const {
    float sum = 0;
    for (int g = 0; g < open.groups; g++)
      if (cards & open.group(g)) sum += belief.chance_of_any(seat, open.group(g)) * size(cards & open.group(g));
    return sum;
  }
  void pass() {
    int best = -1;
    auto merit = [&](int mate) { return within_reach(mate, face_up(turn + 1)) + 0.1 * size(hands[mate]); };
    for (int mate = turn % 2; mate < open.seats; mate += 2)
      if (hands[mate] && (best < 0 || merit(mate) > merit(best))) best = mate;
    story.insert(story.end(), {1, turn, best, 0});
    turn = best;
  }

  int likeliest_mate(int card) const {
    int best = turn % 2;
    auto odds = [&](int seat) {
      bool may_have_bluffed = !styles[turn].is_expert && open.hands[seat].asked_for & belief.in_doubt & only(card);
      return belief.chances[seat][card] * (may_have_bluffed ? 0.1 : 1);
    };
    for (int seat = best; seat < open.seats; seat += 2) best = odds(seat) > odds(best) ? seat : best;
    return best;
  }
  float placed(int g) const {
    float product = 1;
    EACH(card, open.group(g)) product *= belief.chances[likeliest_mate(card)][card];
    return product;
  }
  int surest() const {
    int best = -1;
    for (int g = 0; g < open.groups; g++)
      if (in_play & open.group(g) && (best < 0 || placed(g) > placed(best))) best = g;
    return best;
  }
  void guess(int g) {
    bool is_right = true;
    EACH(card, open.group(g)) is_right &= hands[likeliest_mate(card)] >> card & 1;
    declare(turn, g, is_right);
  }

  bool declare_proved() {
    for (int step = 1; step <= open.seats; step++) {
      int seat = (turn + step) % open.seats;
      Cards ours = team_cards(seat), known = 0;
      bool is_whole = false;
      for (int g = 0; g < open.groups; g++) is_whole |= !(open.group(g) & ~ours);
      if (!is_whole || (on_turn_only && seat != turn && team_cards(seat + 1))) continue;
      belief.work_out(open, seat, hands[seat], 0);
      for (int mate = seat % 2; mate < open.seats; mate += 2) known |= belief.must[mate];
      for (int g = 0; g < open.groups; g++)
        if (!(open.group(g) & ~known)) return declare(seat, g, true), true;
    }
    return false;
  }

  void declare(int seat, int g, bool is_right) {
    story.insert(story.end(), {2, seat, g, is_right});
    for (int holder = 0; holder < open.seats; holder++) {
      open.part_with(holder, hands[holder] & open.group(g));
      hands[holder] &= ~open.group(g);
    }
    int scorer = (seat + !is_right) % 2;
    // A partner minds a wrong declaration more than the score shows.
    rewards[g] = (scorer ? -1 : 1) * (is_right ? 1 : 2);
    in_play &= ~open.group(g), scores[scorer] += worth(g), misses = 0;
    if (has_reward && is_right) turn = seat;
    if (seat % 2 == 0 && std::max(scores[0], scores[1]) - (scores[scorer] == 5) < 5) declared++, right += is_right;
  }

  // bots/fish.py, with each weight shaken.
  void ask_as_pool() {
    const Style& style = styles[turn];
    const float* shake = style.shake;
    bool is_whim = chance() < style.whim;
    Cards exposed = face_up(turn), news = unsaid(), cards = wanted();
    if (open.may_bluff && chance() < 0.04) cards = hands[turn], is_whim = true;
    float ours[CARDS] = {}, risk[SEATS], best = -1e9;
    for (int seat = turn % 2; seat < open.seats; seat += 2)
      for (int card = 0; card < CARDS; card++) ours[card] += belief.chances[seat][card];
    for (int seat = 1 - turn % 2; seat < open.seats; seat += 2)
      risk[seat] = 4 * shake[0] * within_reach(seat, exposed) + 1.8 * shake[1] * size(hands[seat]);
    int best_target = 0, best_card = 0;
    EACH(card, cards) {
      Cards group = open.group(card / 6);
      bool is_news = news & only(card);
      float rest = 1, held = 0;
      for (int other = card - card % 6; group & only(other); other++)
        held += ours[other], rest *= other == int(card) ? 1 : ours[other];
      float of_asking = shake[2] * held + 3 * shake[3] * size(exposed & group) -
                        2.8 * shake[4] * size(belief.in_doubt & group) + 12 * shake[5] * rest * ours[card] * is_news;
      for (int target = 1 - turn % 2; target < open.seats; target += 2) {
        float hit = belief.chances[target][card], merit = 1e-5 * chance();
        if (is_whim) merit = chance();
        else if (!style.is_shrewd) merit += hit + 0.001 * is_news + 0.0001 * size(hands[turn] & group);
        else
          merit += hit * (17 * shake[6] + 10 * shake[7] * rest) - (1 - hit) * risk[target] + of_asking +
                   (hit ? 0 : is_news ? -7 * shake[8] : -1000);
        if (hands[target] && merit > best) best = merit, best_target = target, best_card = card;
      }
    }
    ask(best_target, best_card);
  }
};
