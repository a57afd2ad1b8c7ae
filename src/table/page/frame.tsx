import type { ComponentChildren, JSX } from "preact";

export function Header({ children }: { children?: ComponentChildren }): JSX.Element {
  return (
    <header class="top">
      <a class="brand" href="#new">
        cardlab
      </a>
      {children}
    </header>
  );
}

/** A page that holds one short message or form. */
export function Notice({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <main class="notice panel">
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
