import type { JSX } from "preact";
import { Segments } from "../../../table/draw/segments.js";

const MOST_SEGMENTS = 3;

interface PickerProps {
  readonly label: string;
  readonly options: readonly string[];
  readonly value: number;
  onChange(index: number): void;
}

/** Picks one of a list: a row of buttons for a few, and a menu for many. */
export function Picker({ label, options, value, onChange }: PickerProps): JSX.Element | null {
  if (options.length < 2) return null;
  if (options.length <= MOST_SEGMENTS)
    return <Segments {...{ label, value, onChange }} options={[...options.entries()]} />;
  return (
    <select
      class="field"
      aria-label={label}
      value={value}
      onChange={(event) => onChange(event.currentTarget.selectedIndex)}
    >
      {options.map((text, index) => (
        <option key={index} value={index}>
          {text}
        </option>
      ))}
    </select>
  );
}
