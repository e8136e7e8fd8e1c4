import type { ComponentChildren } from "preact";
import { ButtonLink } from "./Button";
import { Icon } from "./Icon";
import styles from "./Page.module.css";

type Props = {
  title: string;
  wide?: boolean;
  /** Where the arrow leads, or null for no arrow. */
  back?: { href: string; label: string } | null;
  /** Stands at the end of the title's line. */
  aside?: ComponentChildren;
  children: ComponentChildren;
};

/** A sheet of paper on the wooden table, under its title and the way back. */
export function Page({ title, wide, back = { href: "/", label: "Home" }, aside, children }: Props) {
  return (
    <main class={styles.page} data-wide={wide || undefined}>
      <header class={styles.head}>
        {back && (
          <ButtonLink kind="quiet" class={styles.back} href={back.href} aria-label={back.label}>
            <Icon name="back" />
          </ButtonLink>
        )}
        <h1>{title}</h1>
        {aside}
      </header>
      <div class={styles.paper} data-surface="paper">
        {children}
      </div>
    </main>
  );
}

/** The whole screen while a page finds its feet. It is set in the device's own fonts, so ours do not hold the page up. */
export function Splash({ children }: { children: ComponentChildren }) {
  return (
    <main class={styles.splash}>
      <h1>Kitchen Table Euchre</h1>
      {children}
    </main>
  );
}
