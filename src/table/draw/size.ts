import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Box } from "./layout.js";

/** The size of an element, as it changes. It is 0 by 0 for a first drawing, which is never painted. */
export function useSize(ref: RefObject<HTMLElement | null>): Box {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = ref.current as HTMLElement;
    const measure = (): void => setSize({ width: element.clientWidth, height: element.clientHeight });
    // A page that changes while its sizes are being reported is an error in WebKit.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return size;
}
