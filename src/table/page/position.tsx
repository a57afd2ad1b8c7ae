// A position set up by tapping cards, and the advice on it.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Json } from "../../core/game.js";
import { FACE_DOWN, type Face, type PositionField } from "../../core/kit/scene.js";
import { MoveChances } from "../draw/chances.js";
import { Copyable } from "../draw/prose.js";
import type { GameOffer, PositionAdvice, PositionForm } from "../protocol.js";
import { call, useAnswer, useTask } from "./api.js";
import { CardField, type CardsField, type Cursor, Deck, placed } from "./card-fields.js";
import { HouseRules, type Rules, TextField, TickField, useRules } from "./fields.js";
import { Button, Header, Problem } from "./frame.js";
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
    if (isUsual) return [];
    return [[field.key, field.kind === "cards" && field.most === 1 ? (value as Face[])[0] : value]];
  });
  return Object.fromEntries(entries);
}

function Editor({
  game,
  rules,
  fields,
  deck,
}: PositionForm & { game: GameOffer; rules: Rules }): JSX.Element {
  const cardFields = fields.filter((field): field is CardsField => field.kind === "cards");
  const [values, setValues] = useKept<Values>(`position.${game.name}`, {});
  const [cursor, setCursor] = useState<Cursor>({ key: cardFields[0]?.key, slot: 0 });
  const [answer, setAnswer] = useState<{ question: string; advice: PositionAdvice } | null>(null);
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
    if (next !== undefined) setCursor({ ...cursor, slot: next });
    else setCursor({ key: (cardFields[index + 1] ?? cursor).key, slot: 0 });
  };
  const { busy, problem, run } = useTask(async () =>
    setAnswer({ question, advice: await call<PositionAdvice>("advise", { body }) }),
  );
  const setting = (field: PositionField): JSX.Element | null => {
    const { key, label } = field;
    const [value, onChange] = [entryFor(field, values), (entry: string | boolean) => set(key, entry)];
    if (field.kind === "cards") return null;
    if (field.kind === "flag") return <TickField key={key} {...{ label, onChange }} value={value === true} />;
    return (
      <TextField key={key} {...{ label, onChange }} min={field.min} max={field.max} value={String(value)} />
    );
  };
  useEffect(() => void (answer && result.current?.scrollIntoView({ block: "nearest" })), [answer]);

  return (
    <form class="editor stack" onSubmit={run}>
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
        {fields.map(setting)}
        <Problem text={problem} />
        <div class="actions">
          <Button look="primary" busy={busy}>
            Advise
          </Button>
          <Button onClick={() => setValues({})}>Clear</Button>
        </div>
        <div class="choice stack" ref={result} role="status">
          {answer?.question === question && (
            <>
              <MoveChances {...answer.advice} />
              <p class="faint">{answer.advice.assumes}</p>
              {answer.advice.command && <Copyable text={answer.advice.command} />}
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
      <Header title={game.title} subtitle="Set up a position">
        <a class="button small" href="#new">
          Back
        </a>
      </Header>
      <main class="lobby wide stack">
        {form && <Editor key={form.fields.length} {...{ game, rules }} {...form} />}
        <div class="panel">
          <HouseRules game={game} rules={rules} onChange={setRules} />
        </div>
        <Problem text={problem} />
      </main>
    </>
  );
}
