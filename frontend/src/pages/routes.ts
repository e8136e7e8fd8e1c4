import type { Route } from "../kit/route";

export const routes: Route[] = [
  { path: /^\/$/, load: () => import("./home/HomePage") },
  { path: /^\/t\/(\w+)$/, load: () => import("../table/TablePage") },
  { path: /^\/new$/, load: () => import("./form/NewTablePage") },
  { path: /^\/rules(?:\/([\w-]+))?$/, load: () => import("./rules/RulesPage") },
  { path: /^\/daily$/, load: () => import("./daily/DailyPage") },
  { path: /^\/history$/, load: () => import("./history/HistoryPage") },
  { path: /^\/fair$/, load: () => import("./history/FairPage") },
  { path: /^\/replay$/, load: () => import("./study/RecordPage") },
  { path: /^\/t\/([^/]+)\/games\/(\d+)$/, load: () => import("./study/GamePage") },
];

export const notFound: Route["load"] = () => import("./home/NotFoundPage");
