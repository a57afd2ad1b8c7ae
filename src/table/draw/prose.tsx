// Text that the table and the report both show.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Passage } from "../../report/presentation.js";

/** A command or a link, with a button that copies it. */
export function Copyable({ text }: { text: string }): JSX.Element {
  const code = useRef<HTMLElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = (): void => {
    getSelection()?.selectAllChildren(code.current as HTMLElement);
    // The newer clipboard interface is missing on a plain http address.
    setCopied(document.execCommand("copy"));
  };
  return (
    <div class="copyable">
      <code ref={code}>{text}</code>
      <button type="button" class="button small" onClick={copy}>
        {copied ? "Copied" : "Copy"}
      </button>
    </div>
  );
}

export function Passages({ passages }: { passages: readonly Passage[] }): JSX.Element[] {
  return passages.map(({ title, lines }) => (
    <section key={title} class="panel passage">
      <h3>{title}</h3>
      {lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </section>
  ));
}
