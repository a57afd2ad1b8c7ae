// seedrandom's own types leave out these entries, which are the only ones that load without Node.
declare module "seedrandom/lib/tychei.js" {
  export default function tychei(seed: number | string): { (): number; int32(): number; double(): number };
}
