// Deals between the expert in training and greedy players, for training/tune_expert.py and training/check_review.py.
#include "players.hpp"

constexpr double PENALTY_UNIT = 50, LAMBDA = .5;
// How often a learner makes a move that the expert would never weigh, so that the review can judge a person's.
constexpr double STRAYS = .06, DRAWS_IN_PLACE_OF_OPENING = .15;
static Network networks[2][2];  // by whether the table has four seats, and whether the seat has opened

struct Step { Candidate candidate; Forecast played, best; };
struct Player {
  bool learner;
  Habits habits;
  vector<Step> steps;
};

struct Deal {
  View view;
  vector<Player> players;
  Random random;
  bool exploring;
  Hand hands[4];
  vector<Mask> stock, pile;
  int starter = 0, remakes = 0, penalties[4];

  Deal(const vector<Player> &seated, Rules rules, uint64_t seed, bool explores) : players(seated), random(seed), exploring(explores) {
    view.rules = rules, view.seats = players.size();
    for (Mask m = NATURALS; m; m &= m - 1) stock.insert(stock.end(), 2, lowest(m));
    stock.insert(stock.end(), 4, WILD);
    std::shuffle(stock.begin(), stock.end(), random);
    for (int seat = 0; seat < view.seats; seat++)
      for (int n = 17 - view.seats + !seat; n; n--) hands[seat].add(draw());
    finish(true);
  }

  // For a deal that is under way. The caller sets the cards.
  Deal(const vector<Player> &seated, const View &now, uint64_t seed) : view(now), players(seated), random(seed), exploring(false) {
    starter = ((now.seat - now.turns) % now.seats + now.seats) % now.seats;
  }

  void finish(bool may_take) {
    for (; turn(may_take) && (stock.size() || remakes < 2); may_take = true) view.turns++;
    score();
  }

  void score() {
    for (int seat = 0; seat < view.seats; seat++)
      penalties[seat] = (points(hands[seat].once) + points(hands[seat].twice) + 50 * hands[seat].jokers) * (2 - view.opened[seat]);
  }

  Forecast outcome(int seat) const {
    double others = (std::accumulate(penalties, penalties + view.seats, 0.) - penalties[seat]) / (view.seats - 1);
    return {float(penalties[seat] / PENALTY_UNIT), float(others / PENALTY_UNIT), float(!penalties[seat])};
  }

  Mask draw() {
    if (stock.empty()) {
      stock.assign(pile.begin(), pile.end() - 1), pile.erase(pile.begin(), pile.end() - 1), remakes++;
      std::shuffle(stock.begin(), stock.end(), random);
    }
    Mask card = stock.back();
    stock.pop_back();
    return card;
  }

  void look() {
    view.hand = hands[view.seat], view.discards = {};
    for (Mask card : pile) view.discards.add(card);
    for (int seat = 0; seat < view.seats; seat++) view.sizes[seat] = hands[seat].naturals() + hands[seat].jokers;
  }

  // Whether the deal goes on.
  bool turn(bool may_take) {
    Hand &hand = hands[view.seat = (starter + view.turns) % view.seats];
    Mask card = view.turns && may_take ? move(pile.back()) : 0;
    if (!card && view.turns) hand.add(draw());
    if (!card) card = move(0);
    if (hand.naturals() + hand.jokers <= 1) return hand = {}, false;
    card == WILD ? void(hand.jokers--) : hand.remove(card);
    pile.push_back(card);
    return true;
  }

  void lay(const Layings &layings, const Packing &laying, Mask taken) {
    view.table = layings.table_after(laying), hands[view.seat] = laying, view.opened[view.seat] = true;
    if (taken) pile.pop_back();
    look();
  }

  // Lays cards and returns the discard; or, offered `taken`, returns 0 to draw instead.
  Mask move(Mask taken) {
    look();
    Player &player = players[view.seat];
    Layings layings(view, taken, player.habits.swaps);
    if (layings.legal.size())
      if (Packing all = layings.fullest(); all.left + all.jokers <= 1) return lay(layings, all, taken), WILD;
    if (player.learner) return learn(player, layings, taken);
    if (player.habits.hoards_jokers && !layings.opening)
      std::erase_if(layings.legal, [&](auto &p) { return p.jokers < view.hand.jokers; });
    if (layings.legal.size()) lay(layings, layings.fullest(), taken);
    return taken && layings.legal.empty() ? 0 : player.habits.discard(view, random);
  }

  Mask learn(Player &player, const Layings &layings, Mask taken) {
    bool lays = layings.legal.size();
    // What a draw is worth must be known where there is a choice, so it is learnt without one too.
    if (taken && !lays && (!exploring || layings.opening || uniform(random) < .5)) return 0;
    auto [shortlist, candidates] = Candidates(view, layings, taken);
    // In points: a candidate is tried when noise of this size makes it look best.
    double noise = exploring ? std::array{0., 0., .5, 1.5, 5.}[random() % 5] / PENALTY_UNIT : 0, most = -1e9, noisiest = -1e9;
    Step step;
    Network *pair = networks[view.seats == 4];
    for (const Candidate &candidate : candidates) {
      Forecast found = pair[candidate.opened](candidate);
      double gap = found[1] - found[0], noisy = gap + (noise ? noise * uniform(random, -2, 2) : 0);
      if (gap > most) most = gap, step.best = found;
      if (noisy > noisiest) noisiest = noisy, step.played = found, step.candidate = candidate;
    }
    if (exploring && uniform(random) < (!taken ? STRAYS : layings.opening ? DRAWS_IN_PLACE_OF_OPENING : 0)) {
      step.candidate = stray(taken);
      step.played = pair[step.candidate.opened](step.candidate);
    }
    if (exploring) player.steps.push_back(step);
    if (step.candidate.laying >= 0) lay(layings, shortlist[step.candidate.laying], taken);
    return step.candidate.discard;
  }

  // A draw; or any natural card shed, and nothing laid.
  Candidate stray(Mask taken) {
    Mask cards = taken ? 0 : view.hand.once;
    for (int skipped = cards ? random() % count(cards) : 0; skipped; skipped--) cards &= cards - 1;
    vector<Candidate> found;
    Situation(view).candidates(found, -1, view.hand, view.table, view.opened[view.seat], !taken, lowest(cards));
    return found[0];
  }
};

static Rules house_rules(Random &r) {
  if (uniform(r) < .88) return {};
  return {std::array{0, 30, 42, 51, 51, 70, 100}[r() % 7], r() % 2 ? 1 : 10, std::array{1, 1, 3, 5}[r() % 4], int(r() % 2), r() % 3 == 0, r() % 3 == 0};
}

// Reads what `_words` in comparison.py writes.
static View view_from(const Rules *rules, const Mask *in) {
  View view{*rules};
  view.seats = *in++, view.seat = *in++, view.turns = *in++;
  for (int seat = 0; seat < view.seats; seat++) view.sizes[seat] = *in++, view.opened[seat] = *in++;
  for (Hand *hand : {&view.hand, &view.discards}) hand->once = *in++, hand->twice = *in++, hand->jokers = *in++;
  for (; *in; in += 3) view.table.push_back({in[0], in[1], in[2] != 0});
  return view;
}

// As `_checksum` in comparison.py.
static Mask checksum(Meld meld) {
  constexpr Mask PRIME = 1000000007;
  Mask mixed = (meld.cards % PRIME + meld.jokers % PRIME * 7919) % PRIME;
  return mixed * mixed % PRIME;
}

// A hand for the seat so far ahead of the mover. One who has had a turn would have laid what they could, so such hands are passed over.
static void deal_afresh(Deal &deal, const View &seen, int ahead) {
  View theirs = seen;
  theirs.seat = (seen.seat + ahead) % seen.seats;
  int size = seen.sizes[theirs.seat];
  bool has_played = seen.turns + ahead - seen.seats > 0;
  for (int tries = 0; !tries || (has_played && tries < 200 && Layings(theirs, 0, true).legal.size()); tries++) {
    std::shuffle(deal.stock.begin(), deal.stock.end(), deal.random);
    theirs.hand = {};
    for (int at = 1; at <= size; at++) theirs.hand.add(deal.stock.end()[-at]);
  }
  deal.stock.resize(deal.stock.size() - size), deal.hands[theirs.seat] = theirs.hand;
}

extern "C" {
void set_network(int four, int opened, const float *weights, int size) { networks[four][opened].weights.assign(weights, weights + size); }

// Fills each network's rows, features then three targets, until one has `most` of them. Returns the deals played.
int practise(int four, uint64_t seed, int most, float *unopened, float *opened, int *counts) {
  Random random(seed);
  float *ends[2] = {unopened, opened};
  for (int deals = 0;; deals++) {
    vector<Player> players(four ? 4 : 2 + (random() % 4 == 0));
    for (Player &player : players) player = {uniform(random) < .2, uniform(random) < .7 ? Habits::drawn(random) : Habits{}};
    players[random() % players.size()].learner = true;
    for (Player &player : players) player.habits.swaps |= player.learner;
    Rules rules = house_rules(random);
    Deal deal(players, rules, random(), true);
    for (size_t seat = 0; seat < players.size(); seat++) {
      Forecast target = deal.outcome(seat);
      for (auto step = deal.players[seat].steps.rbegin(); step != deal.players[seat].steps.rend(); ++step) {
        const Candidate &o = step->candidate;
        if (counts[o.opened] == most) return deals;
        counts[o.opened]++;
        ends[o.opened] = std::copy_n(target.begin(), 3, std::copy_n(o.features, o.size, ends[o.opened]));
        // The target builds on the best candidate's forecast, so that exploring does not worsen it.
        for (int at = 0; at < 3; at++) target[at] = step->best[at] + LAMBDA * (target[at] - step->played[at]);
      }
    }
  }
}

// Writes the outcomes of the same deals from every seat, against `normal` or against mixed habits.
void measure(int seats, int mixed, int deals, float *outcomes) {
  for (int n = 0; n < deals; n++) {
    Random random(n / seats);
    vector<Player> players(seats, {false, mixed ? Habits::drawn(random) : Habits{}});
    players[n % seats] = {true, {}};
    outcomes = std::copy_n(Deal(players, {}, random(), false).outcome(n % seats).begin(), 3, outcomes);
  }
}

// Plays a deal on from one move, `samples` times, and writes the others' mean penalty less the mover's own. The mover goes on as the
// expert and the others as `normal`. `before` is the mover's view, and `after` the same once the turn is over, or with `draws` just
// before its draw from the stock. The `hidden` cards are dealt afresh by the seed alone, so two moves meet the same cards.
void play_out(const Rules *rules, const Mask *before, const Mask *after, const Mask *pile, const Mask *hidden, int remakes, int draws,
              uint64_t seed, int samples, float *gaps) {
  View seen = view_from(rules, before), now = view_from(rules, after);
  vector<Player> players(now.seats);
  players[now.seat].learner = true;
  for (int sample = 0; sample < samples; sample++) {
    Deal deal(players, now, seed + sample);
    for (const Mask *card = pile; *card; card++) deal.pile.push_back(*card);
    for (const Mask *card = hidden; *card; card++) deal.stock.push_back(*card);
    deal.remakes = remakes, deal.hands[now.seat] = now.hand;
    for (int ahead = 1; ahead < now.seats; ahead++) deal_afresh(deal, seen, ahead);
    std::shuffle(deal.stock.begin(), deal.stock.end(), deal.random);
    deal.view.turns += !draws;
    now.hand.naturals() + now.hand.jokers ? deal.finish(!draws) : deal.score();
    Forecast outcome = deal.outcome(now.seat);
    *gaps++ = (outcome[1] - outcome[0]) * PENALTY_UNIT;
  }
}

// The rest answers comparison.py about one view.
// How many cards the fullest laying leaves, or -1 if nothing may be laid.
int fewest_left(const Rules *rules, const Mask *words, Mask taken) {
  View view = view_from(rules, words);
  Layings layings(view, taken, true);
  return layings.legal.empty() ? -1 : layings.fullest().left + layings.fullest().jokers;
}

Mask greedy_discard(const Rules *rules, const Mask *words) {
  Random random;
  return Habits{}.discard(view_from(rules, words), random);
}

// Writes each candidate's `Key`, the length of its row, and the row: the features, then the forecast.
// Returns how many there are.
int describe(const Rules *rules, const Mask *words, Mask taken, Mask *keys, float *rows) {
  View view = view_from(rules, words);
  Layings layings(view, taken, true);
  auto [shortlist, candidates] = Candidates(view, layings, taken);
  for (const Candidate &o : candidates) {
    Hand hand = o.laying < 0 ? view.hand : shortlist[o.laying];
    Mask table = 0;
    for (Meld meld : o.laying < 0 ? view.table : layings.table_after(shortlist[o.laying])) table += checksum(meld);
    for (Mask word : {hand.once, hand.twice, Mask(hand.jokers), table, o.discard, Mask(o.size + 3)}) *keys++ = word;
    rows = std::copy_n(networks[view.seats == 4][o.opened](o).begin(), 3, std::copy_n(o.features, o.size, rows));
  }
  return candidates.size();
}
}
