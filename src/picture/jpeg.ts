import { createRequire } from 'node:module';
import type { Canvas } from '@napi-rs/canvas';

export type Encoder = (canvas: Canvas) => Buffer;

interface TurboOptions {
  width: number;
  height: number;
  format: number;
  subsampling: number;
  quality: number;
}

/** Declared here, so that the project builds where the optional package isn't installed. */
interface Turbo {
  FORMAT_RGBA: number;
  SAMP_420: number;
  bufferSize(options: TurboOptions): number;
  compressSync(pixels: Buffer, output: Buffer, options: TurboOptions): Buffer;
}

const QUALITY = 70;

export const canvasEncoder: Encoder = (canvas) => canvas.encodeSync('jpeg', QUALITY);

/** Several times as fast as the canvas library's own encoder. Throws where libjpeg-turbo has no binary. */
function turboEncoder(): Encoder {
  const turbo: Turbo = createRequire(import.meta.url)('@julusian/jpeg-turbo');
  let output = Buffer.alloc(0);
  return (canvas) => {
    const { width, height } = canvas;
    const options = { width, height, format: turbo.FORMAT_RGBA, subsampling: turbo.SAMP_420, quality: QUALITY };
    if (output.length < turbo.bufferSize(options)) output = Buffer.alloc(turbo.bufferSize(options));
    return Buffer.from(turbo.compressSync(canvas.data(), output, options));
  };
}

export function fastestEncoder(load: () => Encoder = turboEncoder): Encoder {
  try {
    return load();
  } catch {
    return canvasEncoder;
  }
}
