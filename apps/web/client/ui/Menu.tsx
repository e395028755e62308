import { Content, Item, Portal, Root, Trigger } from '@radix-ui/react-dropdown-menu';
import { Ellipsis, type LucideIcon } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { IconButton } from './Button.tsx';

export interface MenuItem {
  label: string;
  icon?: LucideIcon;
  isDanger?: boolean;
  /** Has a line above it, unless it is the first. */
  startsGroup?: boolean;
  onSelect: () => void;
}

/** `label` names the usual three-dot button, and `trigger` replaces it. A `false` item is left out. */
type Props = { items: readonly (MenuItem | false)[]; align?: 'start' } & (
  | { label: string }
  | { trigger: ReactElement }
);

export function Menu(props: Props): ReactElement | null {
  // Looked up when the menu opens, since during the first render the DOM still holds the previous page.
  const [main, setMain] = useState<HTMLElement | null>(null);
  const trigger = useRef<HTMLButtonElement>(null);
  const items = props.items.filter((item) => item !== false);
  if (items.length === 0) return null;
  return (
    <Root modal={false} onOpenChange={() => setMain(document.querySelector('main'))}>
      <Trigger ref={trigger} asChild>
        {'trigger' in props ? props.trigger : <IconButton icon={Ellipsis} label={props.label} />}
      </Trigger>
      <Portal container={main}>
        <Content className="menu" align={props.align ?? 'end'} sideOffset={4} collisionPadding={8}>
          {items.map(({ label, icon: Icon, isDanger, startsGroup, onSelect }, place) => (
            <Item
              key={place}
              data-starts-group={startsGroup && place > 0 ? '' : undefined}
              className={isDanger ? 'danger' : undefined}
              onSelect={() => {
                // Focus the trigger first: a dialog returns the focus to where it was, and this menu item is about to
                // be removed.
                trigger.current?.focus();
                onSelect();
              }}
            >
              {Icon && <Icon aria-hidden />}
              <span className="truncate">{label}</span>
            </Item>
          ))}
        </Content>
      </Portal>
    </Root>
  );
}
