import { changeTicks } from '../../../core/frames/sweep.ts';
import type { Gate } from '../../../core/gate/gate.ts';
import { TICKS_PER_SECOND } from '../../../core/gate/timing.ts';
import { call } from '../../state/bridge.ts';
import { showMap } from '../../state/navigation.ts';
import { seek, shownTick, usePlayhead } from '../../state/playhead.ts';
import { notify } from '../../ui/notices.ts';
import { withProgress, type ProgressContext } from '../../ui/progress.tsx';
import { viewport } from '../../viewport/viewport.ts';
import { encodeGif, type GifFrame } from './gif.ts';

const WIDTH = 720;
const MOST_FRAMES = 60;
const REST_MS = 800;
/** Browsers slow a shorter frame down. */
const SHORTEST_FRAME_MS = 20;

/** Films the gate opening and closing, as the viewport shows it. */
export async function recordGif(gate: Gate): Promise<void> {
  showMap(false);
  const tickBefore = shownTick();
  const frames = await withProgress('Recording', (context) => film(gate, context)).finally(() =>
    seek(tickBefore),
  );
  if (!frames) return;
  const path = await call('saveAs', {
    title: 'Save the GIF',
    name: gate.name,
    extension: '.gif',
    content: encodeGif(frames),
  });
  if (path) notify('success', `Saved ${path}.`);
}

async function film(gate: Gate, { signal, report }: ProgressContext): Promise<GifFrame[]> {
  const { shown, speed } = usePlayhead.getState();
  const { durationTicks } = gate.timing;
  const all =
    shown === 'smooth'
      ? Array.from({ length: durationTicks + 1 }, (_, tick) => tick)
      : [0, ...changeTicks(gate, shown ?? gate.playback)];
  const ticks = all.filter(
    (_, index) => index % Math.ceil(all.length / MOST_FRAMES) === 0 || index === all.length - 1,
  );

  const { canvas } = viewport;
  const [width, height] = [WIDTH, Math.round((WIDTH * canvas.height) / canvas.width)];
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  const opening: GifFrame[] = [];
  for (const [index, tick] of ticks.entries()) {
    signal.throwIfAborted();
    seek(tick);
    report(index / ticks.length);
    // The scene follows the playhead once React has run.
    await new Promise((resolve) => setTimeout(resolve));
    viewport.draw();
    context.drawImage(canvas, 0, 0, width, height);
    const next = ticks[index + 1];
    const milliseconds =
      index === 0 || next === undefined ? REST_MS : ((next - tick) / TICKS_PER_SECOND / speed) * 1000;
    opening.push({
      image: context.getImageData(0, 0, width, height),
      milliseconds: Math.max(SHORTEST_FRAME_MS, milliseconds),
    });
  }
  return [...opening, ...opening.slice(1, -1).reverse()];
}
