declare module "virtual:courts" {
  const figures: Record<string, string>;
  export default figures;
}
