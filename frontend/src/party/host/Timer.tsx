import { Icon } from "../../kit/Icon";
import { cx, ui } from "../../kit/ui";
import { useRoom } from "../room";
import { Send } from "../Send";

const MINUTES = [2, 5, 10, 15, 20, 30];

export function Timer({ onDone }: { onDone: () => void }) {
  const { timer } = useRoom().party;
  return (
    <>
      <p>Ring the bell in:</p>
      <div class={ui.pair}>
        {MINUTES.map((minutes) => (
          <Send key={minutes} message={{ type: "timer", seconds: minutes * 60 }} onDone={onDone}>
            {minutes} minutes
          </Send>
        ))}
      </div>
      <Send kind="primary" message={{ type: "timer", seconds: 0 }} onDone={onDone}>
        <Icon name="bell" />
        Ring it now
      </Send>
      {timer && (
        <Send message={{ type: "timer", seconds: null }} onDone={onDone}>
          Take the timer away
        </Send>
      )}
      <p class={cx(ui.muted, ui.small)}>
        It shows on the board and on every phone, and rings on those that are awake with their sound on. It ends no
        table by itself.
      </p>
    </>
  );
}
