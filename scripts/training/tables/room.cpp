// Many practice tables at once, for room.py. GAME is defined as Fish or GoFish.
#include <numeric>

#include "fish_traits.h"
#include "go_fish.h"

using Room = std::vector<GAME>;

extern "C" {
void widths(int* out) {
  int all[] = {CLUES, LESSON, GAME::TRAITS, GAME::SIGNS, VALUES, MOST_CHOICES};
  std::copy(all, all + 6, out);
}

Room* open_room(int tables, uint64_t seed, int company, float sure_enough, int reads_asks) {
  Room* room = new Room(tables);
  std::mt19937_64 seeds(seed);
  for (GAME& table : *room) {
    table.random.seed(seeds());
    table.settings = {company, sure_enough, reads_asks};
    table.deal(), table.play_on();
  }
  return room;
}

void close_room(Room* room) { delete room; }

// A row for each seat and group of which the expert on turn is unsure. Returns how many.
int ask(Room* room, float* clues, float* lessons, int64_t* groups) {
  Rows clue_rows{clues}, lesson_rows{lessons};
  int count = 0, first = 0;
  for (GAME& table : *room) {
    table.belief.ask(table.open, table.turn, table.hands, clue_rows, lesson_rows);
    for (int i = 0; i < table.belief.question_count; i++) groups[count++] = first + table.belief.questions[i].group;
    first += GROUPS;
  }
  return count;
}

// Given the answers: a row for each choice, with its table and its number there, and one for each worth that isn't 0.
int see(Room* room, const float* answers, float* traits, int64_t* places, float* signs, float* worths, float* sides) {
  Rows trait_rows{traits}, sign_rows{signs};
  int count = 0, number = 0;
  for (GAME& table : *room) {
    if (table.settings.reads_asks) table.belief.revise(table.open, answers);
    for (int choice = 0, all = table.see(trait_rows); choice < all; choice++, count++)
      *places++ = number, *places++ = choice;
    std::fill(worths, worths + VALUES, 0);
    table.describe(sign_rows, worths);
    worths += VALUES, sides[number++] = table.side();
  }
  return count;
}

void move(Room* room, const int64_t* choices, float* rewards, float* goes_on) {
  for (GAME& table : *room) {
    std::fill(table.rewards, table.rewards + VALUES, 0);
    table.has_ended = false;
    table.move(*choices++), table.play_on();
    rewards = std::copy(table.rewards, table.rewards + VALUES, rewards);
    *goes_on++ = !table.has_ended;
  }
}

// Of the even seats: games, wins, declarations and right ones.
void tally(Room* room, double* out) {
  std::fill(out, out + 4, 0);
  for (GAME& table : *room) out[0] += table.games, out[1] += table.wins, out[2] += table.declared, out[3] += table.right;
}

int story(Room* room, int* out) {
  const std::vector<int>& told = room->front().story;
  return std::copy(told.begin(), told.end(), out) - out;
}
}
