import { ui } from "../../kit/ui";
import { Switches } from "../../notifications/Switches";

/** This device's notifications: a section of My devices. */
export function Notifications() {
  return (
    <section class={ui.stack}>
      <h2>Notifications</h2>
      <Switches />
    </section>
  );
}
