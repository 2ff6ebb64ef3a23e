// Cards, melds and packings, after masks.py, pieces.py, lay_offs.py and packings.py.
#pragma once
#include <algorithm>
#include <cstdint>
#include <vector>

using Mask = uint64_t;
using std::vector;

constexpr int LANE = 15;
constexpr Mask LOW_ACES = 1 | 1ULL << LANE | 1ULL << 2 * LANE | 1ULL << 3 * LANE;
constexpr Mask SUIT = (1 << 14) - 1, PLACES = SUIT * LOW_ACES, NATURALS = PLACES & ~LOW_ACES;
constexpr Mask WILD = 1 << 14;

inline int count(Mask m) { return __builtin_popcountll(m); }
inline Mask lowest(Mask m) { return m & -m; }
inline Mask spread(Mask m) { return m | (m >> 13 & LOW_ACES); }
inline Mask folded(Mask m) { return (m | (m & LOW_ACES) << 13) & NATURALS; }
inline Mask ranks(Mask m) { return (m | m >> LANE | m >> 2 * LANE | m >> 3 * LANE) & SUIT; }
inline Mask paired(Mask m) {
  Mask both = m & m >> 2 * LANE, either = m | m >> 2 * LANE;
  return (both | both >> LANE | (either & either >> LANE)) & SUIT;
}
inline int points(Mask m) {
  int sum = 0;
  for (; m; m &= m - 1) sum += std::min(__builtin_ctzll(m) % LANE + 1, 10);
  return sum;
}

struct Rules {
  int opening_points = 42, low_ace_points = 10, opening_round = 1;
  int must_discard_last = 1, swap_needs_full_set = 0, take_for_new_meld_only = 0;
};

struct Hand {
  Mask once = 0, twice = 0;
  int jokers = 0;
  void add(Mask card) { card == WILD ? void(jokers++) : void((twice |= once & card, once |= card)); }
  void remove(Mask cards) { once = (once ^ cards) | twice, twice &= ~cards; }
  int naturals() const { return count(once) + count(twice); }
};

struct Edges {
  Mask below = 0, above = 0, lacking = 0, swaps = 0;
  Mask fits() const { return folded(below | above) | lacking | swaps; }
  void add(const Edges &e) { below |= e.below, above |= e.above, lacking |= e.lacking, swaps |= e.swaps; }
};

struct Meld {
  Mask cards, jokers;  // in a run, the places of each; in a set, `jokers` is 0 or 1
  bool run;
  bool valid() const { return count(cards) > count(jokers) && !(jokers & jokers >> 1); }
  Edges edges() const {
    Mask all = cards | jokers, missing = ranks(cards) * LOW_ACES & ~cards;
    if (run) return {lowest(all) >> 1 & PLACES, (all + lowest(all)) & PLACES, 0, folded(jokers)};
    return {0, 0, count(cards) + jokers < 4 ? missing : 0, jokers ? missing : 0};
  }
};
using Table = vector<Meld>;

struct Piece {
  Meld meld;
  Mask cards;
  int jokers, swaps, index, value;  // `index` is -1 for a new meld
  bool clean;
  Mask slot() const { return index < 0 ? 0 : 1ULL << index; }
};

struct Shape { Mask gaps, all; int length; };

inline void add_shapes(vector<Shape> &shapes, int length, int jokers, int from, Mask gaps) {
  for (int at = from; jokers && at < length; at++)
    add_shapes(shapes, length, jokers - 1, at + 2, gaps | 1 << at);
  if (jokers || 2 * count(gaps) >= length) return;
  for (int cut = 3; cut <= length - 3; cut++)
    if (2 * count(gaps & ((1 << cut) - 1)) < cut && 2 * count(gaps >> cut) < length - cut) return;
  shapes.push_back({gaps, (1ULL << length) - 1, length});
}

inline void new_melds(vector<Piece> &pieces, Mask cards, int jokers, const Rules &rules) {
  static const vector<Shape> shapes = [] {
    vector<Shape> all;
    for (int n = 0; n <= 4; n++)
      for (int length = n ? 2 * n + 3 : 5; length >= 3; length--) add_shapes(all, length, n, 0, 0);
    return all;
  }();
  for (const Shape &shape : shapes) {
    if (count(shape.gaps) > jokers) break;
    Mask starts = ((1 << (LANE - shape.length)) - 1) * LOW_ACES;
    for (Mask m = shape.all ^ shape.gaps; m; m &= m - 1) starts &= spread(cards) >> __builtin_ctzll(m);
    for (; starts; starts &= starts - 1) {
      Mask all = shape.all * lowest(starts), gaps = shape.gaps * lowest(starts);
      int value = points(all) + (all & LOW_ACES ? rules.low_ace_points - 1 : 0);
      pieces.push_back({{all ^ gaps, gaps, true}, folded(all ^ gaps), count(gaps), 0, -1, value, !gaps});
    }
  }
  for (Mask rank = paired(cards); rank; rank &= rank - 1) {
    vector<Mask> held;
    for (Mask m = cards & lowest(rank) * LOW_ACES; m; m &= m - 1) held.push_back(lowest(m));
    if (jokers) held.push_back(WILD);
    int n = held.size();
    for (int size = 4; size >= 3; size--)
      for (int choice = (1 << n) - 1; choice; choice--) {
        Mask set = 0;
        for (int at = 0; at < n; at++) set |= choice >> (n - 1 - at) & 1 ? held[at] : 0;
        bool wild = set & WILD;
        if (count(set) == size)
          pieces.push_back({{set & ~WILD, wild, false}, set & ~WILD, wild, 0, -1, size * points(lowest(rank)), false});
      }
  }
}

struct Tail { Mask cards, jokers; };

inline vector<Tail> tails(Mask place, bool up, Mask held, int jokers) {
  vector<Tail> all{{0, 0}};
  for (size_t from = 0, to = 1; place & PLACES && from < to; from = to, to = all.size()) {
    for (size_t at = from; place & held && at < to; at++) all.push_back({all[at].cards | place, all[at].jokers});
    for (size_t at = from; at < to; at++)
      if (count(all[at].jokers) < jokers && !(all[at].jokers & (place << 1 | place >> 1)))
        all.push_back({all[at].cards, all[at].jokers | place});
    place = up ? place << 1 : place >> 1;
  }
  return all;
}

inline void change_run(vector<Piece> &pieces, int index, Meld meld, Mask cards, int jokers) {
  Mask held = spread(cards), freeable = meld.jokers & held, freed = 0;
  auto lows = tails(meld.edges().below, false, held, jokers), highs = tails(meld.edges().above, true, held, jokers);
  do {
    for (Tail low : lows)
      for (Tail high : highs) {
        Mask laid = freed | low.cards | high.cards, wild = low.jokers | high.jokers;
        Meld after{meld.cards | laid, (meld.jokers ^ freed) | wild, true};
        if ((laid | wild) && count(wild) <= jokers && after.valid() && count(folded(laid)) == count(laid))
          pieces.push_back({after, folded(laid), count(wild) - count(freed), count(freed), index, 0, false});
      }
  } while ((freed = (freed - freeable) & freeable));
}

inline void change_set(vector<Piece> &pieces, int index, Meld meld, Mask cards, int jokers, const Rules &rules) {
  Edges edges = meld.edges();
  auto add = [&](Mask laid, Mask joker, int net) {
    pieces.push_back({{meld.cards | laid, joker, false}, laid, net, net < 0, index, 0, false});
  };
  for (Mask m = cards & edges.lacking; m; m &= m - 1) add(lowest(m), meld.jokers, 0);
  if (jokers && edges.lacking && !meld.jokers) add(0, 1, 1);
  if (!rules.swap_needs_full_set || !edges.lacking)
    for (Mask m = cards & edges.swaps; m; m &= m - 1) add(lowest(m), 0, -1);
  if (count(cards & edges.swaps) == 2) add(cards & edges.swaps, 0, -1);
}

inline vector<Piece> pieces_of(const Hand &hand, const Table &table, const Rules &rules) {
  int jokers = hand.jokers;
  for (Meld meld : table)
    if (meld.jokers) jokers += std::min(count(meld.edges().swaps & hand.once), count(meld.jokers));
  vector<Piece> pieces;
  new_melds(pieces, hand.once, jokers, rules);
  for (size_t at = 0; at < table.size(); at++) {
    if (!jokers && !(table[at].edges().fits() & hand.once)) continue;
    if (table[at].run) change_run(pieces, at, table[at], hand.once, jokers);
    else change_set(pieces, at, table[at], hand.once, jokers, rules);
  }
  return pieces;
}

struct Packing : Hand, Edges {
  Mask slots = 0;
  int left = 0, value = 0, size = 0, id = 0;
  bool clean = false;
  const Piece *pieces[12];

  Packing(const Hand &hand, const Table &table) : Hand(hand), left(hand.naturals()) {
    for (Meld meld : table) Edges::add(meld.edges());
  }
  void lay(const Piece &piece) {
    remove(piece.cards);
    jokers -= piece.jokers, left -= count(piece.cards), value += piece.value;
    slots |= piece.slot(), clean |= piece.clean, pieces[size++] = &piece;
    Mask open = piece.index < 0 ? ~0ULL : ~piece.cards;
    below &= open, above &= open, lacking &= open, swaps &= open;
    Edges::add(piece.meld.edges());
  }
};
using Packings = vector<Packing>;

// The first `most` items by `key`, ties in their old order.
template <class T, class Key> vector<T> first_by(const vector<T> &items, size_t most, Key key, size_t from = 0) {
  vector<std::pair<decltype(key(items[0])), int>> keys;
  for (size_t at = from; at < items.size(); at++) keys.push_back({key(items[at]), at});
  std::sort(keys.begin(), keys.end());
  vector<T> first(items.begin(), items.begin() + from);
  for (size_t at = 0; at < std::min(most, keys.size()); at++) first.push_back(items[keys[at].second]);
  return first;
}

template <class Wanted> void grow(Packings &packings, const vector<Piece> &pieces, size_t most, Wanted wanted) {
  static int ids = 0;
  for (int jokers = -4; jokers <= 4; jokers++)
    for (const Piece &piece : pieces) {
      if (piece.jokers != jokers || !wanted(piece)) continue;
      for (size_t at = 0, end = packings.size(); at < end; at++) {
        const Packing &p = packings[at];
        if ((p.once & piece.cards) != piece.cards || p.jokers < jokers || p.slots & piece.slot() || p.size == 12) continue;
        packings.push_back(p);
        packings.back().lay(piece);
        packings.back().id = ids = ids % 1000000000 + 1;
      }
      if (packings.size() > most)
        packings = first_by(packings, most * 2 / 3, [](auto &p) { return 2 * p.left - 3 * p.jokers - 3 * p.clean; }, 1);
    }
}
