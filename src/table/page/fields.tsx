// The lobby's form fields.
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { LIMITS } from "../limits.js";
import type { GameOffer } from "../protocol.js";
import { useKept } from "./storage.js";

interface FieldProps {
  readonly label: string;
  readonly value: string;
  readonly id?: string;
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
  const { label, id, value, help, options, onChange } = props;
  return (
    <label class="labelled">
      <span>{label}</span>
      <select class="field" id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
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

export function TickField({
  label,
  value,
  onChange,
}: {
  label: string;
  value: boolean;
  onChange(value: boolean): void;
}): JSX.Element {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={value}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {label}
    </label>
  );
}

export type Rules = Readonly<Record<string, string>>;

function rulesOf({ switches }: GameOffer, which: "value" | "default"): Rules {
  return Object.fromEntries(switches.map((each) => [each.key, String(each[which])]));
}

/** The house rules last chosen for a game. Other rules on the command line start afresh. */
export function useRules(game: GameOffer): [Rules, (rules: Rules) => void] {
  const preset = rulesOf(game, "value");
  return useKept(`rules.${game.name}.${JSON.stringify(preset)}`, preset);
}

interface HouseRulesProps {
  readonly game: GameOffer;
  readonly values: Rules;
  /** What the server said was wrong. If it names a switch, the section opens there. */
  readonly problem: string | null;
  onChange(values: Rules): void;
}

export function HouseRules({ game, values, problem, onChange }: HouseRulesProps): JSX.Element {
  const { switches } = game;
  const section = useRef<HTMLDetailsElement>(null);
  const changed = switches.filter((each) => values[each.key] !== String(each.default));
  const open = (): void => section.current?.setAttribute("open", "");
  useEffect(() => {
    const culprit = problem?.match(/\w+/g)?.find((word) => changed.some(({ key }) => key === word));
    if (culprit === undefined) return;
    open();
    document.getElementById(`switch-${culprit}`)?.focus();
  }, [problem]);
  // A browser cannot point at an invalid field that is folded away, and then says nothing at all.
  useEffect(() => section.current?.addEventListener("invalid", open, true), []);
  const backTo = (rules: Rules, whose: string): JSX.Element => (
    <button
      type="button"
      class="button small"
      disabled={switches.every(({ key }) => values[key] === rules[key])}
      onClick={() => onChange(rules)}
    >
      Back to {whose} rules
    </button>
  );
  return (
    <details class="house-rules" ref={section} hidden={switches.length === 0}>
      <summary>
        House rules{" "}
        <span class="faint">
          {changed.map(({ key }) => `${key}=${values[key]}`).join(", ") || "standard"}
        </span>
      </summary>
      <div class="fields">
        {switches.map(({ key, about, options, min, max }) => {
          const field = {
            label: key,
            id: `switch-${key}`,
            help: about,
            value: values[key],
            onChange: (value: string) => onChange({ ...values, [key]: value }),
          };
          if (options) return <ChoiceField key={key} {...field} options={options.map(String)} />;
          return <TextField key={key} {...field} min={min} max={max} required />;
        })}
      </div>
      <div class="actions">
        {switches.some((each) => each.value !== each.default) &&
          backTo(rulesOf(game, "value"), game.packSize > 0 ? "the pack's" : "the command line's")}
        {backTo(rulesOf(game, "default"), "the standard")}
      </div>
    </details>
  );
}
