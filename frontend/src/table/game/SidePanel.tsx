import { useEffect, useState } from "preact/hooks";
import { Panel } from "../../kit/Panel";
import { useHere } from "../context";
import type { Scene } from "../pacing/scenes";
import { ScoreSheet } from "../scores/ScoreSheet";
import { Talk } from "../talk/Talk";
import styles from "./SidePanel.module.css";

const ROOMY = matchMedia("(min-width: 72rem) and (min-height: 38rem)");

/** A wide screen has room to keep the score sheet and the talk in view. */
export function SidePanel({ scene }: { scene: Scene }) {
  const { table } = useHere();
  const [roomy, setRoomy] = useState(ROOMY.matches);
  useEffect(() => {
    ROOMY.onchange = () => setRoomy(ROOMY.matches);
  }, []);
  if (!roomy) return null;
  return (
    <div class={styles.side}>
      <div class={styles.panels}>
        <Panel as="section" aria-label="Scores" tabIndex={0} class={styles.scores}>
          <div>
            <h2>Score sheet</h2>
            <ScoreSheet scene={scene} />
          </div>
        </Panel>
        {table.kind.can.includes("sit") && (
          <Panel as="section" aria-label="Talk">
            <h2>Table talk</h2>
            <Talk />
          </Panel>
        )}
      </div>
    </div>
  );
}
