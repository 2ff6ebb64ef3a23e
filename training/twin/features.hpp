// A candidate's numbers, after odds.py, outlook.py and features.py. tests/training checks that they agree.
#pragma once
#include <array>

#include "melds.hpp"

constexpr int MOST_FEATURES = 72;
constexpr Mask HIGH_CARDS = (0b111111ULL << 8) * LOW_ACES;

struct View {
  Rules rules;
  int seats, seat, turns = 0, sizes[4], opened[4] = {};
  Hand hand, discards;
  Table table;
};

inline Mask run_makers(Mask cards) {
  Mask p = spread(cards);
  return folded((p << 1 & p << 2) | (p << 1 & p >> 1) | (p >> 1 & p >> 2));
}
inline Mask set_makers(Mask cards) { return paired(cards) * LOW_ACES & ~cards; }
inline Mask run_neighbours(Mask cards) {
  Mask p = spread(cards);
  return folded(p << 1 | p >> 1 | p << 2 | p >> 2);
}
inline Mask set_neighbours(Mask cards) { return ranks(cards) * LOW_ACES & ~cards; }

struct Unseen {
  Mask once, twice;
  int jokers;
  double each;
  explicit Unseen(const View &view) {
    Hand seen = view.discards;
    auto see = [&](Mask cards) { seen.twice |= seen.once & cards, seen.once |= cards; };
    see(view.hand.once), see(view.hand.twice), seen.jokers += view.hand.jokers;
    for (Meld meld : view.table) see(folded(meld.cards)), seen.jokers += count(meld.jokers);
    once = NATURALS & ~seen.twice, twice = NATURALS & ~seen.once, jokers = 4 - seen.jokers;
    each = 1.0 / std::max(1, count(once) + count(twice) + jokers);
  }
  double operator()(Mask m) const { return (count(m & once) + count(m & twice) + (m & WILD ? jokers : 0)) * each; }
  double run_partners(Mask card) const {
    auto &chance = *this;
    Mask place = spread(card), down = (place & ~LOW_ACES) >> 1 & PLACES, up = place << 1 & PLACES;
    double below = chance(folded(down)), above = chance(folded(up));
    double middle = place & LOW_ACES ? 0 : below * above;
    return 2 * (chance(folded(down >> 1)) * below + middle + above * chance(folded(up << 1)));
  }
  double set_partners(Mask card) const { return (*this)(set_neighbours(card)) * (*this)(set_neighbours(card)) * 2 / 3; }
};

struct Candidate {
  int laying;    // an index into the shortlist, or -1
  Mask discard;  // 0 for a draw
  bool opened;
  int size = 0;
  float features[MOST_FEATURES];
  template <class... Values> void add(Values... values) { ((features[size++] = values), ...); }
};

inline const std::array<Mask, 4> &starts_worth(int value, int low_ace_points) {
  static const auto table = [] {
    std::array<std::array<std::array<Mask, 4>, 101>, 2> all{};
    for (int ten = 0; ten < 2; ten++)
      for (int wanted = 0; wanted <= 100; wanted++)
        for (int kind = 0; kind < 4; kind++)
          for (int at = kind == 3, length = "\1\3\4\1"[kind]; at + length <= 14; at++)
            if ((points(((1 << length) - 1) << at) + (ten && !at) * 9) * (kind == 3 ? 3 : 1) >= wanted)
              all[ten][wanted][kind] |= LOW_ACES << at;
    return all;
  }();
  return table[low_ace_points == 10][value];
}

struct Outlook {
  const Packings &packings;
  Mask discard;
  const Rules &rules;
  Mask dead = 0, loose = 0, twins = 0, gains[6] = {}, out = 0;
  int left = -1, natural_value = -1;

  Outlook(const Packings &all, Mask card, int jokers, const Rules &r) : packings(all), discard(card), rules(r) {
    for (const Packing &p : packings) {
      if ((p.once & discard) != discard) continue;
      if (left < 0) left = p.left - !!discard, dead = kept(p);
      if (natural_value < 0 && p.jokers >= jokers) natural_value = p.value, loose = kept(p), twins = p.twice & ~discard;
      if (int excess = p.left - !!discard - left; excess < 4) add(p, excess);
    }
    for (int gain = 4; gain; gain--) gains[gain] |= gains[gain + 1];
  }
  Mask kept(const Packing &p) const { return (p.once ^ discard) | (p.twice & discard); }

  void add(const Packing &p, int excess) {
    Mask cards = kept(p), places = spread(cards), below = places << 1, above = places >> 1;
    Mask two_below = below & places << 2, two_above = above & places >> 2;
    Mask wanted[6] = {0, folded(p.below | p.above) | p.lacking | WILD, folded((p.below & below) | (p.above & above)),
                      run_makers(cards) | set_makers(cards), folded((two_below & above) | (below & two_above)),
                      folded(two_below & two_above)};
    if (p.jokers) wanted[1] |= folded(p.below >> 1 | p.above << 1), wanted[2] |= run_neighbours(cards) | set_neighbours(cards);
    int held = left + excess, spare = p.jokers || !rules.must_discard_last;
    if (!held) out = NATURALS | WILD;
    for (int laid = 1; laid <= 5; laid++) {
      Mask helpful = wanted[laid] ? wanted[laid] | WILD | p.swaps : 0;
      if (laid > excess) gains[laid - excess] |= helpful;
      if (held <= laid && laid <= held + spare) out |= helpful;
    }
  }

  void to_going_out(Candidate &o, const Unseen &chance) const {
    Mask in_runs = loose & run_neighbours(loose), in_sets = loose & paired(loose) * LOW_ACES;
    o.add(left / 5., left <= 1, left <= 2, left <= 3, left <= 4, points(dead) / 40., (count(loose) + count(twins)) / 5.,
          count(twins) / 2., count(loose & ~in_runs & ~in_sets) / 3., count(in_runs) / 3., 4 * std::min(chance(out), .5),
          chance(out), 3 * chance(gains[1]), 4 * chance(gains[2]), 5 * chance(gains[3]), 10 * chance(gains[4]),
          5 * chance(run_makers(loose)), 5 * chance(set_makers(loose)), 2 * chance(run_neighbours(loose) & ~loose),
          3 * chance(set_neighbours(loose)));
  }

  void to_opening(Candidate &o, Mask held, const Unseen &chance) const {
    int needed = rules.opening_points, value = 0, clean_value = -1;
    Mask opens = 0, enough = 0, makers = run_makers(held);
    for (const Packing &p : packings) {
      if ((p.once & discard) != discard) continue;
      auto [single, three, four, sets] = starts_worth(std::max(0, needed - p.value), rules.low_ace_points);
      Mask cards = kept(p), a = spread(cards), b = a >> 1, c = a >> 2, d = a >> 3;
      Mask runs = folded((three & b & c) | (three & a & c) << 1 | (three & a & b) << 2 | (four & a & c & d) << 1 | (four & a & b & d) << 2);
      Mask others = folded((p.below | p.above) & single) | (p.lacking & single) | (set_makers(cards) & sets);
      if (p.jokers) others |= (run_neighbours(cards) | set_neighbours(cards)) & sets;
      if (runs | others) others |= WILD;
      value = std::max(value, p.value), enough |= runs | others, opens |= runs;
      if (p.clean) clean_value = std::max(clean_value, p.value), opens |= others;
    }
    bool clean = clean_value >= 0, ready = clean_value >= needed;
    o.add(clean, ready, std::max(0, needed - value) / 30., clean * std::max(0, needed - clean_value) / 30.,
          !ready * 5 * chance(opens), (value < needed) * 5 * chance(enough), !clean * 5 * chance(makers),
          !clean * 2 * chance(run_neighbours(held) & ~held & ~makers), 5 * chance(run_makers(loose) & HIGH_CARDS),
          5 * chance(set_makers(loose) & HIGH_CARDS), 3 * chance(run_neighbours(loose) & ~loose & HIGH_CARDS),
          4 * chance(set_neighbours(loose) & HIGH_CARDS), natural_value / 40., 10 * chance(gains[3] & ~opens & makers));
  }
};

struct Situation {
  const View &view;
  Unseen chance;
  bool next_is_open;
  Candidate shared;

  explicit Situation(const View &v) : view(v), chance(v) {
    int next = (v.seat + 1) % v.seats, open = 0, smallest = 20, sum = 0, turn = v.turns / v.seats + 1;
    for (int seat = 0; seat < v.seats; seat++)
      if (seat != v.seat && v.opened[seat]) open++, smallest = std::min(smallest, v.sizes[seat]), sum += v.sizes[seat];
    next_is_open = v.opened[next];
    double others = v.seats - 1;
    shared.add((v.seats - 2) / 2., open / others, !open, next_is_open, 2. / v.sizes[next], 2. / smallest, smallest == 2,
               smallest <= 3, sum / others / 5, std::min(turn, 20) / 8., chance.jokers / 3.,
               std::max(0, v.rules.opening_round - turn - 1) / 2., !v.rules.must_discard_last,
               v.rules.take_for_new_meld_only, (v.rules.opening_points - 42) / 40.);
  }

  // With `only`, that is the one discard, however unlikely.
  void candidates(vector<Candidate> &found, int laying, Hand hand, const Table &table, bool opened, int discards, Mask only = 0) const {
    Packings all = packings(hand, opened ? table : Table{}, opened);
    Edges edges;
    for (Meld meld : table) edges.add(meld.edges());
    Mask fits = edges.fits();
    vector<Mask> cards = only ? vector{only} : likely(all, hand.jokers, fits, discards);
    if (cards.empty()) cards = {0};
    for (Mask card : cards) {
      Candidate &o = found.emplace_back(shared);
      o.laying = laying, o.discard = discards && !card ? WILD : card, o.opened = opened;
      Outlook outlook(all, card, hand.jokers, view.rules);
      Mask kept = (hand.once ^ card) | (hand.twice & card), gone = view.discards.once;
      double in_run = 200 * chance.run_partners(card), in_set = 200 * chance.set_partners(card);
      o.add(table.size() / 5., 4 * chance(fits), 15 * chance(edges.swaps), 6 * chance(edges.lacking));
      o.add(next_is_open && card & fits, next_is_open && card & edges.swaps, in_run, in_set, !next_is_open * in_run,
            !next_is_open * (in_run + in_set) * points(card) / 20, !!(card & gone), count(set_neighbours(card) & gone) / 2.,
            count(run_neighbours(card) & gone) / 2.);
      o.add(!discards, (hand.naturals() - !!card) / 5., (points(hand.once) + points(hand.twice) - points(card)) / 40.,
            hand.jokers - (o.discard == WILD), count(kept & edges.swaps), count((opened ? kept : outlook.loose) & fits) / 2.);
      outlook.to_going_out(o, chance);
      if (!opened) outlook.to_opening(o, kept, chance);
    }
  }

  Packings packings(Hand hand, const Table &table, bool opened) const {
    auto cards_left = [](auto &p) { return (p.left * 8 - p.jokers) * 256 - p.value; };
    vector<Piece> pieces = pieces_of(hand, table, view.rules);
    Packings natural{Packing(hand, table)}, clean;
    grow(natural, pieces, 90, [](auto &piece) { return piece.cards && piece.jokers <= 0; });
    Packings every = natural;
    grow(every, pieces, 90, [](auto &piece) { return piece.cards && piece.jokers > 0; });
    Packings chosen = first_by(every, 20, cards_left);
    size_t known = chosen.size();
    auto include = [&](const Packing &p) {
      if (std::none_of(chosen.begin(), chosen.begin() + known, [&](auto &q) { return q.id == p.id; })) chosen.push_back(p);
    };
    if (every.size() > 20) {
      for (auto &p : first_by(natural, 8, cards_left)) include(p);
      for (auto &p : every) if (!opened && p.clean) clean.push_back(p);
      for (auto &p : first_by(clean, 8, cards_left)) include(p);
      chosen = first_by(chosen, chosen.size(), cards_left), known = chosen.size();
    }
    include(natural[0]);
    return chosen;
  }

  vector<Mask> likely(const Packings &all, int jokers, Mask fits, size_t most) const {
    auto &natural = *std::find_if(all.begin(), all.end(), [&](auto &p) { return p.jokers >= jokers; });
    Mask loose = natural.once, held = natural.once;
    for (auto &p : all) loose |= p.left == all[0].left ? p.once : 0;
    vector<Mask> cards;
    for (Mask m = loose ? loose : all.back().once; m; m &= m - 1) cards.push_back(lowest(m));
    return first_by(cards, most, [&](Mask card) {
      Mask rest = held & ~card, near = (run_neighbours(card) | set_neighbours(card)) & ~held;
      double support = 1.3 * chance(run_makers(held) & ~run_makers(rest)) + chance(set_makers(held) & ~set_makers(rest)) +
                       .1 * chance(near) + (card & (fits | ~held) ? .05 : 0);
      return std::pair(card & natural.twice ? 0 : support, -points(card));
    });
  }
};
