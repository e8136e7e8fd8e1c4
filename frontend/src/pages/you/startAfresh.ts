/** This browser is someone else now, so nothing that the page holds is true any longer. */
export function startAfresh(path = "/"): Promise<never> {
  location.replace(path);
  return new Promise(() => {});
}
