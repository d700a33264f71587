import { throttle } from 'es-toolkit';
import type { ReactNode } from 'react';
import { createStore, useStore, type StoreApi } from 'zustand';
import { Button } from './button.tsx';
import { Dialog, showDialog } from './dialog.tsx';

export interface ProgressContext {
  readonly signal: AbortSignal;
  /** From 0 to 1. */
  readonly report: (fraction: number) => void;
}

/** Each step of the bar repaints the window, which without a graphics card costs as much as the work. */
const REPAINT_MS = 250;

/** Runs long work behind a dialog. Gives nothing if the user cancelled it and it gave up. */
export async function withProgress<T>(
  title: string,
  work: (context: ProgressContext) => Promise<T>,
): Promise<T | undefined> {
  const controller = new AbortController();
  const fraction = createStore<number | undefined>(() => undefined);
  let close = (): void => {};
  void showDialog((closeDialog) => {
    close = closeDialog;
    return <ProgressDialog title={title} fraction={fraction} onCancel={() => controller.abort()} />;
  });
  try {
    return await work({
      signal: controller.signal,
      report: throttle((value: number) => fraction.setState(value), REPAINT_MS),
    });
  } catch (error) {
    if (!controller.signal.aborted) throw error;
    return undefined;
  } finally {
    close();
  }
}

interface ProgressDialogProps {
  readonly title: string;
  readonly fraction: StoreApi<number | undefined>;
  readonly onCancel: () => void;
}

function ProgressDialog({ title, fraction, onCancel }: ProgressDialogProps): ReactNode {
  return (
    <Dialog title={title} onDismiss={onCancel} buttons={<Button onPress={onCancel}>Cancel</Button>}>
      <progress aria-label={title} value={useStore(fraction)} />
    </Dialog>
  );
}
