import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button.tsx';
import { ToneIcon } from './layout.tsx';
import { dismiss, useNotices } from './notices.ts';

export function Toasts(): ReactNode {
  const { notices } = useNotices();
  return (
    // A popover that is shown again lies above any dialog that has opened since.
    <div
      key={notices.at(-1)?.id}
      className="toasts"
      popover="manual"
      ref={(element) => element?.showPopover()}
    >
      {notices.map(({ id, tone, text, action }) => (
        <div key={id} className="toast" role={tone === 'error' ? 'alert' : 'status'}>
          <ToneIcon tone={tone} />
          <p className="grow">{text}</p>
          {action && (
            <Button
              onPress={() => {
                dismiss(id);
                return action.run();
              }}
            >
              {action.label}
            </Button>
          )}
          <Button icon={X} label="Dismiss" onPress={() => dismiss(id)} />
        </div>
      ))}
    </div>
  );
}
