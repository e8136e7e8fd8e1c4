import type { Route } from "../kit/route";
import HomePage from "./home/HomePage";

export const routes: Route[] = [
  // Home is small, and in the main script, which saves it a round trip.
  { path: /^\/$/, load: async () => ({ default: HomePage }) },
  { path: /^\/t\/(\w+)$/, load: () => import("../table/TablePage") },
  { path: /^\/t\/(\w+)\/screen$/, load: () => import("../table/screen/ScreenPage") },
  { path: /^\/new$/, load: () => import("./form/NewTablePage") },
  { path: /^\/rules(?:\/([\w-]+))?$/, load: () => import("./rules/RulesPage") },
  { path: /^\/daily$/, load: () => import("./daily/DailyPage") },
  { path: /^\/learn$/, load: () => import("../learning/LearnPage") },
  { path: /^\/learn\/(\d+)$/, load: () => import("../learning/LessonPage") },
  { path: /^\/history$/, load: () => import("./history/HistoryPage") },
  { path: /^\/me$/, load: () => import("./you/YouPage") },
  { path: /^\/me\/recovery$/, load: () => import("./you/RecoveryPage") },
  { path: /^\/link$/, load: () => import("./you/LinkPage") },
  { path: /^\/fair$/, load: () => import("./history/FairPage") },
  { path: /^\/replay$/, load: () => import("./study/RecordPage") },
  { path: /^\/t\/([^/]+)\/games$/, load: () => import("./history/TableGamesPage") },
  { path: /^\/t\/([^/]+)\/games\/(\d+)$/, load: () => import("./study/GamePage") },
  { path: /^\/puzzles$/, load: () => import("./puzzles/PuzzlesPage") },
  { path: /^\/puzzles\/\d+$/, load: () => import("./puzzles/PuzzlePage") },
  { path: /^(\/t\/[^/]+\/games\/\d+)\/hands\/\d+\/again\/\d+$/, load: () => import("./puzzles/PuzzlePage") },
  { path: /^\/party$/, load: () => import("../party/new/NewPartyPage") },
  { path: /^\/p\/(\w+)$/, load: () => import("../party/PartyPage") },
  { path: /^\/p\/(\w+)\/board$/, load: () => import("../party/board/BoardPage") },
  { path: /^\/p\/(\w+)\/print$/, load: () => import("../party/print/PrintPage") },
  { path: /^\/clubs$/, load: () => import("../club/ClubsPage") },
  { path: /^\/c\/(\w+)\/standings$/, load: () => import("../club/standings/SeasonPage") },
  { path: /^\/c\/(\w+)$/, load: () => import("../club/ClubPage") },
];

export const notFound: Route["load"] = () => import("./home/NotFoundPage");
