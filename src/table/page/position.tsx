// A position set up by tapping cards, and the advice on it.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Json } from "../../core/game.js";
import { FACE_DOWN, type Face, type PositionField } from "../../core/kit/scene.js";
import { MoveChances } from "../draw/chances.js";
import type { GameOffer, PositionAdvice, PositionForm } from "../protocol.js";
import { ANALYSIS_MS, call, useAnswer, useTask } from "./api.js";
import { CardField, type CardsField, type Cursor, Deck, placed } from "./card-fields.js";
import { HouseRules, type Rules, TextField, TickField, useRules } from "./fields.js";
import { Header, Problem } from "./frame.js";
import { useKept } from "./storage.js";

/** By key, those that the user has touched. */
type Values = Readonly<Record<string, readonly Face[] | string | boolean>>;

function entryFor(field: PositionField, values: Values): Values[string] {
  if (field.kind === "cards")
    return values[field.key] ?? Array(field.columns ? field.most : 0).fill(FACE_DOWN);
  return values[field.key] ?? (field.kind === "flag" ? (field.value ?? false) : String(field.value ?? ""));
}

/** What is empty, or a flag as it began, is left to the game's own defaults. */
function positionOf(fields: readonly PositionField[], values: Values): Record<string, Json> {
  const entries = fields.flatMap((field) => {
    const value = entryFor(field, values);
    const isUsual = typeof value === "boolean" ? value === entryFor(field, {}) : value.length === 0;
    return isUsual
      ? []
      : [[field.key, field.kind === "cards" && field.most === 1 ? (value as Face[])[0] : value]];
  });
  return Object.fromEntries(entries);
}

function Editor({
  game,
  rules,
  form: { fields, deck },
}: {
  game: GameOffer;
  rules: Rules;
  form: PositionForm;
}): JSX.Element {
  const cardFields = fields.filter((field): field is CardsField => field.kind === "cards");
  const [values, setValues] = useKept<Values>(`position.${game.name}`, {});
  const [cursor, setCursor] = useState<Cursor>({ key: cardFields[0]?.key, slot: 0 });
  const [answer, setAnswer] = useState<{ question: string; advice: PositionAdvice } | null>(null);
  const { busy, problem, run } = useTask();
  const result = useRef<HTMLDivElement>(null);
  const position = positionOf(fields, values);
  const body = { game: game.name, rules, position };
  const question = JSON.stringify(body);
  const facesOf = (field: CardsField): readonly Face[] => entryFor(field, values) as Face[];
  const set = (key: string, value: Values[string]): void => setValues({ ...values, [key]: value });

  const pick = (face: Face): void => {
    const index = cardFields.findIndex(({ key }) => key === cursor.key);
    const { faces, next } = placed(cardFields[index], facesOf(cardFields[index]), cursor.slot, face);
    set(cursor.key, faces);
    setCursor(
      next === undefined
        ? { key: (cardFields[index + 1] ?? cursor).key, slot: 0 }
        : { ...cursor, slot: next },
    );
  };
  const advise = (event: Event): void => {
    event.preventDefault();
    void run(async () =>
      setAnswer({
        question,
        advice: await call<PositionAdvice>("advise", { body, patienceMs: ANALYSIS_MS }),
      }),
    );
  };
  useEffect(() => void (answer && result.current?.scrollIntoView({ block: "nearest" })), [answer]);

  return (
    <form class="editor" onSubmit={advise}>
      <div class="felt">
        <div class="card-fields">
          {cardFields.map((field) => (
            <CardField
              key={field.key}
              {...{ field, cursor, setCursor }}
              faces={facesOf(field)}
              onChange={(faces) => set(field.key, faces)}
            />
          ))}
        </div>
        <Deck deck={deck} used={cardFields.flatMap(facesOf)} pick={pick} />
      </div>
      <div class="panel settings">
        {fields.map((field) => {
          const shared = {
            key: field.key,
            label: field.label,
            onChange: (value: string | boolean) => set(field.key, value),
          };
          if (field.kind === "flag")
            return <TickField {...shared} value={entryFor(field, values) === true} />;
          return (
            field.kind === "number" && (
              <TextField
                {...shared}
                min={field.min}
                max={field.max}
                value={String(entryFor(field, values))}
              />
            )
          );
        })}
        <Problem text={problem} />
        <div class="actions">
          <button type="submit" class="button primary" aria-disabled={busy}>
            Advise{busy && "…"}
          </button>
          <button type="button" class="button" onClick={() => setValues({})}>
            Clear
          </button>
        </div>
        <div class="choice" ref={result} role="status">
          {answer?.question === question && (
            <>
              <MoveChances {...answer.advice} />
              <p class="faint">{answer.advice.assumes}</p>
              {answer.advice.command && <code>{answer.advice.command}</code>}
            </>
          )}
        </div>
      </div>
    </form>
  );
}

export function PositionPage({ game }: { game: GameOffer }): JSX.Element {
  // They start as the lobby's, and a change stays on this page.
  const [lobbyRules] = useRules(game);
  const [rules, setRules] = useKept(`position.${game.name}.${JSON.stringify(lobbyRules)}`, lobbyRules);
  const { answer: form, problem } = useAnswer<PositionForm>("position", { game: game.name, rules });
  return (
    <>
      <Header>
        <p class="title">
          <b>{game.title}</b> <span class="faint">Set up a position</span>
        </p>
        <a class="button small" href="#new">
          Back
        </a>
      </Header>
      <main class="lobby wide">
        {form && <Editor key={form.fields.length} {...{ game, rules, form }} />}
        <div class="panel">
          <HouseRules game={game} values={rules} problem={null} onChange={setRules} />
        </div>
        <Problem text={problem} />
      </main>
    </>
  );
}
