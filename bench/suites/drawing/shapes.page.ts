// Runs in Chromium.
import { renderCanvas } from '@tortile/render-canvas';
import Konva from 'konva';
import Two from 'two.js';
import { field, marks, sceneOfMarks } from './pictures.ts';

type Marks = ReturnType<typeof marks>;

const newCanvas = (): HTMLCanvasElement => Object.assign(document.createElement('canvas'), field);

/** Each builds its own objects from the marks and draws them. It gives its canvas, and a way to free what it built. */
const libraries: Record<string, (data: Marks) => Promise<[HTMLCanvasElement, (() => void)?]>> = {
  async Tortile(data) {
    const canvas = newCanvas();
    await renderCanvas(sceneOfMarks(data), { context: canvas.getContext('2d') as CanvasRenderingContext2D });
    return [canvas];
  },
  async Konva({ squares, discs }) {
    Konva.autoDrawEnabled = false;
    const stage = new Konva.Stage({ ...field, container: document.createElement('div') });
    const layer = new Konva.Layer({ listening: false });
    for (const { x, y, size, fill } of squares) layer.add(new Konva.Rect({ x, y, width: size, height: size, fill }));
    for (const { x, y, size, fill } of discs) layer.add(new Konva.Circle({ x, y, radius: size / 2, fill }));
    stage.add(layer);
    return [layer.getNativeCanvasElement(), () => stage.destroy()];
  },
  async 'Two.js'({ squares, discs }) {
    const two = new Two({ ...field, type: Two.Types.canvas, domElement: newCanvas() });
    const shapes = [
      ...squares.map(({ x, y, size, fill }) =>
        Object.assign(new Two.Rectangle(x + size / 2, y + size / 2, size, size).noStroke(), { fill }),
      ),
      ...discs.map(({ x, y, size, fill }) => Object.assign(new Two.Circle(x, y, size / 2).noStroke(), { fill })),
    ];
    two.add(shapes).update();
    return [two.renderer.domElement, () => Two.Instances.pop()];
  },
};

/** The milliseconds until the pixels can be read back, and how many of them are painted. */
export async function draw(library: string, count: number): Promise<{ ms: number; painted: number }> {
  const data = marks(count);
  const start = performance.now();
  const [canvas, free] = await libraries[library](data);
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.getImageData(0, 0, 1, 1);
  const ms = performance.now() - start;
  const painted = new Uint32Array(context.getImageData(0, 0, field.width, field.height).data.buffer).filter(
    Boolean,
  ).length;
  free?.();
  return { ms, painted };
}
