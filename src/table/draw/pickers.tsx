// Ways to pick one of several values.
import type { JSX } from "preact";
import { useId } from "preact/hooks";

const MOST_SEGMENTS = 3;

interface PickerProps<Value> {
  readonly label: string;
  readonly options: readonly (readonly [value: Value, text: string])[];
  readonly value: Value;
  onChange(value: Value): void;
}

/** A row of choices. They are radio buttons, so the arrow keys move among them. */
export function Segments<Value>({ label, options, value, onChange }: PickerProps<Value>): JSX.Element {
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

export function Select<Value>({
  label,
  options,
  value,
  onChange,
  id,
}: PickerProps<Value> & { id?: string }): JSX.Element {
  const pick = ({ target }: Event): void => onChange(options[(target as HTMLSelectElement).selectedIndex][0]);
  return (
    <select class="field" id={id} aria-label={label} value={String(value)} onChange={pick}>
      {options.map(([option, text]) => (
        <option key={String(option)} value={String(option)}>
          {text}
        </option>
      ))}
    </select>
  );
}

/** A row for a few, a menu for many, and nothing where there is no choice. */
export function Picker<Value>(props: PickerProps<Value>): JSX.Element | null {
  if (props.options.length < 2) return null;
  return props.options.length > MOST_SEGMENTS ? <Select {...props} /> : <Segments {...props} />;
}
