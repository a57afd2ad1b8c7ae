// The rules in brief, as the table's switches make them.
import type { SettingValues } from "../../core/settings.js";
import { points } from "../scene/words.js";

type Brief = (rules: SettingValues) => (string | false)[];

const WEAR: Record<string, string> = {
  strict: " After a kill it works only on weaker monsters than the last.",
  loose: " After a kill it works only on monsters no stronger than the last.",
  none: "",
};

const scoundrel: Brief = (rules) => [
  `Play every card and stay alive. You have ${rules.health} health at most.`,
  "Play three of a room's four cards. The fourth is carried into the next room.",
  "Clubs and spades are monsters, and hurt by their value: jack 11, queen 12, king 13, ace 14.",
  `A diamond is a weapon, and takes its value off the damage.${WEAR[String(rules.wear)]}`,
  `A heart is a potion, and heals its value.${rules.potions === "one" ? " Only the first in a room works." : ""}`,
  rules.flee === "once"
    ? `You may flee a room that you have not touched, but not two in a row. It goes under the deck${rules.fleeOrder === "shuffled" ? ", shuffled" : ", in order"}.`
    : "There is no fleeing.",
  rules.potionBonus === true && "Ending on a potion at full health adds its value to your score.",
  rules.remove !== "none" && `Left out of the deck: ${String(rules.remove).replaceAll("+", ", ")}.`,
];

function golfValues(rules: SettingValues): string {
  const [joker, king, court] = [rules.jokerValue, rules.kingValue, rules.courtValue].map(Number).map(points);
  return `${rules.jokers === 0 ? "King" : `Joker ${joker}, king`} ${king}, ace 1, jack and queen ${court}, others their number.`;
}

function golfPair(rules: SettingValues, where: string): string {
  const jokers = rules.jokerPair === "keep" ? " Jokers never cancel." : "";
  return `Two cards of one ${rules.pairBy} in ${where} score 0.${jokers}`;
}

function golfAim(rules: SettingValues): string {
  return `The lower total after ${rules.rounds} round${rules.rounds === 1 ? "" : "s"} wins.`;
}

const golf4: Brief = (rules) => [
  golfAim(rules),
  "Your cards stay face down. You see the near two once, so remember them and all that you put in.",
  "Draw from the stock, then swap or drop that card. Or take the discard, which you must swap.",
  "Or knock: the other player has one last turn, and the round is scored.",
  golfValues(rules),
  `${golfPair(rules, "a row or a column")} ${rules.triple === "all" ? "So do three alike." : "Of three alike, one keeps its points."} Four alike score −6.`,
];

const golf6: Brief = (rules) => [
  golfAim(rules),
  "Each player first turns up two cards. A card that is swapped in lies face up.",
  `Draw from the stock, then swap or drop that card. Or take the discard, which you ${rules.returnDiscard ? "may swap or drop" : "must swap"}.`,
  `When one player's six cards are face up, ${rules.lastTurn ? "the other has one last turn" : "the round ends at once"}.`,
  golfValues(rules),
  golfPair(rules, "a column"),
];

const scat: Brief = (rules) => [
  `A hand is worth its best total in one suit: ace 11, court cards 10.${rules.trips === "none" ? "" : ` Three of a kind is worth ${rules.trips}.`}`,
  "Draw from the stock or take the discard, then discard a card, but not one just taken.",
  "Or knock: the other player has one last turn. The lower hand takes a loss, or two if it is the knocker's.",
  rules.knockTie === "knocker" ? "The knocker wins a tie." : "Nobody loses a tie.",
  "A hand worth 31 wins the round at once. If the stock runs out, nobody loses.",
  `The first to ${rules.lives} loss${rules.lives === 1 ? "" : "es"} loses the match.`,
];

const BRIEFS: Record<string, Brief> = { scoundrel, golf4, golf6, scat };

export function rulesInBrief(game: string, rules: SettingValues): string[] {
  const limit = "turnLimit" in rules && `A round stops after ${rules.turnLimit} turns.`;
  return [...BRIEFS[game](rules), limit].filter((line) => line !== false);
}
