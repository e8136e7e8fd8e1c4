import "./kit/theme.css";
import "./kit/controls.css";
import { render } from "preact";
import type { Route } from "./kit/route";
import { notFound, routes } from "./pages/routes";
import TablePage from "./table/TablePage";

async function show(all: Route[]) {
  const path = location.pathname;
  const route = document.body.dataset.missing ? undefined : all.find((each) => each.path.test(path));
  const { default: Page } = await (route?.load ?? notFound)();
  render(<Page params={route?.path.exec(path)?.slice(1) ?? []} />, document.getElementById("app") as HTMLElement);
}

// The table is in the main bundle, which saves an invited guest a round trip.
show([{ path: /^\/t\/(\w+)$/, load: async () => ({ default: TablePage }) }, ...routes]);
