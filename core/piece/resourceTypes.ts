/** What each table of a piece's `resources` holds. A kind of resource adds its line where it is declared. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface ResourceTypes {}

export type TableName = keyof ResourceTypes;
export type Table<Resource> = Readonly<Record<string, Resource>>;
export type Resources = { readonly [Name in TableName]?: Table<ResourceTypes[Name]> };
