// The result as a picture for the family chat. It holds no link or code, since those let anyone in.

import { portraitOf, type Who } from "../../kit/Face";

export type Told = {
  game: string;
  title: string;
  story: string;
  faces: Who[];
  lines: { name: string; score: string; won: boolean }[];
};

const SIZE = 1080;
const MIDDLE = SIZE / 2;
const WIDEST = 860;

type Pen = CanvasRenderingContext2D;

function token(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(name);
}

function write(pen: Pen, text: string, x: number, y: number, size: number, face: string, color: string, most = WIDEST) {
  const font = (pixels: number) => `700 ${pixels}px ${token(face)}`;
  pen.font = font(size);
  pen.font = font(size * Math.min(1, most / pen.measureText(text).width));
  pen.fillStyle = token(color);
  pen.fillText(text, x, y);
}

function rounded(pen: Pen, inset: number, radius: number): void {
  const [near, far] = [inset, SIZE - inset];
  pen.beginPath();
  pen.moveTo(MIDDLE, near);
  pen.arcTo(far, near, far, far, radius);
  pen.arcTo(far, far, near, far, radius);
  pen.arcTo(near, far, near, near, radius);
  pen.arcTo(near, near, far, near, radius);
  pen.closePath();
}

function layTable(pen: Pen): void {
  pen.fillStyle = token("--wood");
  pen.fillRect(0, 0, SIZE, SIZE);
  const cloth = pen.createRadialGradient(MIDDLE, 420, 60, MIDDLE, 420, 720);
  cloth.addColorStop(0, token("--felt-lit"));
  cloth.addColorStop(1, token("--felt-edge"));
  pen.fillStyle = cloth;
  rounded(pen, 40, 90);
  pen.fill();
  Object.assign(pen, { strokeStyle: "#fff5", lineWidth: 3 });
  pen.setLineDash([14, 10]);
  rounded(pen, 62, 70);
  pen.stroke();
  pen.setLineDash([]);
}

/** A face that does not arrive gives way to its initial. */
async function load(who: Who): Promise<HTMLImageElement | undefined> {
  const { drawing } = portraitOf(who);
  if (!drawing) return undefined;
  const image = Object.assign(new Image(), { src: `${drawing.url}#glad` });
  return image.decode().then(
    () => image,
    () => undefined,
  );
}

function drawFace(pen: Pen, who: Who, image: HTMLImageElement | undefined, x: number, y: number, radius: number) {
  const circle = new Path2D();
  circle.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = token(portraitOf(who).tint);
  pen.fill(circle);
  pen.save();
  pen.clip(circle);
  if (image) pen.drawImage(image, x - radius, y - radius, 2 * radius, 2 * radius);
  else write(pen, [...who.name][0]?.toUpperCase() ?? "", x, y, radius, "--serif", "--ink");
  pen.restore();
  Object.assign(pen, { strokeStyle: token("--gold"), lineWidth: 10 });
  pen.stroke(circle);
}

export async function draw({ game, title, story, faces, lines }: Told): Promise<HTMLCanvasElement> {
  const [images] = await Promise.all([Promise.all(faces.map(load)), document.fonts.ready]);
  const canvas = Object.assign(document.createElement("canvas"), { width: SIZE, height: SIZE });
  const pen = canvas.getContext("2d") as Pen;
  Object.assign(pen, { textAlign: "center", textBaseline: "middle" });
  layTable(pen);

  const radius = Math.min(125, WIDEST / 2 / faces.length);
  for (const [place, who] of faces.entries()) {
    drawFace(pen, who, images[place], MIDDLE + (place - (faces.length - 1) / 2) * radius * 1.8, 250, radius);
  }
  write(pen, title, MIDDLE, 465, 92, "--serif", "--paper");
  const column = WIDEST / Math.max(2, lines.length);
  for (const [place, { name, score, won }] of lines.entries()) {
    const x = MIDDLE + (place - (lines.length - 1) / 2) * column;
    write(pen, score, x, 620, Math.min(150, column * 0.55), "--serif", won ? "--gold" : "--paper", column - 16);
    write(pen, name, x, 720, 38, "--sans", "--paper", column - 16);
  }
  const sentences = story.match(/[^.!]+[.!]/g)?.slice(0, 2) ?? [];
  for (const [line, text] of sentences.entries())
    write(pen, text.trim(), MIDDLE, 815 + line * 56, 44, "--sans", "--paper");
  write(
    pen,
    [game !== "Euchre" && game, "Kitchen Table Euchre"].filter(Boolean).join(" · "),
    MIDDLE,
    965,
    32,
    "--serif",
    "--gold",
  );
  return canvas;
}
