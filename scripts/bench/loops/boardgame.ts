// Scoundrel's default rules written for boardgame.io, as its manual would have them, and played by its own
// random bot and simulator.
import { createRequire } from "node:module";
import type { Game, State } from "boardgame.io";

// Its entry points are folders, which only `require` can load.
const require = createRequire(import.meta.url);
const { RandomBot, Simulate } = require("boardgame.io/ai");
const { CreateGameReducer, InitializeGame } = require("boardgame.io/internal");

const FULL_HEALTH = 20;
const ROOM_SIZE = 4;
const RANKS = "23456789TJQKA";

interface Dungeon {
  deck: string[];
  room: string[];
  health: number;
  weapon: number;
  lastKill: number | null;
  drankPotion: boolean;
  mayFlee: boolean;
}

interface Choice {
  move: "flee" | "play";
  args: [card?: string, armed?: boolean];
}

const strength = (card: string): number => RANKS.indexOf(card[0]) + 2;
const isMonster = (card: string): boolean => card[1] === "C" || card[1] === "S";

const DECK = [...RANKS]
  .flatMap((rank) => [..."CDHS"].map((suit) => rank + suit))
  .filter((card) => isMonster(card) || strength(card) <= 10);

function enterRoom(G: Dungeon): void {
  G.room.push(...G.deck.splice(0, ROOM_SIZE - G.room.length));
  G.drankPotion = false;
  G.mayFlee = G.room.length === ROOM_SIZE;
}

function choices(G: Dungeon): Choice[] {
  const listed: Choice[] = G.mayFlee ? [{ move: "flee", args: [] }] : [];
  for (const card of G.room) {
    listed.push({ move: "play", args: [card, false] });
    const withinReach = G.weapon > 0 && (G.lastKill === null || strength(card) < G.lastKill);
    if (isMonster(card) && withinReach) listed.push({ move: "play", args: [card, true] });
  }
  return listed;
}

function play(G: Dungeon, card: string, armed: boolean): void {
  G.room.splice(G.room.indexOf(card), 1);
  G.mayFlee = false;
  if (card[1] === "H") {
    if (!G.drankPotion) G.health = Math.min(FULL_HEALTH, G.health + strength(card));
    G.drankPotion = true;
  } else if (card[1] === "D") {
    G.weapon = strength(card);
    G.lastKill = null;
  } else {
    G.health -= Math.max(0, strength(card) - (armed ? G.weapon : 0));
    if (armed) G.lastKill = strength(card);
  }
  if (G.room.length === 1 && G.deck.length > 0) enterRoom(G);
}

const scoundrel: Game<Dungeon, Record<string, unknown>, string[]> = {
  name: "scoundrel",
  disableUndo: true,
  setup({ random }, deal) {
    const deck = deal ?? random.Shuffle(DECK);
    const G = {
      deck,
      room: [],
      health: FULL_HEALTH,
      weapon: 0,
      lastKill: null,
      drankPotion: false,
      mayFlee: true,
    };
    enterRoom(G);
    return G;
  },
  moves: {
    flee({ G }) {
      G.deck.push(...G.room.splice(0));
      enterRoom(G);
      G.mayFlee = false;
    },
    play: ({ G }, card, armed) => play(G, card, armed),
  },
  endIf({ G }) {
    if (G.health > 0) return G.room.length === 0 ? { score: G.health } : undefined;
    const monsters = [...G.deck, ...G.room].filter(isMonster);
    return { score: monsters.reduce((score, monster) => score - strength(monster), 0) };
  },
};

/** Plays `moves` on `deal`, and gives the legal moves before each, and the score if the game is then over. */
export function replayThere(deal: string[], moves: readonly string[]): { legal: string[][]; score?: number } {
  const reducer = CreateGameReducer({ game: scoundrel });
  let state: State<Dungeon> = InitializeGame({ game: scoundrel, numPlayers: 1, setupData: deal });
  const legal: string[][] = [];
  for (const name of moves) {
    const listed = state.ctx.gameover === undefined ? choices(state.G) : [];
    const names = listed.map(({ args: [card = "flee", armed] }) => card + (armed ? "w" : ""));
    legal.push(names);
    if (!names.includes(name)) break;
    const { move, args } = listed[names.indexOf(name)];
    state = reducer(state, { type: "MAKE_MOVE", payload: { type: move, args, playerID: "0" } });
  }
  return { legal, score: state.ctx.gameover?.score };
}

export default async function playRandomGames(games: number): Promise<void> {
  for (let seed = 0; seed < games; seed++) {
    const game = { ...scoundrel, seed };
    const bots = new RandomBot({ enumerate: choices, seed });
    const { state } = await Simulate({ game, bots, state: InitializeGame({ game, numPlayers: 1 }) });
    if (state.ctx.gameover === undefined) throw new Error("a boardgame.io game did not finish");
  }
}
