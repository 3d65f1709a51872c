import type { ComponentType } from 'react';
import type { RouteObject } from 'react-router-dom';
import { withScriptTimeout } from '#shared/ui/script-timeout.ts';

/** A route whose code is fetched when it is first opened. `name` is the module's export. */
export function page<Name extends string>(
  path: string,
  load: () => Promise<NoInfer<Record<Name, ComponentType>>>,
  name: Name,
): RouteObject {
  return {
    path,
    lazy: {
      Component: async (): Promise<ComponentType> => (await withScriptTimeout(load()))[name],
    },
  };
}
