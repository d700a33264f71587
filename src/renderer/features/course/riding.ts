// Joins a ride to the clock, the keyboard and the speakers.
import { create } from 'zustand';
import type { Course } from '../../../core/course/course.ts';
import { rideUntil, setControls, startRide, type Controls, type Rider } from '../../../core/course/ride.ts';
import { scoreOf, type Run } from '../../../core/course/run.ts';
import { isDialogOpen } from '../../ui/dialog.tsx';
import { viewport } from '../../viewport/viewport.ts';
import { playSound } from './sounds.ts';

const COUNTDOWN_SECONDS = 3;

/** By the key's place on the keyboard. */
const KEYS = {
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  push: ['ArrowUp', 'KeyW'],
  brake: ['ArrowDown', 'KeyS'],
};

/** Changes with every frame. The countdown is in whole seconds, and 0 once the rider is off. */
export const useRide = create<{ readonly rider: Rider | null; readonly countdown: number }>(() => ({
  rider: null,
  countdown: 0,
}));
export interface RideSession {
  readonly session: AbortController | null;
}

export const useSession = create<RideSession>(() => ({ session: null }));

export function stopRiding(): void {
  useSession.getState().session?.abort();
}

export function startRiding(course: Course): void {
  stopRiding();
  const session = new AbortController();
  const { signal } = session;
  const { pose } = viewport.rig;
  signal.addEventListener('abort', () => {
    useSession.setState({ session: null });
    useRide.setState({ rider: null });
    viewport.rig.setPose(pose);
  });

  const startsAt = performance.now() + COUNTDOWN_SECONDS * 1000;
  const secondsAt = (timeStamp: number): number => Math.round(timeStamp - startsAt) / 1000;
  let ride = startRide(course);
  // A key counts from when it was pressed, however late a slow frame lets us hear of it.
  listenToControls(
    signal,
    (controls, timeStamp) => (ride = setControls(ride, secondsAt(timeStamp), controls)),
  );

  const onFrame = (): void => {
    if (signal.aborted) return;
    const seconds = secondsAt(performance.now());
    ride = rideUntil(ride, seconds);
    const shown = useRide.getState().rider;
    useRide.setState({ rider: ride.now, countdown: Math.max(0, Math.ceil(-seconds)) });
    if (shown) announce(shown.run, ride.now.run);
    if (!ride.now.run.isFinished) requestAnimationFrame(onFrame);
  };
  useSession.setState({ session });
  viewport.canvas.focus({ focusVisible: false });
  onFrame();
}

function announce(before: Run, after: Run): void {
  const [was, is] = [scoreOf(before), scoreOf(after)];
  if (is.passed > was.passed) playSound('pass');
  if (is.missed > was.missed) playSound('miss');
  if (after.isFinished) playSound('finish');
}

function listenToControls(
  signal: AbortSignal,
  onChange: (controls: Controls, timeStamp: number) => void,
): void {
  const held = new Set<string>();
  const isHeld = (name: keyof typeof KEYS): boolean => KEYS[name].some((code) => held.has(code));
  const report = ({ timeStamp }: Event): void => {
    const pace = isHeld('brake') ? 'brake' : isHeld('push') ? 'push' : 'glide';
    onChange({ steer: Number(isHeld('right')) - Number(isHeld('left')), pace }, timeStamp);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const isElsewhere = event.target instanceof HTMLInputElement || isDialogOpen();
    if (isElsewhere || event.ctrlKey || event.metaKey || !Object.values(KEYS).flat().includes(event.code))
      return;
    // The same keys would move the camera.
    event.preventDefault();
    held.add(event.code);
    report(event);
  };
  const onBlur = (event: Event): void => {
    held.clear();
    report(event);
  };
  window.addEventListener('keydown', onKeyDown, { signal, capture: true });
  window.addEventListener('keyup', (event) => held.delete(event.code) && report(event), {
    signal,
    capture: true,
  });
  window.addEventListener('blur', onBlur, { signal });
}
