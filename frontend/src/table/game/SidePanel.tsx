import { useEffect, useState } from "preact/hooks";
import type { View } from "../../kit/protocol";
import { useHere } from "../context";
import { ScoreSheet } from "../scores/ScoreSheet";
import { Talk } from "../talk/Talk";

// As in game.css.
const ROOMY = matchMedia("(min-width: 68rem) and (min-height: 38rem)");

/** A wide screen has room to keep the score sheet and the talk in view. */
export function SidePanel({ view }: { view: View }) {
  const { table } = useHere();
  const [roomy, setRoomy] = useState(ROOMY.matches);
  useEffect(() => {
    ROOMY.onchange = () => setRoomy(ROOMY.matches);
  }, []);
  if (!roomy) return null;
  return (
    <div class="table-aside">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <section class="panel stack" aria-label="Scores" tabIndex={0}>
        <h2>Score sheet</h2>
        <ScoreSheet view={view} />
      </section>
      {!table.daily && (
        <section class="panel stack" aria-label="Talk">
          <h2>Table talk</h2>
          <Talk />
        </section>
      )}
    </div>
  );
}
