export interface Mark<Specs> {
  specs?: Specs;
}
