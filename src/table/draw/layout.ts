// Finds how to lay a scene's areas on the felt so that every card is in sight, and as large as it can be.
import type { Area, Scene } from "../../core/kit/scene.js";

/** In pixels. They follow felt.css. */
const SIZES = {
  edge: 8,
  between: 8,
  padding: 6,
  plate: 36,
  farPlate: 44,
  farPlateWidth: 92,
  farPadding: 3,
  plateWidth: 152,
  badgedPlateWidth: 196,
  caption: 19,
  buttons: 74,
  tags: 22,
  status: 44,
  spread: 96,
  rowGap: 4,
};
const [SMALLEST_CARD, COMFORTABLE_CARD, LARGEST_CARD] = [30, 70, 124];
/** A spot with words under it is at least this wide. */
const WORDS_WIDTH = 62;
const HEIGHT_RATIO = 1.4;
const GAP_RATIO = 0.12;
const SMALL_RATIO = 0.68;
/** The near cards are at least this much larger than the far ones. */
const NEAR_RATIO = 1.3;
const USUAL_WORTH = 0.7;

/** `aside` stands the areas without a name plate at the left of the others. `around` has the far areas above the rest. */
export type Arrangement = "stacked" | "abreast" | "aside" | "wrapped" | "around";

export interface Box {
  readonly width: number;
  readonly height: number;
}

export interface AreaLayout extends Box {
  readonly card: number;
  readonly cell: number;
  readonly gap: number;
  readonly columns: number;
  /** The most that the name plate may take. */
  readonly plateWidth: number;
}

export interface Layout {
  readonly arrangement: Arrangement;
  readonly areas: readonly AreaLayout[];
}

/** Whether it is one of several players' areas that lie across the table. */
export function isFar({ small, plate }: Area): boolean {
  return small === true && plate !== undefined;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function inColumn(boxes: readonly Box[]): Box {
  const height = sum(boxes.map((box) => box.height + SIZES.between)) - SIZES.between;
  return { width: Math.max(0, ...boxes.map((box) => box.width)), height };
}

function inRow(boxes: readonly Box[]): Box {
  const width = sum(boxes.map((box) => box.width + SIZES.between)) - SIZES.between;
  return { width, height: Math.max(0, ...boxes.map((box) => box.height)) };
}

function inLines(boxes: readonly Box[], width: number): Box {
  const lines: Box[][] = [[]];
  for (const box of boxes) {
    if (inRow([...lines[lines.length - 1], box]).width > width) lines.push([]);
    lines[lines.length - 1].push(box);
  }
  return inColumn(lines.map(inRow));
}

function layOutArea(area: Area, fullCard: number, mostColumns: number): AreaLayout {
  const { spots, columns, small, plate, tags } = area;
  const far = isFar(area);
  const card = Math.round(small && !far ? fullCard * SMALL_RATIO : fullCard);
  const hasButtons = spots.some((spot) => spot.buttons !== undefined);
  const hasWords =
    hasButtons || spots.some(({ caption = "", tag }) => caption.length > 2 || tag !== undefined);
  const cell = Math.max(card, hasWords && !far ? WORDS_WIDTH : 0);
  const gap = Math.round(card * GAP_RATIO);
  const across = Math.max(1, columns ?? Math.min(spots.length, mostColumns));
  const hasCaptions = !far && spots.some((spot) => spot.caption ?? spot.tag);
  const under = (hasCaptions ? SIZES.caption : 0) + (hasButtons ? SIZES.buttons : 0);
  const rows = Math.max(1, Math.ceil(spots.length / across));
  const spotsWidth = across * (cell + gap);
  const padding = far ? SIZES.farPadding : SIZES.padding;
  const extras = (plate ? (far ? SIZES.farPlate : SIZES.plate) + 2 * padding : 0) + (tags ? SIZES.tags : 0);
  const leastPlate = plate?.badges?.length ? SIZES.badgedPlateWidth : SIZES.plateWidth;
  const plateWidth = Math.max(spotsWidth - gap, far ? SIZES.farPlateWidth : leastPlate);
  return {
    card,
    cell,
    gap,
    columns: across,
    plateWidth,
    width: plate ? plateWidth + gap + 2 * padding : spotsWidth,
    height: rows * (card * HEIGHT_RATIO + under + SIZES.rowGap) - SIZES.rowGap + extras,
  };
}

function extentOf({ arrangement, areas }: Layout, scene: Scene, width: number): Box {
  if (arrangement === "stacked") return inColumn(areas);
  if (arrangement === "abreast") return inRow(areas);
  if (arrangement === "wrapped") return inLines(areas, width);
  const those = (isOne: (area: Area) => unknown): Box[] =>
    areas.filter((_, index) => isOne(scene.areas[index]));
  if (arrangement === "around")
    return inColumn([those(isFar), those((area) => !isFar(area))].map((side) => inLines(side, width)));
  return inRow([those(({ plate }) => !plate), those(({ plate }) => plate)].map(inColumn));
}

/** Each with the most cards in a row of an area that leaves that free. Of two that fit, the earlier is used. */
function candidatesFor({ areas }: Scene): [Arrangement, number][] {
  const longest = Math.max(
    1,
    ...areas.map(({ spots, columns }) => (columns === undefined ? spots.length : 0)),
  );
  const widths = [...new Set([1, 2, 3, 4].map((rows) => Math.ceil(longest / rows)))];
  const arrangements: Arrangement[] = areas.length > 3 ? ["wrapped"] : ["stacked", "abreast"];
  const isDuel = areas.length === 3 && areas.every(({ plate }, index) => Boolean(plate) === (index !== 1));
  const tried = arrangements.flatMap((arrangement) =>
    widths.map((most): [Arrangement, number] => [arrangement, most]),
  );
  return isDuel ? [...tried, ["aside", 1]] : tried;
}

/** The far cards are the hardest to read, so they are made as large as they can be, and then the near ones. */
function layOutAround(scene: Scene, fits: (layout: Layout) => boolean): Layout {
  const at = (far: number, near: number): Layout => ({
    arrangement: "around",
    areas: scene.areas.map((area) => layOutArea(area, isFar(area) ? far : near, area.spots.length)),
  });
  let far = COMFORTABLE_CARD;
  while (far > SMALLEST_CARD && !fits(at(far, far * NEAR_RATIO))) far--;
  let near = LARGEST_CARD;
  while (near > far * NEAR_RATIO && !fits(at(far, near))) near -= 2;
  return at(far, near);
}

/** If nothing fits `room`, the cards are at their smallest and the felt grows downwards. */
export function layOut(scene: Scene, room: Box): Layout {
  const width = room.width - 2 * SIZES.edge;
  const status = scene.gauge || scene.badges?.length ? SIZES.status : 0;
  // A secret spread is shown on request, and may then take more room.
  const spreads = scene.spreads?.filter(({ faces, secret }) => faces.length > 0 && !secret).length ?? 0;
  const height = room.height - 2 * SIZES.edge - status - spreads * SIZES.spread;
  const at = (card: number, [arrangement, mostColumns]: [Arrangement, number]): Layout => ({
    arrangement,
    areas: scene.areas.map((area) => layOutArea(area, card, mostColumns)),
  });
  const fits = (layout: Layout, tallest: number): boolean => {
    const extent = extentOf(layout, scene, width);
    return extent.width <= width && extent.height <= tallest;
  };
  if (scene.areas.some(isFar)) return layOutAround(scene, (layout) => fits(layout, height));
  const candidates = candidatesFor(scene);
  for (let card = LARGEST_CARD; card >= SMALLEST_CARD; card -= 2) {
    const layout = candidates.map((candidate) => at(card, candidate)).find((each) => fits(each, height));
    if (layout === undefined) continue;
    // The first arrangement is how people lay cards out, which is worth somewhat smaller cards.
    for (let smaller = card; smaller >= Math.max(COMFORTABLE_CARD, card * USUAL_WORTH); smaller -= 2) {
      if (fits(at(smaller, candidates[0]), height)) return at(smaller, candidates[0]);
    }
    return layout;
  }
  const [shortest] = candidates
    .map((candidate) => at(SMALLEST_CARD, candidate))
    .filter((each) => fits(each, Infinity))
    .sort((a, b) => extentOf(a, scene, width).height - extentOf(b, scene, width).height);
  const across = Math.floor(width / (SMALLEST_CARD * (1 + GAP_RATIO))) - 1;
  return shortest ?? at(SMALLEST_CARD, ["stacked", across]);
}
