// boardgame.io with a two-seat card game of 3 KB of state, on FlatFile if a folder is given.
// The game checks no melds and keeps no clock, and undo is off: all of that favours the peer.
const { Server, FlatFile } = require("boardgame.io/server");

const deck = () => Array.from({ length: 108 }, (_, id) => ({ id, rank: id % 13, suit: "SHDC"[id % 4] }));

const game = {
  name: "rummy",
  disableUndo: true,
  setup: () => {
    const stock = deck();
    return { hands: [stock.splice(0, 15), stock.splice(0, 15)], stock, discards: [] };
  },
  moves: {
    draw: ({ G, playerID }) => {
      if (G.stock.length === 0) G.stock = G.discards.splice(1);
      G.hands[playerID].push(G.stock.pop());
    },
    discard: ({ G, playerID, events }) => {
      G.discards.push(G.hands[playerID].shift());
      events.endTurn();
    },
  },
  playerView: ({ G, playerID }) => ({
    hand: G.hands[playerID],
    cards: G.hands.map((hand) => hand.length),
    stock: G.stock.length,
    discards: G.discards,
  }),
};

const dir = process.argv[2];
const server = Server({ games: [game], origins: true, db: dir && new FlatFile({ dir }) });
// `server.run` would listen on every address.
Promise.resolve(server.db.connect()).then(() => {
  const listener = server.app.listen(0, "127.0.0.1", () => console.log(`${listener.address().port}`));
});
