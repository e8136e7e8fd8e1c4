/** This device's notifications: a section of My devices. */
export function Notifications() {
  return null;
}
