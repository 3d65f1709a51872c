import { lazy, type ComponentType } from 'react';
import { matchRoutes, type RouteObject } from 'react-router-dom';
import { withScriptTimeout } from '#shared/ui/script-timeout.ts';

const loaders = new Map<RouteObject, () => Promise<unknown>>();

/** The page being left stays up meanwhile, under a bar that the layout's styles draw. */
async function withProgressBar<Module>(loading: Promise<Module>): Promise<Module> {
  if (import.meta.env.SSR) return loading;
  document.documentElement.toggleAttribute('data-loading', true);
  return withScriptTimeout(loading).finally(() =>
    document.documentElement.removeAttribute('data-loading'),
  );
}

/** A route whose code is fetched when it is first shown. */
export function page(path: string, load: () => Promise<{ default: ComponentType }>): RouteObject {
  const route = { path, Component: lazy(() => withProgressBar(load())) };
  loaders.set(route, load);
  return route;
}

/** A route whose pages all need the code that `load` fetches. */
export function routeNeeding(load: () => Promise<unknown>, route: RouteObject): RouteObject {
  loaders.set(route, load);
  return route;
}

/** Starts on a page's code without waiting for the guards above it to let it render. */
export function prefetchPage(routes: RouteObject[], pathname: string): void {
  for (const { route } of matchRoutes(routes, pathname) ?? [])
    loaders
      .get(route)?.()
      .catch(() => {});
}
