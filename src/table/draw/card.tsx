// A playing card, drawn in SVG on a 100 by 140 grid. Suits are paths, so no font has to have them.
import type { JSX } from "preact";
import { FACE_DOWN, type Face } from "../../core/kit/scene.js";
import { JOKER_FACE, rankText } from "../../core/wording.js";

/** Each is centred on the origin, and 20 units high. */
const SUIT_PATHS: Record<string, string> = {
  C: "M0-10a4.7 4.7 0 0 1 3.6 7.7A4.7 4.7 0 1 1 1 4C1.2 7 2 8.6 3.8 10h-7.6C-2 8.6-1.2 7-1 4A4.7 4.7 0 1 1-3.6-2.3 4.7 4.7 0 0 1 0-10z",
  D: "M0-10.5Q3.4-4.6 8 0 3.4 4.6 0 10.5-3.4 4.6-8 0-3.4-4.6 0-10.5z",
  H: "M0 10C-3 5-9.5 1-9.5-4.3-9.5-10.5-1.7-11.3 0-5 1.7-11.3 9.5-10.5 9.5-4.3 9.5 1 3 5 0 10z",
  S: "M0-10.5C3-5.5 9-2.5 9 2.2 9 7 3 7.8 1 4 1.2 7 2 8.6 3.8 10h-7.6C-2 8.6-1.2 7-1 4-3 7.8-9 7-9 2.2-9-2.5-3-5.5 0-10.5z",
};

type Point = readonly [x: number, y: number];

const sides = (...rows: number[]): Point[] =>
  rows.flatMap((y): Point[] => [
    [36, y],
    [64, y],
  ]);
const middle = (...rows: number[]): Point[] => rows.map((y) => [50, y]);

const PIPS: Record<string, Point[]> = {
  2: middle(40, 100),
  3: middle(38, 70, 102),
  4: sides(46, 94),
  5: [...sides(46, 94), ...middle(70)],
  6: sides(42, 70, 98),
  7: [...sides(38, 72, 102), ...middle(55)],
  8: [...sides(37, 70, 103), ...middle(53.5, 86.5)],
  9: [...sides(38, 59, 81, 102), ...middle(70)],
  T: [...sides(38, 59, 81, 102), ...middle(48.5, 91.5)],
};

const HEADWEAR: Record<string, string> = {
  K: "M37 58l-3-20 9 8 7-13 7 13 9-8-3 20z",
  Q: "M38 58l-4-13 9 4 7-11 7 11 9-4-4 13q-12-5-24 0zM50 31a3 3 0 1 0 .1 0z",
  J: "M35 59q-2-15 15-15 7 0 11 4 2-10 10-12 0 11-6 17 1 3 0 6z",
};
const HAIR: Record<string, string> = {
  K: "M38 57h24v14q-3 14-12 17-9-3-12-17z",
  Q: "M38 55h24q8 18 4 29H34q-4-11 4-29z",
  J: "M37 57h26v16H37z",
};

function Pip({ suit, at: [x, y], size }: { suit: string; at: Point; size: number }): JSX.Element {
  return <path d={SUIT_PATHS[suit]} transform={`translate(${x} ${y}) scale(${size})`} />;
}

function Court({ rank, suit }: { rank: string; suit: string }): JSX.Element {
  return (
    <>
      <rect class="frame" x="27" y="26" width="46" height="88" rx="5" />
      <path d="M29 112V98q2-15 21-17 19 2 21 17v14z" />
      <path class="hair" d={HAIR[rank]} />
      <path class="skin" d="M41 56h18v11a9 9.5 0 0 1-18 0z" />
      <path class="eyes" d="M46 65v1m8-1v1m-6.5 5q2.5 1.5 5 0" />
      <path class="gold" d={HEADWEAR[rank]} />
      <g class="paper">
        <Pip suit={suit} at={[50, 100]} size={0.72} />
      </g>
    </>
  );
}

function Front({ face }: { face: Face }): JSX.Element {
  const [rank, suit] = face;
  const corner = (
    <>
      <text x={rank === "T" ? 16 : 14} y="26" class={rank === "T" ? "index ten" : "index"}>
        {rankText(face)}
      </text>
      <Pip suit={suit} at={[14, 37]} size={0.56} />
    </>
  );
  return (
    <>
      {corner}
      <g transform="rotate(180 50 70)">{corner}</g>
      {rank === "A" && <Pip suit={suit} at={[50, 70]} size={2.3} />}
      {rank in HEADWEAR && <Court rank={rank} suit={suit} />}
      {PIPS[rank]?.map((at, _, all) => (
        <Pip key={at.join()} suit={suit} at={at} size={all.length > 6 ? 0.8 : 1} />
      ))}
    </>
  );
}

/** A corner's index could not be read on a small card, so the rank and the suit fill it. */
function Miniature({ face }: { face: Face }): JSX.Element {
  return (
    <>
      <text x="50" y="66" class="index large">
        {rankText(face)}
      </text>
      <Pip suit={face[1]} at={[50, 103]} size={2.5} />
    </>
  );
}

function Joker(): JSX.Element {
  return (
    <g class="joker">
      <path d="M30 80Q30 56 16 58q14-16 27 4 0-16 7-28 7 12 7 28 13-20 27-4-14-2-14 22z" />
      <path
        class="gold"
        d="M28 80h44v8H28zM15 57a5 5 0 1 0 .1 0zm70 0a5 5 0 1 0 .1 0zM50 25a5 5 0 1 0 .1 0z"
      />
      <text x="50" y="115" class="word">
        JOKER
      </text>
    </g>
  );
}

/** Crossing diagonals, cut off at the edges of the back's panel. */
const LATTICE = Array.from({ length: 9 }, (_, line) => {
  const [width, height, reach] = [80, 120, (line + 1) * 20];
  const [startX, startY] = [Math.min(reach, width), Math.max(0, reach - width)];
  const [endX, endY] = [Math.max(0, reach - height), Math.min(reach, height)];
  return `M${startX} ${startY}L${endX} ${endY}M${width - startX} ${startY}L${width - endX} ${endY}`;
}).join("");

function Back(): JSX.Element {
  return (
    <g class="back">
      <rect x="5" y="5" width="90" height="130" rx="6" />
      <path class="lattice" transform="translate(10 10)" d={`M0 0h80v120H0z${LATTICE}`} />
      <path class="medal" d="M50 50l20 20-20 20-20-20z" />
      <g class="paper">
        <Pip suit="S" at={[50, 69]} size={0.8} />
      </g>
    </g>
  );
}

export function CardFace({ face, tiny }: { face: Face; tiny?: boolean }): JSX.Element {
  const Drawn = tiny ? Miniature : Front;
  return (
    <svg class={`card suit-${face[1]}`} viewBox="0 0 100 140" aria-hidden="true" data-face={face}>
      <rect class="paper" width="100" height="140" rx="9" />
      {face === FACE_DOWN ? <Back /> : face === JOKER_FACE ? <Joker /> : <Drawn face={face} />}
    </svg>
  );
}
