// The report's page: the findings first, then for each its charts, figures, replays and recipe.
import { type JSX, render } from "preact";
import { useRef, useState } from "preact/hooks";
import { DATA_ELEMENT, type ReportData, type Section } from "../data.js";
import { Chart } from "./chart.js";
import { Games } from "./games.js";
import { Tables } from "./tables.js";

function Command({ text }: { text: string }): JSX.Element {
  const code = useRef<HTMLElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = (): void => {
    getSelection()?.selectAllChildren(code.current as HTMLElement);
    setCopied(document.execCommand("copy"));
  };
  return (
    <div class="command">
      <code ref={code}>{text}</code>
      <button type="button" class="button small" onClick={copy}>
        {copied ? "Copied" : "Copy"}
      </button>
    </div>
  );
}

function Recipe({ command, facts }: Section): JSX.Element {
  return (
    <div class="panel recipe">
      <h3>Make it again</h3>
      {command !== null && <Command text={command} />}
      <dl>
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function Part({ section, id, alone }: { section: Section; id: string; alone: boolean }): JSX.Element {
  const Heading = alone ? "h1" : "h2";
  return (
    <section class="part" id={id}>
      <header>
        <p class="eyebrow">{section.title}</p>
        <Heading class="finding">{section.finding}</Heading>
      </header>
      {section.notes.map((note) => (
        <p key={note} class="note">
          {note}
        </p>
      ))}
      {section.passages.map(({ title, lines }) => (
        <div key={title} class="panel passage">
          <h3>{title}</h3>
          {lines.map((line, index) => (
            <p key={index}>{line}</p>
          ))}
        </div>
      ))}
      <div class="charts">
        {section.charts.map((spec, index) => (
          <Chart key={index} spec={spec} />
        ))}
      </div>
      <Tables {...section} />
      {section.replays.length > 0 && <Games replays={section.replays} />}
      <Recipe {...section} />
    </section>
  );
}

function Findings({ sections }: ReportData): JSX.Element {
  return (
    <nav class="findings" aria-label="Findings">
      <h1>What was found</h1>
      {sections.map(({ title, finding }, index) => (
        <a key={index} class="panel" href={`#part-${index + 1}`}>
          <span class="eyebrow">{title}</span>
          {finding}
        </a>
      ))}
    </nav>
  );
}

function Report(data: ReportData): JSX.Element {
  const alone = data.sections.length === 1;
  return (
    <>
      <header class="masthead">
        <span class="brand">cardlab</span>
        <span class="faint">Report</span>
      </header>
      <main>
        {data.leftOut.map((note) => (
          <p key={note} class="note">
            {note}
          </p>
        ))}
        {!alone && <Findings {...data} />}
        {data.sections.map((section, index) => (
          <Part key={index} section={section} id={`part-${index + 1}`} alone={alone} />
        ))}
      </main>
      <footer class="faint">
        Intervals are 95%, and players who tie share the win. Written by cardlab {data.version}.
      </footer>
    </>
  );
}

const data: ReportData = JSON.parse(document.getElementById(DATA_ELEMENT)?.textContent ?? "");
render(<Report {...data} />, document.getElementById("report") as HTMLElement);
