import { Button, ButtonLink } from "../../kit/Button";
import { Fan } from "../../kit/Fan";
import { Page } from "../../kit/Page";
import { Mat } from "../../kit/Panel";
import { CodeForm } from "./CodeForm";
import styles from "./NotFoundPage.module.css";

export default function NotFoundPage() {
  const { missing, busy } = document.body.dataset;
  return (
    <Page title="Kitchen Table Euchre">
      <Mat class={styles.misdeal}>
        <Fan cards="9C TD 9S 9H TC" />
        <h2>{busy ? "One moment, please" : "Nothing to play here"}</h2>
        <p>{missing || "There is nothing at this address."}</p>
      </Mat>
      {busy ? (
        <Button kind="primary" big onClick={() => location.reload()}>
          Try again
        </Button>
      ) : (
        <CodeForm />
      )}
      <ButtonLink kind={busy ? "plain" : "primary"} big href="/">
        Go to the home page
      </ButtonLink>
    </Page>
  );
}
