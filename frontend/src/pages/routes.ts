import type { Route } from "../kit/route";

export const routes: Route[] = [
  { path: /^\/$/, load: () => import("./home/HomePage") },
  { path: /^\/new$/, load: () => import("./form/NewTablePage") },
  { path: /^\/rules(?:\/([\w-]+))?$/, load: () => import("./rules/RulesPage") },
];

export const notFound: Route["load"] = () => import("./home/NotFoundPage");
