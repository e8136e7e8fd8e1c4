import type { ComponentType } from "preact";

/** `params` holds the groups of the route's pattern. */
export type PageProps = { params: string[] };
export type Route = { path: RegExp; load: () => Promise<{ default: ComponentType<PageProps> }> };
