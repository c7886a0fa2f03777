import type { AddressPiece } from '../present/address.ts';
import type { Phrase } from '../present/phrase.ts';

/** Renders a phrase with its styles. Preact sets strings as text, so nothing in them can become markup. */
export function Words({ phrase }: { phrase: Phrase }) {
  return (
    <>
      {phrase.map((piece) =>
        typeof piece === 'string' ? (
          piece
        ) : (
          <span class={piece.style}>
            <Words phrase={piece.content} />
          </span>
        ),
      )}
    </>
  );
}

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
