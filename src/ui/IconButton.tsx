import { Icon, type IconName } from './Icon.tsx';

interface Props {
  icon: IconName;
  label: string;
  id?: string;
  onClick(): void;
}

export const IconButton = ({ icon, label, id, onClick }: Props) => (
  <button type="button" class="icon-button" id={id} title={label} aria-label={label} onClick={onClick}>
    <Icon name={icon} />
  </button>
);
