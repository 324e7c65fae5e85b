import { nodesOfType, type Scene } from '@tortile/core';
import { loadFont } from './font.ts';
import type { Context, Platform } from './platform.ts';

/** Few scenes have an image, so a page loads the code for one only when it meets it. */
async function decode(source: string): Promise<ImageBitmap> {
  return (await import('./decode-image.ts')).decodeImage(source);
}

/** Canvases and images in a page or a worker. It keeps the images of the scene that it last prepared. */
export class BrowserPlatform implements Platform {
  private images: Map<string, ImageBitmap> = new Map();

  createContext(width: number, height: number): Context {
    return new OffscreenCanvas(width, height).getContext('2d') as Context;
  }

  imageOf(source: string): ImageBitmap | undefined {
    return this.images.get(source);
  }

  /** Waits for the font and the images that a scene needs. */
  async prepare(scene: Scene): Promise<void> {
    const images = new Map<string, ImageBitmap>();
    for (const { source } of nodesOfType(scene, 'image')) {
      images.set(source, images.get(source) ?? this.images.get(source) ?? (await decode(source)));
    }
    this.images = images;
    const lines = nodesOfType(scene, 'text').map((node) => node.text);
    if (lines.length > 0) await loadFont([...new Set(lines.join(' ').normalize())].join(''));
  }
}
