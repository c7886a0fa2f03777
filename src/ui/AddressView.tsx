import type { AddressPiece } from '../present/address.ts';
import { Words } from './Words.tsx';

/** A URL in coloured parts. */
export const AddressView = ({ pieces }: { pieces: AddressPiece[] }) => (
  <span class="address code">
    {pieces.map(({ part, text }) => (
      <span data-part={part}>
        <Words phrase={text} />
      </span>
    ))}
  </span>
);
