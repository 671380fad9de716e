// A boardgame.io server with its flat-file store, and a two-player dice race of about 100 moves.
const { Server, FlatFile } = require("boardgame.io/server");

const race = {
  name: "race",
  setup: () => ({ squares: [0, 0] }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    roll: ({ G, playerID, random }) => {
      G.squares[playerID] += random.D6();
    },
  },
  endIf: ({ G }) => G.squares.some((square) => square >= 175) || undefined,
};

const db = new FlatFile({ dir: process.argv[2] });
const { app } = Server({ games: [race], db, origins: [] });
db.connect().then(() => {
  const listening = app.listen(0, "127.0.0.1", () => console.log(listening.address().port));
});
