// The lobby's form fields.
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Select } from "../draw/pickers.js";
import { LIMITS } from "../limits.js";
import type { GameOffer } from "../protocol.js";
import { useKept } from "./storage.js";

interface FieldProps<Value = string> {
  readonly label: string;
  readonly value: Value;
  readonly id?: string;
  readonly help?: string;
  onChange(value: Value): void;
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
  const type = input.max === undefined ? "text" : "number";
  const onInput = ({ target }: Event): void => onChange((target as HTMLInputElement).value);
  return (
    <label class="labelled">
      <span>{label}</span>
      <input class="field" {...input} type={type as "text"} onInput={onInput} />
      {help && <small>{help}</small>}
    </label>
  );
}

export function NameField(props: FieldProps & { readonly placeholder: string }): JSX.Element {
  return <TextField {...props} maxLength={LIMITS.nameLength} />;
}

export function ChoiceField({
  help,
  options,
  ...field
}: FieldProps & { options: readonly string[] }): JSX.Element {
  return (
    <div class="labelled">
      <span>{field.label}</span>
      <Select {...field} options={options.map((option) => [option, option])} />
      {help && <small>{help}</small>}
    </div>
  );
}

export function TickField({ label, value, onChange }: FieldProps<boolean>): JSX.Element {
  return (
    <label class="tick">
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
      {label}
    </label>
  );
}

export type Rules = Readonly<Record<string, string>>;

function rulesOf({ switches }: GameOffer, which: "value" | "default"): Rules {
  return Object.fromEntries(switches.map((each) => [each.key, each[which]]));
}

/** The house rules last chosen for a game. Other rules on the command line start afresh. */
export function useRules(game: GameOffer): [Rules, (rules: Rules) => void] {
  const preset = rulesOf(game, "value");
  return useKept(`rules.${game.name}.${JSON.stringify(preset)}`, preset);
}

export interface RulesProps {
  readonly game: GameOffer;
  readonly rules: Rules;
  onChange(rules: Rules): void;
}

/** `problem` is what the server said was wrong. If it names a switch, the section opens there. */
export function HouseRules({
  game,
  rules: values,
  problem,
  onChange,
}: RulesProps & { problem?: string | null }): JSX.Element {
  const { switches } = game;
  const section = useRef<HTMLDetailsElement>(null);
  const changed = switches.filter((each) => values[each.key] !== each.default);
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
          if (options) return <ChoiceField key={key} {...field} options={options} />;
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
