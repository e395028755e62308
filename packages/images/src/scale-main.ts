// Reads an image from stdin, and writes one within the longest side and the bytes that its arguments give.
import { buffer } from 'node:stream/consumers';
import { type Canvas, createCanvas, type Image, loadImage } from '@napi-rs/canvas';

const JPEG_QUALITY = 80;
const SHRINK_FACTOR = 0.8;

function resized(source: Image | Canvas, factor: number): Canvas {
  // Shrink by half at most in one step, since a larger step skips pixels and loses a plot's thin lines.
  if (factor < 0.5) return resized(resized(source, 0.5), factor * 2);
  const [width, height] = [source.width, source.height].map((side) =>
    Math.max(1, Math.floor(side * factor + 1e-6)),
  );
  const canvas = createCanvas(width ?? 1, height ?? 1);
  const context = canvas.getContext('2d');
  // JPEG has no transparency, and plots are drawn for a white page.
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** Prefers PNG, which keeps text sharp, then JPEG, and only then fewer pixels. */
async function encoded(canvas: Canvas, maxBytes: number): Promise<Buffer> {
  let bytes = await canvas.encode('png');
  for (let factor = 1; bytes.length > maxBytes && factor > 0.01; factor *= SHRINK_FACTOR)
    bytes = await resized(canvas, factor).encode('jpeg', JPEG_QUALITY);
  return bytes;
}

const [maxSide = 0, maxBytes = 0] = process.argv.slice(2).map(Number);
const image = await loadImage(await buffer(process.stdin));
const canvas = resized(image, Math.min(1, maxSide / Math.max(image.width, image.height)));
process.stdout.write(await encoded(canvas, maxBytes));
