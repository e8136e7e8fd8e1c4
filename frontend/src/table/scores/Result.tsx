import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import DealCheck from "../../fair/DealCheck";
import { Button } from "../../kit/Button";
import { Faces } from "../../kit/Face";
import { Icon } from "../../kit/Icon";
import { lazy } from "../../kit/lazy";
import { Mat, Panel } from "../../kit/Panel";
import { Sheet } from "../../kit/Sheet";
import { ui } from "../../kit/ui";
import { capital, listed, withNames } from "../../kit/words";
import { useHere } from "../context";
import { CastContext, castOfScene } from "../game/cast";
import type { Scene } from "../pacing/scenes";
import { WhatNext } from "../seats/WhatNext";
import { TopBar } from "../TopBar";
import { AllCardsButton } from "./AllCardsButton";
import { standInLine } from "./HandSummary";
import { points, standing } from "./points";
import styles from "./Result.module.css";
import { ScoreSheet } from "./ScoreSheet";
import { storyOf } from "./story";
import { Tally } from "./Tally";
import { useSheet } from "./useSheet";

const SharePicture = lazy(() => import("./SharePicture"));

/** Has a screen reader say the result, and puts Rematch a Tab or two away. */
function focusOnArrival(heading: HTMLElement | null): void {
  if (!document.querySelector("dialog")) heading?.focus({ preventScroll: true });
}

type Props = { scene: Scene; notices?: ComponentChildren; aside?: ComponentChildren };

export function Result({ scene, notices, aside }: Props) {
  const { table: now, screen } = useHere();
  const table = scene.past ?? now;
  const cast = castOfScene(now, scene.past);
  const { members, shorts, sides, mine } = cast;
  const { winners, last_hand, scores, track } = scene.view;
  const { hands = [] } = useSheet(scene);
  const [sharing, share] = useState(false);

  const cheered = scene.events.length > 0 && winners.some((seat) => !mine.length || mine.includes(seat));
  useEffect(() => {
    if (cheered)
      import("./confetti").then(
        ({ cheer }) => cheer(),
        () => {},
      );
  }, []);

  const game = table.kind.title || table.settings.game_name;
  const who = listed(winners.map((seat) => shorts[seat] ?? ""));
  const title = winners.length ? `${who} ${winners.length > 1 ? "win" : "wins"}!` : "It’s a tie";
  const story = [withNames(last_hand?.verdict ?? "", shorts), storyOf(hands, winners, sides)].join(" ").trim();
  const faces = members.filter((member, seat) => !member.deck && (!winners.length || winners.includes(seat)));
  const worth = ([seat = 0]: number[]) => standing(scores[seat] ?? 0, track);
  const ranked = sides.length > 2 ? [...sides].sort((one, other) => worth(other) - worth(one)) : sides;
  const lines = ranked.map((side) => ({
    name: side.map((seat) => shorts[seat]).join(" & "),
    score: points(scores[side[0] ?? 0]),
    won: winners.includes(side[0] ?? 0),
  }));

  return (
    <CastContext.Provider value={cast}>
      <div class={styles.result} data-part="result" data-surface="wood" data-screen={screen || undefined}>
        <TopBar>
          <p class={styles.game}>{game}</p>
        </TopBar>
        <div class={styles.notices} data-part="notices">
          {notices}
        </div>
        <div class={styles.columns} style={{ "--faces": faces.length }}>
          <div class={ui.stack}>
            <Mat as="section" class={styles.mat} aria-labelledby="result">
              <Faces class={styles.faces} of={faces.map((member) => ({ ...member, mood: "glad" as const }))} />
              <h1 id="result" tabIndex={-1} ref={focusOnArrival}>
                {title}
              </h1>
              <dl class={styles.scores} data-many={lines.length > 2 ? lines.length : undefined}>
                {lines.map(({ name, score, won }, place) => (
                  <div key={place} data-won={won || undefined}>
                    <dt translate={false}>{name}</dt>
                    <dd data-part="score">{score}</dd>
                  </div>
                ))}
              </dl>
              <p class={styles.story} data-part="story">
                {story}
              </p>
            </Mat>
            {screen ? (
              aside
            ) : (
              <>
                <WhatNext scene={scene} />
                <Button onClick={() => share(true)}>
                  <Icon name="share" />
                  Share a picture
                </Button>
                {table.seal && <DealCheck code={table.code} game={table.game_number} names={shorts} />}
              </>
            )}
          </div>
          {!screen && (
            <div class={ui.stack}>
              <Panel as="section" aria-labelledby="sheet">
                <h2 id="sheet">Score sheet</h2>
                <ScoreSheet scene={scene} />
                {last_hand && (
                  <>
                    <p class={ui.small}>
                      <b>Last hand.</b> {capital(withNames(last_hand.detail, shorts))}{" "}
                      {standInLine({ ...cast, names: shorts })}
                    </p>
                    <AllCardsButton table={table} hand={last_hand.hand_number} label="All the cards of the last hand" />
                  </>
                )}
              </Panel>
              {table.kind.can.includes("rematch") && <Tally />}
            </div>
          )}
        </div>
      </div>
      {sharing && (
        <Sheet title="Share a picture" onClose={() => share(false)}>
          <SharePicture {...{ game, title, story, faces, lines }} />
        </Sheet>
      )}
    </CastContext.Provider>
  );
}
