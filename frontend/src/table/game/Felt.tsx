import "./felt.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { Icon } from "../../kit/Icon";
import { useHere } from "../context";
import type { Scene } from "../pacing/scenes";
import { type Edge, placesAround } from "../places";
import { Centre } from "./Centre";
import { LastTrick } from "./LastTrick";
import { Plate } from "./Plate";
import type { Move } from "./useMove";

type Props = { scene: Scene; bottom: number; move: Move; children: ComponentChildren };

export function Felt({ scene, bottom, move, children }: Props) {
  const { table } = useHere();
  const { view } = scene;
  const places = placesAround(view.scores.length, bottom);
  const last = view.taken[view.taken.length - 1] ?? view.last_hand?.last_trick;
  const [recalled, recall] = useState<typeof last>();
  const plates = (edge: Edge) =>
    places.filter((place) => place.edge === edge).map(({ seat }) => <Plate key={seat} seat={seat} scene={scene} />);
  return (
    <section class={children ? "felt covered" : "felt"} data-part="felt" aria-label="Table">
      <div class="felt-edge left">{plates("left")}</div>
      <div class="felt-edge top">{plates("top")}</div>
      <div class="felt-edge right">{plates("right")}</div>
      <Centre scene={scene} places={places} />
      <div class="felt-edge bottom">
        <div>
          {last && (
            <Button kind="quiet" class="felt-tool" onClick={() => recall(last)}>
              <Icon name="undo" />
              Last trick
            </Button>
          )}
        </div>
        {plates("bottom")}
        <div>
          {table.can_hint && move.choices.length > 0 && (
            <Button kind="quiet" class="felt-tool" onClick={move.askHint}>
              <Icon name="hint" />
              Hint
            </Button>
          )}
        </div>
      </div>
      {children}
      {recalled && <LastTrick trick={recalled} onClose={() => recall(undefined)} />}
    </section>
  );
}
