import { useLayoutEffect, useState, type RefObject } from 'react';
import type { Size } from './view.ts';

/** Undefined until the element has been laid out. Hiding it keeps its last size. */
export function useSize(ref: RefObject<HTMLElement | null>): Size | undefined {
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    function measure({ clientWidth: width, clientHeight: height }: HTMLElement) {
      if (width === 0 || height === 0) return;
      setSize((old) => (old?.width === width && old.height === height ? old : { width, height }));
    }
    measure(element);
    const observer = new ResizeObserver(() => measure(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, [ref]);
  return size;
}
