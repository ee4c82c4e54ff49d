// A Wordle battle on boardgame.io, with the state and the views of Parlour's own.
// Undo is off, which is its fastest setting. Its log of moves cannot be turned off.

const { readFileSync } = require("node:fs");
const { PostgresStore } = require("bgio-postgres");
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
const { Origins, Server } = require("boardgame.io/server");

const GUESSES = 6;
const BOARDS_ON_A_PHONE = 7;
const { answers, guesses } = JSON.parse(readFileSync(process.env.WORDS, "utf8"));
const accepted = new Set(guesses);

function mark(guess, word) {
  const marks = [...guess].map((letter, place) => (letter === word[place] ? 1 : -1));
  const unmatched = [...word].filter((_, place) => marks[place] !== 1);
  return marks.map((known, place) => {
    const found = known === 1 ? -1 : unmatched.indexOf(guess[place]);
    if (found < 0) return known;
    unmatched.splice(found, 1);
    return 0;
  });
}

const finished = (G, seat) => G.ranks.includes(seat) || G.boards[seat].length === GUESSES;
const guessing = (G) => Object.keys(G.boards).filter((seat) => !finished(G, seat));

function guess({ G, playerID }, word) {
  if (!accepted.has(word) || finished(G, playerID)) return INVALID_MOVE;
  G.boards[playerID].push({ word, marks: mark(word, G.word) });
  if (word === G.word) G.ranks.push(playerID);
}

function playerView({ G, ctx, playerID }) {
  const shown = Object.keys(G.boards).slice(0, BOARDS_ON_A_PHONE);
  if (playerID && !shown.includes(playerID)) shown[shown.length - 1] = playerID;
  const waiting = guessing(G);
  return {
    rows: G.boards[playerID] ?? [],
    boards: shown.map((seat) => ({
      seat,
      guesses: G.boards[seat].length,
      marks: G.boards[seat].map((row) => row.marks),
      finished: finished(G, seat),
      rank: G.ranks.indexOf(seat) + 1 || null,
    })),
    guessing: waiting.length,
    waitingFor: waiting.slice(0, 3),
    word: ctx.gameover ? G.word : null,
  };
}

const wordle = {
  name: "wordle",
  disableUndo: true,
  setup: ({ ctx }) => ({
    word: answers[Math.floor(Math.random() * answers.length)],
    boards: Object.fromEntries(ctx.playOrder.map((seat) => [seat, []])),
    ranks: [],
  }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: { guess: { move: guess, client: false, redact: true, ignoreStaleStateID: true } },
  endIf: ({ G }) => guessing(G).length === 0 && { winner: G.ranks[0] ?? null },
  playerView,
};

const url = process.env.DATABASE_URL;
Server({
  games: [wordle],
  origins: [Origins.LOCALHOST],
  db: url ? new PostgresStore(url, { logging: false }) : undefined,
}).run({ port: { host: "127.0.0.1", port: Number(process.env.PORT) } });
