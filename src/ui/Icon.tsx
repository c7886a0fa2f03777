const PATHS = {
  clear:
    'M6.7 9.3a2.8 2.8 0 0 0 4 0l2.3-2.3a2.8 2.8 0 0 0-4-4l-.8.8M9.3 6.7a2.8 2.8 0 0 0-4 0L3 9a2.8 2.8 0 0 0 4 4l.8-.8',
  caution: 'M8 1.8a6.2 6.2 0 1 0 0 12.4A6.2 6.2 0 0 0 8 1.8M8 5v3.5M8 11v.01',
  danger: 'M8 1.9 1.4 13.6h13.2zM8 6.3v3.2M8 11.6v.01',
  invalid: 'M8 1.8a6.2 6.2 0 1 0 0 12.4A6.2 6.2 0 0 0 8 1.8M3.7 3.7l8.6 8.6',
  note: 'M8 1.8a6.2 6.2 0 1 0 0 12.4A6.2 6.2 0 0 0 8 1.8M8 11V7.5M8 5v.01',
  unknown: 'M8 1.8a6.2 6.2 0 1 0 0 12.4A6.2 6.2 0 0 0 8 1.8M6.2 6.3a1.8 1.8 0 1 1 2.6 1.6c-.5.3-.8.6-.8 1.1M8 11.2v.01',
  unseen:
    'M1.5 8S4 3.8 8 3.8 14.5 8 14.5 8 12 12.2 8 12.2 1.5 8 1.5 8M8 6.2a1.8 1.8 0 1 0 0 3.6 1.8 1.8 0 0 0 0-3.6M3 13 13 3',
  copy: 'M6 5.8h7.5v7.7H6zM3.6 10.2H2.5V2.5H10v1',
  done: 'm3 8.5 3.3 3.3L13 4.8',
  close: 'm4 4 8 8M12 4l-8 8',
  back: 'M13 8H3.5M7.5 3.7 3.2 8l4.3 4.3',
  next: 'm6 3.7 4.3 4.3L6 12.3',
  pause: 'M5.7 3.5v9M10.3 3.5v9',
  resume: 'M5 3v10l8-5z',
  settings: 'M2 4.5h6m4 0h2M2 11.5h2m4 0h6M10 2.5a2 2 0 1 0 0 4 2 2 0 0 0 0-4M6 9.5a2 2 0 1 0 0 4 2 2 0 0 0 0-4',
  search: 'M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.4 10.4l3.1 3.1',
  pointer: 'M3.5 2.5 13 7l-4.3 1.7L7 13z',
  target: 'M8 3.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M8 1.3v3.9M8 10.8v3.9M1.3 8h3.9M10.8 8h3.9',
  mail: 'M2 3.5h12v9H2zM2.3 4 8 8.7 13.7 4',
  file: 'M9 1.8H3.5v12.4h9V5.3zM9 1.8v3.5h3.5',
  qr: 'M2.5 2.5h4v4h-4zM9.5 2.5h4v4h-4zM2.5 9.5h4v4h-4zM9.5 9.5h1.5M13.5 9.5v1.5M9.5 12v1.5M12 13.5h1.5',
  lock: 'M3.5 7.2h9v6.3h-9zM5.5 7.2V5a2.5 2.5 0 0 1 5 0v2.2',
};

export type IconName = keyof typeof PATHS;

/** Decoration only: the words beside it, or its button's label, say what it means. */
export const Icon = ({ name }: { name: IconName }) => (
  <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);

interface ButtonProps {
  icon: IconName;
  label: string;
  id?: string;
  onClick(): void;
}

export const IconButton = ({ icon, label, id, onClick }: ButtonProps) => (
  <button type="button" class="icon-button" id={id} title={label} aria-label={label} onClick={onClick}>
    <Icon name={icon} />
  </button>
);
