import { ButtonLink } from "../../kit/Button";
import { ui } from "../../kit/ui";

/** Which page of a list the address asks for. The newest games are on page 0. */
export function pageAsked(): number {
  return Number(/[?&]page=(\d{1,4})/.exec(location.search)?.[1] ?? 0);
}

export function Pager({ hasMore }: { hasMore: boolean }) {
  const page = pageAsked();
  return page > 0 || hasMore ? (
    <nav class={ui.pair} aria-label="More games">
      {page > 0 && <ButtonLink href={`?page=${page - 1}`}>Later games</ButtonLink>}
      {hasMore && <ButtonLink href={`?page=${page + 1}`}>Earlier games</ButtonLink>}
    </nav>
  ) : null;
}
