// seedrandom's own types leave out this entry, which is the only one that loads without Node.
declare module "seedrandom/lib/tychei.js" {
  export default function tychei(seed: number | string): { (): number; int32(): number; double(): number };
}
