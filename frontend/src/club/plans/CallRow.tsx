import type { ComponentChildren } from "preact";
import { LinkRow } from "../../kit/LinkRow";

/** A line of a `List`. It names the site, since any member may have pinned the link. */
export function CallRow({ link, after }: { link: string; after?: ComponentChildren }) {
  const site = /^https:\/\/([^/?#]*)/.exec(link)?.[1];
  return <LinkRow icon="call" title="Join the call" detail={site} href={link} target="_blank" after={after} />;
}
