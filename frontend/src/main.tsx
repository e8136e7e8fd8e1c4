import "./kit/theme.css";
import "./kit/controls.css";
import { render } from "preact";
import type { Route } from "./kit/route";
import { notFound, routes } from "./pages/routes";

async function show(all: Route[]) {
  const path = location.pathname;
  const route = document.body.dataset.missing ? undefined : all.find((each) => each.path.test(path));
  const { default: Page } = await (route?.load ?? notFound)();
  render(<Page params={route?.path.exec(path)?.slice(1) ?? []} />, document.getElementById("app") as HTMLElement);
}

show(routes);
