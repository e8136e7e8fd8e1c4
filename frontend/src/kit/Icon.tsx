import styles from "./Icon.module.css";
import { cx } from "./ui";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  bell: "M6 17v-6a6 6 0 0 1 12 0v6l2 1H4zM10 21h4",
  book: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  calendar: "M4 6h16v15H4zM4 11h16M8 3v4M16 3v4",
  call: "M5 3h4l2 5-2.500 2a12 12 0 0 0 5.500 5.500L16 13l5 2v4l-2 2A17 17 0 0 1 3 5z",
  cards: "M10 4h10v14H10zM6.5 6.5 3 7.5 6.5 21l5-1.2",
  check: "M5 13l4 4L19 7",
  close: "M6 6l12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  down: "M5 9l7 7 7-7",
  download: "M12 4v11M8 11l4 4 4-4M5 20h14",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0",
  history: "M12 3a9 9 0 1 0 .01 0M12 7v5l3 3",
  home: "M3 11l9-8 9 8M5 10v10h5v-6h4v6h5V10",
  hint: "M9 18h6M10 21h4M8.5 14.5a6 6 0 1 1 7 0L15 15H9z",
  menu: "M4 7h16M4 12h16M4 17h16",
  muted: "M4 9v6h4l5 4V5L8 9zM17 9l5 6M22 9l-5 6",
  minus: "M5 12h14",
  next: "M9 5l7 7-7 7",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  people: "M9 4a3.5 3.5 0 1 0 .01 0M2 20c0-8 14-8 14 0M16 4.500a3.5 3.5 0 0 1 0 6.500M19 15c2 1 3 3 3 5",
  phone: "M7 2h10v20H7zM11 18h2",
  plus: "M12 5v14M5 12h14",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v2M14 20h2M19 19h1v1h-1z",
  scores: "M5 3h14v18H5zM5 8h14M12 8v13",
  screen: "M3 5h18v12H3zM8 21h8",
  settings: "M4 7h8M17 7h3M4 17h3M12 17h8M14.5 4.500a2.5 2.5 0 1 0 .01 0M9.5 14.500a2.5 2.5 0 1 0 .01 0",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  sound: "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  talk: "M4 5h16v11h-9l-4 4v-4H4z",
  undo: "M4 5v5h5M5 10a7.5 7.5 0 1 1 0 5",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name, class: extra }: { name: IconName; class?: string }) {
  return (
    <svg class={cx(styles.icon, extra)} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
