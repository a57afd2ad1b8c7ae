// The lobby's form fields.
import type { JSX } from "preact";
import { LIMITS } from "../limits.js";
import type { SwitchOffer } from "../protocol.js";

interface FieldProps {
  readonly label: string;
  readonly value: string;
  readonly help?: string;
  onChange(value: string): void;
}

interface TextProps extends FieldProps {
  readonly placeholder?: string;
  readonly maxLength?: number;
  readonly required?: boolean;
  /** With `max`, makes it a field for a whole number. */
  readonly min?: number;
  readonly max?: number;
}

export function TextField({ label, help, onChange, ...input }: TextProps): JSX.Element {
  const shared = {
    ...input,
    class: "field",
    onInput: (event: Event) => onChange((event.target as HTMLInputElement).value),
  };
  return (
    <label class="labelled">
      <span>{label}</span>
      <input {...shared} {...(input.max === undefined ? { type: "text" } : { type: "number" })} />
      {help && <small>{help}</small>}
    </label>
  );
}

export function NameField(props: FieldProps & { readonly placeholder: string }): JSX.Element {
  return <TextField {...props} maxLength={LIMITS.nameLength} />;
}

export function ChoiceField(props: FieldProps & { readonly options: readonly string[] }): JSX.Element {
  const { label, value, help, options, onChange } = props;
  return (
    <label class="labelled">
      <span>{label}</span>
      <select class="field" value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map((option) => (
          <option key={option} value={option}>
            {option}
          </option>
        ))}
      </select>
      {help && <small>{help}</small>}
    </label>
  );
}

interface HouseRulesProps {
  readonly switches: readonly SwitchOffer[];
  readonly values: Readonly<Record<string, string>>;
  onChange(key: string, value: string): void;
}

export function HouseRules({ switches, values, onChange }: HouseRulesProps): JSX.Element {
  const changed = switches.filter((each) => values[each.key] !== String(each.default));
  return (
    <details class="house-rules">
      <summary>
        House rules{" "}
        <span class="faint">
          {changed.map(({ key }) => `${key}=${values[key]}`).join(", ") || "standard"}
        </span>
      </summary>
      <div class="fields">
        {switches.map(({ key, about, options, min, max }) => {
          const field = { label: key, help: about, value: values[key], onChange: onChange.bind(null, key) };
          if (options) return <ChoiceField key={key} {...field} options={options.map(String)} />;
          return <TextField key={key} {...field} min={min} max={max} required />;
        })}
      </div>
    </details>
  );
}
