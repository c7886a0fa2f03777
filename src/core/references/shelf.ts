import { shapeOf } from '../reading/letters.ts';

export const shelfOfShape = (shape: string) => shape.slice(0, 2);

/** Listed names are filed by how they start to look, so that a name and its look-alikes are on one shelf. */
export const shelfOf = (name: string) => shelfOfShape(shapeOf(name.slice(0, 8)));
