import "./kit/theme/fonts.css";
import "./kit/theme/tokens.css";
import "./kit/theme/base.css";
import { render } from "preact";
import { guardTaps } from "./kit/guards/taps";
import { guardTranslation } from "./kit/guards/translation";
import { DidNotLoad } from "./kit/lazy";
import { Splash } from "./kit/Page";
import { adoptStoredPreferences, applyPreferences } from "./kit/preferences";
import { notFound, routes } from "./pages/routes";

async function pageAt(path: string) {
  const route = document.body.dataset.missing ? undefined : routes.find((each) => each.path.test(path));
  try {
    const { default: Page } = await (route?.load ?? notFound)();
    return <Page params={route?.path.exec(path)?.slice(1) ?? []} />;
  } catch {
    return (
      <Splash>
        <DidNotLoad />
      </Splash>
    );
  }
}

const root = document.getElementById("app") as HTMLElement;
guardTaps();
applyPreferences();
adoptStoredPreferences();
pageAt(location.pathname).then((page) => {
  render(page, root);
  guardTranslation(root);
});
