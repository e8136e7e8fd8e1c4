const PATHS = {
  back: "M15 5l-7 7 7 7",
  check: "M5 13l4 4L19 7",
  close: "M6 6l12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  hint: "M9 18h6M10 21h4M8.5 14.5a6 6 0 1 1 7 0L15 15H9z",
  menu: "M4 7h16M4 12h16M4 17h16",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v2M14 20h2M19 19h1v1h-1z",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  talk: "M4 5h16v11h-9l-4 4v-4H4z",
  undo: "M4 5v5h5M5 10a7.5 7.5 0 1 1 0 5",
};

export function Icon({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
