// The report's page: the findings first, then for each its charts, figures, replays and recipe.
import { Fragment, type JSX, render } from "preact";
import { Copyable, Passages } from "../../../table/draw/prose.js";
import { DATA_ELEMENT, type ReportData, type Section } from "../data.js";
import { Chart } from "./chart.js";
import { Games } from "./games.js";
import { Tables } from "./tables.js";

const SENTENCE_END = /(?<=\.) /;

function Notes({ notes }: Pick<Section, "notes">): JSX.Element[] {
  return notes.map((note) => (
    <p key={note} class="note">
      {note}
    </p>
  ));
}

function Recipe({ command, facts }: Section): JSX.Element {
  return (
    <div class="panel recipe stack">
      <h3>Make it again</h3>
      {command !== null && <Copyable text={command} />}
      <dl>
        {facts.map(([name, value]) => (
          <Fragment key={name}>
            <dt class="faint">{name}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
      </dl>
    </div>
  );
}

function Part({ section, id, alone }: { section: Section; id: string; alone: boolean }): JSX.Element {
  const Heading = alone ? "h1" : "h2";
  const [headline, ...more] = section.finding.split(SENTENCE_END);
  return (
    <section class="part stack" id={id}>
      <header>
        <p class="eyebrow">{section.title}</p>
        <Heading class="finding">
          {headline}
          {more.length > 0 && <span class="more"> {more.join(" ")}</span>}
        </Heading>
      </header>
      <Notes {...section} />
      <Passages {...section} />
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
        <Notes notes={data.leftOut} />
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
