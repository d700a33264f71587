// Asks what to record, films it and saves it.
import { useState, type ReactNode } from 'react';
import { create } from 'zustand';
import { GatewrightError } from '../../core/base/errors.ts';
import { count } from '../../core/base/text.ts';
import { call } from '../state/bridge.ts';
import { showMap } from '../state/navigation.ts';
import { Button } from '../ui/button.tsx';
import { Check, choicesOf } from '../ui/choices.tsx';
import { Dialog, showDialog } from '../ui/dialog.tsx';
import { Field, SelectField } from '../ui/fields.tsx';
import { NumberInput } from '../ui/inputs.tsx';
import { notify } from '../ui/notices.ts';
import { withProgress } from '../ui/progress.tsx';
import { viewport } from '../viewport/viewport.ts';
import { CAMERAS, framesOf, shoot, type Film, type Shot } from './film.ts';

export interface Subject extends Pick<Film, 'gates' | 'speed' | 'labels'> {
  readonly name: string;
  /** By their labels. The first is offered. */
  readonly ranges: Readonly<Record<string, readonly Shot[]>>;
  /** All the ticks that a range of one's own can be cut from. */
  readonly clock: Shot;
  readonly clockName?: string;
  /** Puts the playhead back. */
  readonly restore: () => void;
}

const SIZES = ['480 × 270', '720 × 405', '960 × 540', '1280 × 720', '540 × 540'];
const RATES = ['10', '20'];

interface Settings extends Pick<Film, 'camera'> {
  readonly size: string;
  readonly rate: string;
  readonly hasLabels: boolean;
}

/** Kept from one recording to the next. */
const useSettings = create<Settings>(() => ({
  size: SIZES[1]!,
  rate: RATES[1]!,
  camera: 'Still',
  hasLabels: true,
}));

export async function recordGif(subject: Subject): Promise<void> {
  if (viewport.graphics === 'none') throw new GatewrightError('Recording needs the 3D view.');
  showMap(false);
  const film = await showDialog<Film>((close) => <RecordDialog subject={subject} onClose={close} />);
  const content =
    film && (await withProgress('Recording', (context) => shoot(film, context)).finally(subject.restore));
  if (!content) return;
  const path = await call('saveAs', {
    title: 'Save the GIF',
    name: subject.name,
    extension: '.gif',
    content,
  });
  if (path) notify('success', `Saved ${path}.`);
}

interface RecordDialogProps {
  readonly subject: Subject;
  readonly onClose: (film?: Film) => void;
}

function RecordDialog({ subject, onClose }: RecordDialogProps): ReactNode {
  const { ranges, clock, clockName, speed, labels, gates } = subject;
  const { size, rate, camera, hasLabels } = useSettings();
  const [range, setRange] = useState(Object.keys(ranges)[0]!);
  const [cut, setCut] = useState(clock);
  const film: Film = {
    shots: ranges[range] ?? [cut],
    speed,
    framesPerSecond: Number(rate),
    size: size.split('×').map(Number) as [number, number],
    gates,
    camera,
    labels: hasLabels ? labels : undefined,
  };
  const { shows, milliseconds } = framesOf(film);
  return (
    <Dialog
      title="Record a GIF"
      onDismiss={onClose}
      buttons={
        <>
          <span className="hint grow">
            {count(shows.length, 'frame')}, {((shows.length * milliseconds) / 1000).toFixed(1)} s
            {speed !== 1 && ` at ${speed}× speed`}
          </span>
          <Button onPress={() => onClose()}>Cancel</Button>
          <Button look="primary" onPress={() => onClose(film)}>
            Record
          </Button>
        </>
      }
    >
      <SelectField
        label="Range"
        value={range}
        choices={choicesOf([...Object.keys(ranges), `Some ticks${clockName ? ` of ${clockName}` : ''}`])}
        onChange={setRange}
      />
      {!ranges[range] && (
        <Field label="Ticks">
          <div className="row">
            <NumberInput
              label="From tick"
              value={cut.from}
              min={0}
              max={clock.to}
              onChange={(from) => setCut({ ...cut, from, to: Math.max(from, cut.to) })}
            />
            <span className="hint">to</span>
            <NumberInput
              label="To tick"
              value={cut.to}
              min={cut.from}
              max={clock.to}
              onChange={(to) => setCut({ ...cut, to })}
            />
          </div>
        </Field>
      )}
      <SelectField
        label="Size"
        value={size}
        choices={choicesOf(SIZES)}
        onChange={(value) => useSettings.setState({ size: value })}
      />
      <SelectField
        label="Frame rate"
        value={rate}
        choices={RATES.map((value) => ({ value, label: `${value} a second` }))}
        onChange={(value) => useSettings.setState({ rate: value })}
      />
      <SelectField
        label="Camera"
        value={camera}
        choices={choicesOf(Object.keys(CAMERAS) as Film['camera'][])}
        onChange={(value) => useSettings.setState({ camera: value })}
      />
      {labels && (
        <Field label="Labels">
          <Check
            label="Names and health"
            checked={hasLabels}
            onChange={(value) => useSettings.setState({ hasLabels: value })}
          />
        </Field>
      )}
    </Dialog>
  );
}
