// Pictures of the 3D view at a size of their own.
import { SHELL_LAYER } from './cell-shell.ts';
import { viewport } from './viewport.ts';

export interface Stills {
  /** @param labels A selector of the labels over the view that belong in the picture. */
  take(labels?: string): Promise<Uint8ClampedArray>;
  /** Gives the view back. */
  close(): void;
}

export function openStills(width: number, height: number): Stills {
  const { canvas } = viewport;
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  // The view follows the size of its canvas. Covered, it draws only the frames that are taken.
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  let uncover = viewport.cover();
  viewport.rig.camera.layers.disable(SHELL_LAYER);
  return {
    async take(labels) {
      // The camera and the canvas follow on the next frame, and the scene and the labels once React has run.
      await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve));
      uncover();
      viewport.draw();
      uncover = viewport.cover();
      context.drawImage(canvas, 0, 0, width, height);
      if (labels)
        for (const label of canvas.closest('.viewport')!.querySelectorAll(labels)) drawLabel(context, label);
      return context.getImageData(0, 0, width, height).data;
    },
    close() {
      Object.assign(canvas.style, { width: '', height: '' });
      viewport.rig.camera.layers.enable(SHELL_LAYER);
      uncover();
    },
  };
}

/** Its background, and the text in it. */
function drawLabel(context: OffscreenCanvasRenderingContext2D, label: Element): void {
  const [corner, box] = [viewport.canvas.getBoundingClientRect(), label.getBoundingClientRect()];
  context.fillStyle = getComputedStyle(label).backgroundColor;
  context.beginPath();
  context.roundRect(box.x - corner.x, box.y - corner.y, box.width, box.height, 4);
  context.fill();
  const [texts, range] = [document.createTreeWalker(label, NodeFilter.SHOW_TEXT), new Range()];
  while (texts.nextNode()) {
    range.selectNode(texts.currentNode);
    const { x, y, height } = range.getBoundingClientRect();
    const { color, fontWeight, fontSize, fontFamily } = getComputedStyle(texts.currentNode.parentElement!);
    Object.assign(context, {
      fillStyle: color,
      font: `${fontWeight} ${fontSize} ${fontFamily}`,
      textBaseline: 'middle',
    });
    context.fillText(texts.currentNode.textContent!, x - corner.x, y - corner.y + height / 2);
  }
}
