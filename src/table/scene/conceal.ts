import { FACE_DOWN, type Scene } from "../../core/kit/scene.js";

/** The scene with every card face down and no words about them, for when several players can see the screen. */
export function conceal({ areas, sheet, chapter }: Scene): Scene {
  const covered = areas.map(({ name, columns, small, plate, spots }) => ({
    name,
    columns,
    small,
    plate: plate && {},
    spots: spots.map(({ face, piled }) => ({ face: face && FACE_DOWN, piled })),
  }));
  return { areas: covered, sheet, chapter };
}
