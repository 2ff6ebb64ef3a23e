// What may be laid (after layings.py and shortlist.py), the greedy sparring partners, and the network.
#pragma once
#include <map>
#include <random>

#include "features.hpp"

using Random = std::mt19937_64;
inline double uniform(Random &random, double low = 0, double high = 1) {
  return std::uniform_real_distribution(low, high)(random);
}

// A greedy player's habits. The defaults are those of `normal`.
struct Habits {
  double neighbour = 3, gap = 2, rank = 2, points_before = .01, points_after = -.01, table = 0;
  bool counts_cards = false, hoards_jokers = false, swaps = true;

  static Habits drawn(Random &r) {
    return {uniform(r, 2, 4), uniform(r, .5, 2.5), uniform(r, 1, 3), uniform(r, -.15, .15), uniform(r, -.3, 0),
            uniform(r) < .3 ? 3. : 0, uniform(r) < .3, uniform(r) < .25, uniform(r) < .85};
  }

  Mask discard(const View &view, Random &random) const {
    Hand hand = view.hand;
    if (!hand.once) return WILD;
    bool opened = view.opened[view.seat];
    vector<Piece> pieces;
    new_melds(pieces, hand.once, 0, view.rules);
    Packings all{Packing(hand, {})};
    grow(all, pieces, 200, [](auto &) { return true; });
    Mask loose = first_by(all, 1, [&](auto &p) { return p.left - 20 * (!opened && p.clean); })[0].once, fits = 0, best = 0;
    for (Meld meld : view.table) fits |= meld.edges().fits();
    Unseen chance(view);
    double least = 1e9;
    for (Mask m = loose ? loose : hand.once; m; m &= m - 1) {
      Mask card = lowest(m), p = spread(card), next = folded(p << 1 | p >> 1), rest = loose & ~card;
      Mask beyond = folded((p << 1 & PLACES) << 1 | (p >> 1 & PLACES) >> 1);
      double keep = neighbour * count(next & hand.once) + gap * count(beyond & hand.once) + rank * count(set_neighbours(card) & hand.once);
      if (counts_cards)
        keep = 20 * (neighbour * chance(run_makers(loose) & ~run_makers(rest)) + rank * chance(set_makers(loose) & ~set_makers(rest)));
      if (card & hand.twice) keep = 0;
      keep += table * !!(card & fits) + points(card) * (opened ? points_after : points_before) + uniform(random, 0, .001);
      if (keep < least) least = keep, best = card;
    }
    return best;
  }
};

struct Layings {
  const View &view;
  Hand hand;
  bool opening;
  vector<Piece> pieces;
  Packings legal;

  Layings(const View &v, Mask taken, bool swaps) : view(v), hand(v.hand), opening(!v.opened[v.seat]) {
    const Rules &rules = v.rules;
    if (taken) hand.add(taken);
    // The first turn of a deal is only a discard.
    if (!v.turns || (opening && v.turns / v.seats + 1 < rules.opening_round)) return;
    pieces = pieces_of(hand, opening ? Table{} : v.table, rules);
    std::erase_if(pieces, [&](auto &piece) { return piece.swaps && !swaps; });
    auto first = [&](const Piece &piece) {
      if (!taken) return opening && piece.clean;
      if (rules.take_for_new_meld_only && piece.index >= 0) return false;
      return taken == WILD ? piece.jokers + piece.swaps > 0 : !!(piece.cards & taken);
    };
    auto early = [&](const Piece &piece) { return first(piece) || piece.jokers < 0; };
    legal = {Packing(hand, {})};
    grow(legal, pieces, 240, early);
    if (taken || opening)
      std::erase_if(legal, [&](auto &p) { return std::none_of(p.pieces, p.pieces + p.size, [&](auto *piece) { return first(*piece); }); });
    if (legal.size()) grow(legal, pieces, 240, [&](auto &piece) { return !early(piece); });
    std::erase_if(legal, [&](auto &p) {
      return !p.size || p.jokers > v.hand.jokers || (rules.must_discard_last && !p.left && !p.jokers) ||
             (opening && (!p.clean || p.value < rules.opening_points));
    });
  }

  Packing fullest() const {
    return first_by(legal, 1, [](auto &p) { return 1000 * p.left + 1050 * p.jokers + points(p.once) + points(p.twice); })[0];
  }

  Packings shortlist(const Unseen &chance) const {
    std::map<int, std::map<int, vector<std::pair<double, int>>>> kinds;
    for (size_t at = 0; at < legal.size(); at++) {
      auto &p = legal[at];
      double promise = chance(run_makers(p.once) | set_makers(p.once)) + .2 * count(p.once & p.swaps) - chance(p.swaps) -
                       .2 * chance(folded(p.below | p.above) | p.lacking) - .002 * points(p.once);
      if (p.left) kinds[p.jokers][p.left].push_back({-promise, at});
    }
    vector<std::pair<int, int>> ranked;
    for (auto &[jokers, sizes] : kinds) {
      int place = 0;
      for (auto &[left, kind] : sizes) {
        int rank = std::min(2 * place++, left == sizes.rbegin()->first ? 1 : 7);
        std::sort(kind.begin(), kind.end());
        for (size_t variant = 0; variant < kind.size() && variant < 3; variant++) ranked.push_back({rank + 3 * variant, kind[variant].second});
      }
    }
    std::sort(ranked.begin(), ranked.end());
    Packings chosen{fullest()};
    for (auto [rank, at] : ranked) {
      auto &p = legal[at];
      auto alike = [&](auto &q) { return p.once == q.once && p.twice == q.twice && p.jokers == q.jokers && p.swaps == q.swaps && p.lacking == q.lacking; };
      if (chosen.size() < 10 && std::none_of(chosen.begin(), chosen.end(), alike)) chosen.push_back(p);
    }
    return chosen;
  }

  Table table_after(const Packing &laying) const {
    Table table = view.table, fresh;
    for (int at = 0; at < laying.size; at++) {
      const Piece &piece = *laying.pieces[at];
      (piece.index < 0 ? fresh.emplace_back() : table[piece.index]) = piece.meld;
    }
    for (Meld meld : first_by(fresh, fresh.size(), [](Meld m) { return lowest(m.cards | m.jokers); })) {
      auto lower = std::find_if(table.begin() + view.table.size(), table.end(), [&](Meld m) {
        return m.run && meld.run && m.edges().above == lowest(meld.cards | meld.jokers) && !(m.jokers << 1 & meld.jokers) &&
               (!opening || !m.jokers == !meld.jokers);
      });
      if (lower == table.end()) table.push_back(meld);
      else lower->cards |= meld.cards, lower->jokers |= meld.jokers;
    }
    return table;
  }
};

// All that the expert chooses between in one move, after candidates.py.
struct Candidates {
  Packings shortlist;
  vector<Candidate> all;

  Candidates(const View &view, const Layings &layings, Mask taken) {
    Situation situation(view);
    bool lays = layings.legal.size();
    if (lays) shortlist = layings.shortlist(situation.chance);
    for (size_t at = 0; at < shortlist.size(); at++) situation.candidates(all, at, shortlist[at], layings.table_after(shortlist[at]), true, 3);
    if (!lays || !layings.opening) situation.candidates(all, -1, view.hand, view.table, !layings.opening, taken ? 0 : 7);
  }
};

using Forecast = std::array<float, 3>;

// Each layer is stored input by input, with the biases last. FIRST and SECOND come from the compiler's flags.
struct Network {
  vector<float> weights;

  template <int UNITS> static const float *layer(const float *w, const float *in, int inputs, float *out, bool rectified) {
    float sums[UNITS];
    for (int u = 0; u < UNITS; u++) sums[u] = w[inputs * UNITS + u];
    for (int i = 0; i < inputs; i++)
      for (int u = 0; u < UNITS; u++) sums[u] += in[i] * w[i * UNITS + u];
    for (int u = 0; u < UNITS; u++) out[u] = rectified && sums[u] < 0 ? 0 : sums[u];
    return w + (inputs + 1) * UNITS;
  }
  Forecast operator()(const Candidate &candidate) const {
    float first[FIRST], second[SECOND];
    Forecast forecast;
    const float *w = layer<FIRST>(weights.data(), candidate.features, candidate.size, first, true);
    layer<3>(layer<SECOND>(w, first, FIRST, second, true), second, SECOND, forecast.data(), false);
    return forecast;
  }
};
