import { ButtonLink } from "../../kit/Button";
import { Fan } from "../../kit/Fan";
import { Page } from "../../kit/Page";
import { Mat } from "../../kit/Panel";
import { CodeForm } from "./CodeForm";
import styles from "./NotFoundPage.module.css";

export default function NotFoundPage() {
  return (
    <Page title="Kitchen Table Euchre">
      <Mat class={styles.misdeal}>
        <Fan cards="9C TD 9S 9H TC" />
        <h2>Nothing to play here</h2>
        <p>{document.body.dataset.missing || "There is nothing at this address."}</p>
      </Mat>
      <CodeForm />
      <ButtonLink kind="primary" big href="/">
        Go to the home page
      </ButtonLink>
    </Page>
  );
}
