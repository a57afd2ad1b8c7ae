import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface SegmentsProps<Value> {
  readonly label: string;
  readonly options: readonly (readonly [value: Value, text: string])[];
  readonly value: Value;
  onChange(value: Value): void;
}

/** A row of choices. They are radio buttons, so the arrow keys move among them. */
export function Segments<Value>({ label, options, value, onChange }: SegmentsProps<Value>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="segments" aria-label={label}>
      {options.map(([option, text]) => (
        <label key={String(option)}>
          <input
            class="cover"
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {text}
        </label>
      ))}
    </fieldset>
  );
}
