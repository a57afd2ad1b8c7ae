// The parts that every page of the table is built of.
import type { ComponentChildren, JSX } from "preact";

interface Parent {
  readonly children?: ComponentChildren;
}

export function Header({
  title,
  subtitle,
  children,
}: Parent & { title?: string; subtitle?: string }): JSX.Element {
  return (
    <header class="top">
      <a class="brand" href="#new">
        cardlab
      </a>
      <p class="title">
        <b>{title}</b> <span class="faint">{subtitle}</span>
      </p>
      {children}
    </header>
  );
}

interface ButtonProps extends Parent {
  readonly look?: "primary" | "small";
  readonly shortcut?: string;
  readonly busy?: boolean;
  /** Without it, the button submits its form. */
  onClick?(): void;
}

export function Button({ look, shortcut, busy, onClick, children }: ButtonProps): JSX.Element {
  const attributes = {
    class: `button ${look ?? ""}`,
    "aria-keyshortcuts": shortcut,
    "aria-disabled": busy,
    onClick,
  };
  return (
    <button type={onClick ? "button" : "submit"} {...attributes}>
      {children}
      {busy && "…"}
    </button>
  );
}

/** A page that holds one short message or form. */
export function Notice({ title, children }: Parent & { title: string }): JSX.Element {
  return (
    <main class="notice panel stack">
      <h1>{title}</h1>
      {children}
    </main>
  );
}

export function DeadEnd({ reason }: { reason: string }): JSX.Element {
  return (
    <>
      <Header />
      <Notice title="No table here">
        <p>{reason}</p>
        <a class="button primary" href="#new">
          New table
        </a>
      </Notice>
    </>
  );
}

export function Problem({ text }: { text: string | null }): JSX.Element | null {
  if (text === null) return null;
  return (
    <p class="problem" role="alert">
      {text}
    </p>
  );
}
