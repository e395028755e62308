import { Search } from 'lucide-react';
import { type ComponentProps, type ReactElement, type ReactNode, type SyntheticEvent, useId } from 'react';

interface Labelled {
  label: string;
  hint?: ReactNode;
}

interface FieldProps extends Labelled {
  control: (link: { id: string; 'aria-describedby'?: string }) => ReactElement;
}

function Field({ label, hint, control }: FieldProps): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {control({ id, 'aria-describedby': hint ? `${id}-hint` : undefined })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function TextField({ label, hint, ...rest }: Labelled & ComponentProps<'input'>): ReactElement {
  return (
    <Field
      label={label}
      hint={hint}
      control={(link) => <input className="input" autoComplete="off" {...link} {...rest} />}
    />
  );
}

export function TextArea({ label, hint, ...rest }: Labelled & ComponentProps<'textarea'>): ReactElement {
  return (
    <Field label={label} hint={hint} control={(link) => <textarea className="input" {...link} {...rest} />} />
  );
}

export function SelectField({ label, hint, ...rest }: Labelled & ComponentProps<'select'>): ReactElement {
  return (
    <Field label={label} hint={hint} control={(link) => <select className="input" {...link} {...rest} />} />
  );
}

export function Checkbox({ label, hint, ...rest }: Labelled & ComponentProps<'input'>): ReactElement {
  const id = useId();
  return (
    <div className="checkbox">
      <input type="checkbox" id={id} aria-describedby={hint ? `${id}-hint` : undefined} {...rest} />
      <label htmlFor={id}>{label}</label>
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function SearchBox({ label, ...rest }: { label: string } & ComponentProps<'input'>): ReactElement {
  return (
    <div className="search-box">
      <Search aria-hidden />
      <input className="input" type="search" aria-label={label} placeholder={label} {...rest} />
    </div>
  );
}

/** Gives the text of a form's field, by name. An unchecked box gives the empty string. */
export type FormValues = (name: string) => string;

/** Takes over a form's submission. */
export function valuesOf(event: SyntheticEvent<HTMLFormElement>): FormValues {
  event.preventDefault();
  const data = new FormData(event.currentTarget);
  return (name) => {
    const value = data.get(name);
    return typeof value === 'string' ? value : '';
  };
}
