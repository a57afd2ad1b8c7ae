// What tuning's text and charts share.
import { sum } from "simple-statistics";
import { formatRate } from "../../report/format.js";
import type { OtherPlayerRate, WinRate } from "./types.js";

export function rateText({ winRate, winRateLow, winRateHigh }: WinRate): string {
  return formatRate(winRate, winRateLow, winRateHigh);
}

/** A rate that the user chose, so it has no interval. */
export function percent(rate: number, unit = "%"): string {
  return `${Number((100 * rate).toPrecision(6))}${unit}`;
}

/** Each player with its rate on every level, the weakest player first. */
export function playersOf(rates: readonly OtherPlayerRate[]): { player: string; rates: OtherPlayerRate[] }[] {
  const total = (own: readonly OtherPlayerRate[]): number => sum(own.map(({ winRate }) => winRate));
  return [...new Set(rates.map(({ player }) => player))]
    .map((player) => ({ player, rates: rates.filter((rate) => rate.player === player) }))
    .sort((a, b) => total(a.rates) - total(b.rates));
}
