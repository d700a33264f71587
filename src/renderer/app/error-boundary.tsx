import { CircleX } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { messageOf } from '../../core/base/errors.ts';
import { useHistory } from '../state/work.ts';
import { Button } from '../ui/button.tsx';
import { EmptyState } from '../ui/layout.tsx';

/** Keeps a page that fails to draw from taking Undo and Save with it. */
export class ErrorBoundary extends Component<
  { readonly children: ReactNode },
  { readonly message: string | null }
> {
  override state: { readonly message: string | null } = { message: null };
  #unsubscribe: (() => void) | undefined;

  static getDerivedStateFromError(error: unknown): { message: string } {
    return { message: messageOf(error) };
  }

  override componentDidMount(): void {
    this.#unsubscribe = useHistory.subscribe(
      () => this.state.message !== null && this.setState({ message: null }),
    );
  }

  override componentWillUnmount(): void {
    this.#unsubscribe?.();
  }

  override render(): ReactNode {
    if (this.state.message === null) return this.props.children;
    return (
      <EmptyState
        icon={CircleX}
        title="This page could not be drawn"
        text={`${this.state.message} Your work is safe, and Undo and Save still work.`}
      >
        <Button onPress={() => this.setState({ message: null })}>Try again</Button>
      </EmptyState>
    );
  }
}
