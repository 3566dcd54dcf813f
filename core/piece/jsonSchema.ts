import { z } from 'zod';
import { pieceSchema } from './schema';

/** The JSON Schema of a piece file, for editors to complete and check against. */
export function pieceJsonSchema(): object {
  const { $schema, ...schema } = z.toJSONSchema(pieceSchema, {
    io: 'input',
    reused: 'ref',
    override({ zodSchema, jsonSchema }) {
      // Settings led by a kind may be written as that kind alone, which a schema does not learn from a preprocess.
      if (!(zodSchema instanceof z.ZodPrefault) || !(zodSchema.unwrap() instanceof z.ZodPipe)) return;
      const settings = (zodSchema.unwrap() as z.ZodPipe<z.ZodType, z.ZodObject>).out;
      const kinds = (settings.shape.kind.unwrap() as z.ZodEnum).options;
      const inFull = { ...jsonSchema };
      for (const key of Object.keys(jsonSchema)) delete jsonSchema[key];
      jsonSchema.anyOf = [{ enum: kinds }, inFull];
    },
  });
  return { $schema, title: 'Moyun piece', ...schema };
}
